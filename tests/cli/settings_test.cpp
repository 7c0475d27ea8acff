#include <set>
#include "base/errors.h"
#include "base/files.h"
#include "cli/command_line.h"
#include "cli/display_options.h"

#include "cli/modes.h"
#include "cli/request.h"
#include "options/appearance.h"
#include "options/legend.h"
#include "options/tower.h"
#include "scoreboard/names.h"
#include "support/basics.h"

namespace hanoi {
namespace {

/// A request that its mode has accepted.
struct Accepted {
    Accepted(std::string_view line, const Environment& environment)
        : request(read_command_line(split(line, " "), environment), environment, findings),
          settings(request.settings()) {
        request.mode().prepare(request, findings);
        findings.refuse_faults();
    }

    std::string_view mode() const { return request.mode().name; }
    std::optional<int> disks() const { return settings.get(option::disks); }
    Instant founding() const { return read_schedule(settings).founding; }
    DisplayOptions display() const { return read_display_options(settings, Audience::absent); }

    Findings findings;
    Request request;
    Settings settings;
};

Accepted read(std::string_view line) {
    return {line, {.now = Instant{1000s}}};
}

TEST(CommandLine, TheModeMayStandAnywhere) {
    EXPECT_EQ(read("").mode(), "solve");
    for (const char* line :
         {"monks", "--mode monks", "--mode=MONKS", "--window monks", "--disks 4 monks --stay"}) {
        EXPECT_EQ(read(line).mode(), "monks") << line;
    }
}

TEST(CommandLine, TheLastWordWins) {
    EXPECT_EQ(read("--disks 3 --disks=5").disks(), 5);
    EXPECT_EQ(read("--window --fullscreen").display().placement, Placement::every_monitor);
    EXPECT_FALSE(read("--sound --sound=no").display().sound);
    EXPECT_NO_THROW(read("scores --json=no --csv"));
}

TEST(CommandLine, NowIsWhatAtPretends) {
    const Accepted accepted = read("monks --since NOW --at @50");
    EXPECT_EQ(accepted.founding(), Instant{50s});
    EXPECT_EQ(accepted.display().wall_shift, -950s);
}

TEST(CommandLine, AFaultNamesTheOptionAndWhatItTakes) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"--disks 65", "--disks takes a whole number from 1 to 64, not '65'"},
        {"--disks -3", "--disks takes a whole number from 1 to 64, not '-3'"},
        {"--disks 3.5", "--disks takes a whole number"},
        {"--disks", "--disks needs a value: N (1 to 64;"},
        {"--disks=", "--disks needs a value"},
        {"--disks --window", "--disks takes a whole number from 1 to 64, not '--window'"},
        {"--disk 3", "no option '--disk'; did you mean --disks?"},
        {"-disks 3", "no option '-disks'; did you mean --disks?"},
        {"monk", "did you mean monks?"},
        {"--reduce-motion", "no option '--reduce-motion'; hanoi --help lists them"},
        {"monks 5", "'5' is one word too many"},
        {"--to A", "--to takes B, C, D, E, F, G or H, not 'A'"},
        {"--size 63x48", "--size takes WIDTHxHEIGHT from 64x48 to 8192x8192"},
        {"--size 100", "--size takes"},
        {"--screenshot --stay", "--screenshot takes a name"},
        {"--disks 11 play", "--disks takes a whole number from 1 to 10"},
        {"play --position AAAAAAAAAAA", "--position takes 1 to 10 of the letters"},
        {"moves --position ABD", "--position takes 1 to 64 of the letters"},
        {"moves --position AB --disks 3", "--disks gives another number"},
        {"moves --disks 3 --position AB", "--disks gives another number"},
        {"play --name abcdefghijklmnopqrstuvwxy", "--name takes 1 to 24"},
        {"play --name a\x1b[2J", "--name takes 1 to 24 printable"},
        {"scores --json --csv", "only one"},
        {"moves --mode status", "moves and status are two modes"},
        {"kiosk --stay", "--stay is for monks, solve, learn, play or settings, not for kiosk"},
        {"--fps 0", "--fps takes"},
        {"monks --sign maybe", "--sign takes yes or no"},
        {"monks --since now --until now", "only one"},
        {"moves --disks 3 --move 8", "--move takes a whole number from 0 to 7"},
        {"moves --disks 64 --move 18446744073709551616", "--move takes"},
        {"moves --json", "--json is for status"}};
    for (const auto& entry : cases) {
        EXPECT_THAT(complaint<BadInput>([&] { read(entry.first); }), HasSubstr(entry.second));
    }
}

TEST(CommandLine, ValuesHaveTheirOrdinaryForms) {
    for (const char* text :
         {"1000", "1,000", "1'000", "1\u202f000", "+1000", "1000.0", "1E+03", "１０００"})
        EXPECT_EQ(parse_int(text, 0, 5000), 1000) << text;
    for (const char* text : {"1.000.000", "1,000,000", "10,00,000"})
        EXPECT_EQ(parse_count(text, 0, UINT64_MAX), 1'000'000U) << text;
    EXPECT_THAT(complaint<BadValue>([] { parse_int("1.000", 0, 5000); }),
                HasSubstr("thousands or decimals"));
    for (const char* text : {"1,5", "1,0001", "1 2", "1e", "1e-3", "1,000,00"})
        EXPECT_THROW(parse_int(text, 0, 500000), BadValue) << text;

    EXPECT_EQ(read("--size 640×480").display().size, (Size{640, 480}));
    EXPECT_EQ(read("--size 1080p").display().size, (Size{1920, 1080}));
    for (const std::string turn : {"-90", "270°", "90ccw"})
        EXPECT_EQ(read_kiosk_options(read("kiosk --rotate " + turn).settings).turn,
                  Turn::three_quarters);
    for (const char* name : {"German", "deutsch", "DE-at"})
        EXPECT_EQ(installed_catalogues().match(name), "de");
    EXPECT_EQ(read_kiosk_options(read("kiosk --title a\tb\r\nc").settings).title, "a b c");
}

TEST(CommandLine, AScreenshotIsNotGivenTheNameOfAnotherFormat) {
    for (const std::string name : {"x.jpg", "x.MP4", "a.png.svg"})
        EXPECT_THAT(complaint<BadInput>([&] { read("kiosk --screenshot " + name); }),
                    HasSubstr("PNG"));
    for (const std::string name : {"x.PNG", "shot", "x.png.tmp"})
        EXPECT_NO_THROW(read("--screenshot " + name));
}

TEST(CommandLine, NoMessageQuotesAnEmptyValue) {
    for (const AnyOption* const option : all_options()) {
        for (const char* text : {"", " ", ","})
            EXPECT_THAT(complaint<BadValue>([&] { option->check(text); }), Not(HasSubstr("''")))
                << option->name;
    }
}

TEST(Hosts, GetTheMonksByDefault) {
    EXPECT_EQ(read("-root").mode(), "monks");
    EXPECT_EQ(read("--root --mode solve --legend hanoi").mode(), "solve");
    EXPECT_EQ(read("-window-id 0x2A --root").display().host.value().id, 42U);
    EXPECT_THAT(complaint<BadInput>([] { read("--window-id 0x"); }),
                HasSubstr("--window-id takes"));
}

TEST(Hosts, TheVariableIsOnlyForSaversThatHaveNoOtherPlace) {
    const auto hosted = [](const char* line) {
        return Accepted{line, {.host_window = "0x2a"}}.display().host;
    };
    EXPECT_EQ(hosted("").value().id, 42U);
    EXPECT_EQ(hosted("--window-id 7").value().id, 7U);
    for (const char* line : {"status", "--window", "--screenshot a.png"})
        EXPECT_FALSE(hosted(line)) << line;
}

class Configuration : public testing::Test {
protected:
    Environment environment(const std::string& user, const std::string& system = "") const {
        return {Instant{1000s},
                "/home/ada",
                {folder.write("system.conf", system), folder.write("user.conf", user),
                 folder.path() / "absent"}};
    }

    Accepted read_with(const std::string& user, std::string_view line,
                       const std::string& system = "") const {
        return {line, environment(user, system)};
    }

    TemporaryFolder folder;
};

TEST_F(Configuration, TheNearerWordWins) {
    const std::string system = "disks = 1\nfps = 10\n[monks]\ndisks = 2";
    EXPECT_EQ(read_with("", "solve", system).disks(), 1);
    EXPECT_EQ(read_with("", "monks", system).disks(), 2);
    EXPECT_EQ(read_with("disks = 3", "monks", system).disks(), 3);
    EXPECT_EQ(read_with("disks = 3\n[monks]\ndisks = 4", "monks", system).disks(), 4);
    EXPECT_EQ(read_with("[monks]\ndisks = 4", "monks --disks 5", system).disks(), 5);
    EXPECT_EQ(read_with("disks = 3", "monks", system).display().frames_per_second, 10);
    EXPECT_EQ(read_with("window = yes", "--fullscreen").display().placement,
              Placement::every_monitor);
}

TEST_F(Configuration, TheKioskSharesItsScoreboardAndTheMonks) {
    const std::string file =
        "[kiosk]\nscores-file = /srv/board.db\ndisks = 40\n[monks]\nperiod = 2s\nfps = 5";
    EXPECT_THAT(read_with(file, "scores").settings.get(option::scores_file),
                testing::Optional(testing::EndsWith("/srv/board.db")));
    EXPECT_EQ(read_with(file, "scores").disks(), std::nullopt);
    EXPECT_EQ(read_with(file, "kiosk").settings.get(option::period), 2s);
    EXPECT_EQ(read_with(file, "kiosk").display().frames_per_second, 60);
}

TEST_F(Configuration, ANamedFileReplacesTheOthers) {
    const Accepted accepted = read_with("fps = 10", "--config " + folder.write("own", "DISKS = 7"));
    EXPECT_EQ(accepted.disks(), 7);
    EXPECT_EQ(accepted.display().frames_per_second, 60);
    EXPECT_THAT(complaint<BadInput>([&] { read_with("", "--config nowhere.conf"); }),
                HasSubstr("nowhere.conf: cannot be read"));
}

TEST_F(Configuration, EachModeTakesWhatItCan) {
    const std::string file = "legend = Hanoi\nmove = 100\n[monks]\ndisks = 9\ntheme = chalk";
    EXPECT_EQ(read_with("disks = 32", "play").disks(), std::nullopt);
    EXPECT_EQ(read_with("disks = 32\n[play]\ndisks = 5", "play").disks(), 5);
    EXPECT_EQ(read_with("mode = play", "").mode(), "play");
    EXPECT_EQ(read_with(file, "status").disks(), 9);
    EXPECT_EQ(read_move(read_with(file, "status").settings, Position{9}), 100U);
    EXPECT_EQ(read_with(file, "status").settings.get(option::theme), std::nullopt);
    EXPECT_EQ(read_move(read_with(file, "moves").settings, Position{3}), std::nullopt);
    EXPECT_EQ(read_schedule(read_with(file, "solve").settings).legend, Legend::unix_epoch);
    EXPECT_EQ(read_with("mode = monks\n[monks]\ndisks = 9", "").disks(), 9);
    EXPECT_EQ(read_with("mode = status", "--root").mode(), "monks");
}

TEST_F(Configuration, SinceAndUntilOverrideEachOther) {
    EXPECT_EQ(read_with("until = @99", "monks --since @5").founding(), Instant{5s});
    EXPECT_EQ(read_with("since = @5\ndisks = 2", "monks --until @99").founding(), Instant{96s});
}

TEST_F(Configuration, AThemeIsFoundFromTheFileThatNamesIt) {
    const auto theme = [&](const std::string& line) {
        Findings findings;
        return Request{{}, environment(line), findings}.settings().get(option::theme);
    };
    EXPECT_EQ(theme("theme = ours.theme"), (folder.path() / "ours.theme").string());
    EXPECT_EQ(theme("theme = ~/ours.theme"),
              (std::filesystem::path{"/home/ada"} / "ours.theme").string());
    EXPECT_EQ(theme("theme = gold"), "gold");
}

TEST_F(Configuration, AFaultHasItsFileItsLineAndTheNearestName) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"\ndsiks = 3", "user.conf:2: there is no key 'dsiks'; did you mean disks?"},
        {"[monk]", "user.conf:1: there is no section 'monk'; did you mean [monks]?"},
        {"[monks]\nlegend = unx",
         "user.conf:2: legend takes unix or hanoi, not 'unx': did you mean unix?"},
        {"disks = 65", "user.conf:1: disks takes a whole number from 1 to 64"},
        {"[solve]\nlegend = unix",
         "user.conf:2: legend is for monks, kiosk or status, not for solve"},
        {"[solve]\nmove = 8", "user.conf:2: move takes a whole number from 0 to 7"},
        {"[play]\ndisks = 32", "user.conf:2: disks takes a whole number from 1 to 10"},
        {"root = yes", "user.conf:1: root works only on the command line"}};
    for (const auto& entry : cases) {
        EXPECT_THAT(complaint<BadInput>([&] { read_with(entry.first, "solve"); }),
                    HasSubstr(entry.second));
        EXPECT_NO_THROW(
            prepare_run(read_command_line({"solve", "--root"}, {}), environment(entry.first)));
    }
}

TEST_F(Configuration, AHostCarriesOnWithItsOwnArguments) {
    const auto picture = [&](const std::string& file, const std::string& more) {
        const std::string shot = (folder.path() / "shot.png").string();
        prepare_run(
            read_command_line(split("--root --size 400x300 --screenshot " + shot + more, " "), {}),
            environment(file))();
        return read_small_file(shot);
    };
    const std::string faulty = "disks = 6\nnonsense";
    EXPECT_TRUE(picture(faulty, "") == picture("theme = chalkk\nlanguage = xx", " --disks 6"));
    EXPECT_FALSE(picture(faulty, "") == picture("disks = 6", ""));
    EXPECT_FALSE(picture(faulty, "") == picture(faulty, " --disks 7"));
    EXPECT_THROW(picture("", " --disks 99"), BadInput);
}

TEST_F(Configuration, AKioskKeepsAllButTheBadLines) {
    Findings findings;
    const Request request{
        read_command_line({"kiosk"}, {}),
        environment("[kiosc]\ntitle = Ours\nhours = soon\ntheme = chalkk\nlanguage = "
                    "xx\nblocked-initials = none\n"
                    "[solve]\nmove = 99\ndisks = 4\n[monks\ndisks = 9\n[office]\ntitle = Theirs",
                    "theme = paper"),
        findings};
    const KioskSetup kiosk = load_kiosk(request, findings);
    EXPECT_EQ(findings.faults().size(), 8U);
    EXPECT_EQ(kiosk.options.title, "Ours");
    EXPECT_TRUE(kiosk.theme.is_light());
    EXPECT_EQ(kiosk.programme.schedule.tower.disks, 9);
    EXPECT_EQ(kiosk.scenes.size(), all_scenes().size());
    EXPECT_FALSE(kiosk.initials.allows("ASS"));
}

TEST_F(Configuration, AValueCutShortByACommentGetsAWarning) {
    const auto warnings = [&](const std::string& line) {
        return read_with(line, "kiosk").findings.warnings();
    };
    for (const char* line :
         {"title = Room # 3", "title = Maths ; Physics", "title = C #",
          "hours = Mon-Fri 07:00-22:00 ; Sat 09:00-13:00", "playlist = monks ; solve",
          "sleep-command = echo one ; echo two", "scores-file = room # 3.db"})
        EXPECT_THAT(warnings(line), ElementsAre(HasSubstr("in quotes"))) << line;
    for (const char* line :
         {"title = 'Room # 3'", "title = Maths # shown at the top", "title = Maths    ; Ours",
          "theme = chalk ; green", "hours = 07:00-22:00 ; as the building", "disks = 5 # 6",
          "wake-command = true # nothing"})
        EXPECT_THAT(warnings(line), IsEmpty()) << line;
}

TEST_F(Configuration, AListOnTwoLinesGetsAWarning) {
    EXPECT_THAT(read_with("closed = 12-24\nclosed = 12-25", "kiosk").findings.warnings(),
                ElementsAre(HasSubstr(":2: closed replaces")));
}

TEST(Help, PutsEveryOptionInTheGroupOfItsUse) {
    const std::string text = help_text(nullptr);
    const std::size_t general = text.find("\nGeneral:\n");
    const std::set<std::string_view> of_every_mode{"mode", "config", "help", "version"};
    for (const AnyOption* const option : all_options()) {
        if (option->help.empty()) continue;
        const std::size_t place = text.find("\n  --" + std::string{option->name} + " ");
        EXPECT_NE(place, std::string::npos) << option->name;
        EXPECT_EQ(place > general, of_every_mode.contains(option->name)) << option->name;
    }
    EXPECT_THAT(help_text(parse_mode("moves")), Not(HasSubstr("kiosk's")));
}

TEST(Help, OffersAKioskNoWayOutByKeys) {
    EXPECT_THAT(
        help_text(parse_mode("kiosk")),
        testing::AllOf(HasSubstr("--window"), Not(HasSubstr("Esc")), Not(HasSubstr("--stay"))));
    EXPECT_THAT(help_text(parse_mode("monks")), HasSubstr("--stay"));
    EXPECT_EQ(
        read_display_options(read("kiosk --window").settings, Audience::passers_by).exit_policy,
        ExitPolicy::never);
}

}  // namespace
}  // namespace hanoi
