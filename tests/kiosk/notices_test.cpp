#include "language/catalogues.h"
#include "os/user.h"
#include "support/kiosk_driver.h"
#include "support/property.h"
#include "support/tidy.h"
#include "ui/qr_code.h"

namespace hanoi {
namespace {

using testing::AllOf;
using testing::Not;

/// Its show begins with the first notice.
struct NoticeKiosk : KioskDriver {
    explicit NoticeKiosk(const std::vector<std::pair<std::string, std::string>>& files,
                         const std::string& more = "", Size screen = full_hd)
        : KioskDriver("playlist = notices 10s, growth 1h\nsince = 2030-01-01\n" + more, screen) {
        for (const auto& [name, contents] : files) posted.write(name, contents);
        shared.notice_board = std::make_shared<NoticeBoard>(posted.path(), log.writer());
        shared.notice_board->look_again(local_day(started), screen, false);
        shared.notice_board->settle();
        const Duration whole =
            shared.setup->programme.rotation(started, *shared.notice_board->notices());
        started += 1s - phase_of(started.time_since_epoch(), whole);
    }

    int left_of(const std::string& words) {
        for (const auto& [text, item] : all_of<Text>(look())) {
            if (text.letters == words) return rounded(item.at.x);
        }
        throw std::runtime_error("the screen does not say " + words);
    }

    TemporaryFolder posted;
    LogBook log;
};

std::string grey_poster() {
    Image image{{40, 30}};
    std::fill_n(image.view().pixels, 40 * 30, 0xff808080);
    return encode_png(image.view());
}

constexpr const char* seminars =
    "Seminars\r\n"
    "Mon 11 Jan\t\tA. Speaker\tKnots\r\n"
    "Wednesday 20 Jan\tB. Lecturer\t\tWhat a random walk knows about the shape of a long drum\r\n"
    "Fri 22 Jan\t\tNo talk\r\n"
    "\t\t\t\tin room 12\t\r\n"
    "All at four";

TEST(Notices, ATouchKeepsThePosterAndLeadsToTheOthers) {
    NoticeKiosk kiosk{{{"1.png", grey_poster()},
                       {"2.txt", "Seminar"},
                       {"10.txt", "Party"},
                       {"2020-01-01.txt", "Over"}}};
    kiosk.look();
    kiosk.shared.notice_board->settle();
    kiosk.knock();
    EXPECT_EQ(all_of<Picture>(kiosk.look()).size(), 1U);
    kiosk.wait(50s);
    EXPECT_EQ(all_of<Picture>(kiosk.look()).size(), 1U);
    kiosk.tap("Next");
    EXPECT_THAT(kiosk.reads(), AllOf(HasSubstr("Seminar"), HasSubstr("2 / 3")));
    kiosk.tap("Previous");
    kiosk.tap("Previous");
    EXPECT_THAT(kiosk.reads(), AllOf(HasSubstr("Party"), HasSubstr("3 / 3")));
    kiosk.tap("← Home");
    kiosk.tap("Notices");
    EXPECT_THAT(kiosk.reads(), HasSubstr("Party"));
}

TEST(Notices, KeysTurnThemToo) {
    NoticeKiosk kiosk{{{"a.txt", "Seminar"}, {"b.txt", "Party"}}};
    kiosk.press(Key::Name::enter);
    EXPECT_THAT(kiosk.reads(), HasSubstr("Seminar"));
    for (const auto key : {Key::Name::tab, Key::Name::tab, Key::Name::tab, Key::Name::enter})
        kiosk.press(key);
    EXPECT_THAT(kiosk.reads(), HasSubstr("Party"));
    kiosk.press(Key::Name::escape);
    EXPECT_THAT(kiosk.reads(), HasSubstr("The Towers of Hanoi"));
}

TEST(Notices, HomeHasNoTileForThemWhileNoneIsShown) {
    NoticeKiosk kiosk{{{"2020-01-01.txt", "Over"}, {"minutes.docx", "PK"}}};
    kiosk.knock();
    EXPECT_THAT(kiosk.reads(), AllOf(HasSubstr("Scores"), Not(HasSubstr("Notices"))));
}

TEST(Notices, TabsMakeColumnsHoweverManyWereTyped) {
    NoticeKiosk kiosk{{{"a.txt", seminars}}};
    EXPECT_EQ(kiosk.left_of("Mon 11 Jan"), kiosk.left_of("Wednesday 20 Jan"));
    EXPECT_EQ(kiosk.left_of("A. Speaker"), kiosk.left_of("B. Lecturer"));
    EXPECT_EQ(kiosk.left_of("No talk"), kiosk.left_of("B. Lecturer"));
    EXPECT_EQ(kiosk.left_of("in room 12"), kiosk.left_of("Knots"));
}

TEST(Notices, ASpreadsheetKeepsItsEmptyCellsAndLosesItsQuotes) {
    NoticeKiosk kiosk{{{"a.txt",
                        "Day\tWho\tWhat\r\nMon\t\t\"Knots, \"\"wild\"\"\"\r\n"
                        "Tue\t\"A.\nB.\"\t\"Hi\"\r\n\texample.org/talks"}}};
    EXPECT_EQ(kiosk.left_of("Knots, \"wild\""), kiosk.left_of("What"));
    EXPECT_EQ(kiosk.left_of("A. B."), kiosk.left_of("Who"));
    EXPECT_EQ(kiosk.left_of("\"Hi\""), kiosk.left_of("What"));
    EXPECT_EQ(all_of<Picture>(kiosk.look()).size(), 1U);
}

TEST(Notices, WhatThereIsNoTimeForWaitsForTheNextLook) {
    const TemporaryFolder posted;
    NoticeFolder folder{posted.path(), log_to_stderr};
    posted.write("b.txt", "Seminar");
    ASSERT_EQ(folder.read({}, {}).size(), 1U);
    posted.write("a.txt", "Party");
    EXPECT_EQ(folder.read({}, {}, 0s).size(), 1U);
    EXPECT_EQ(folder.read({}, {}).size(), 2U);
}

TEST(Notices, EveryScreenWithThemIsTidy) {
    const std::string crowded =
        "title = Department of Mathematics\nclock = yes\nlink = https://example.org/hanoi/\n";
    for (const auto& [size, code] : {std::pair{full_hd, "en"},
                                     {Size{1080, 1920}, "de"},
                                     {Size{1280, 720}, "fr"},
                                     {Size{1024, 768}, "vi"},
                                     {Size{768, 1366}, "es"}}) {
        const Language language = Catalogues{{assets_folder() / "languages"}}.load(code);
        NoticeKiosk kiosk{{{"a.txt", seminars},
                           {"b.txt", "Exams\nwww.example.org/exams\nRooms\nexample.org/rooms"}},
                          crowded + "language = " + code,
                          size};
        const auto sees = [&, tag = std::string{code}](const std::string& words,
                                                       const std::string& picture) {
            SCOPED_TRACE(std::format("{} {}", tag, picture));
            expect_tidy(kiosk.look(), {words});
            kiosk.keep(std::format("notices-{}-{}", tag, picture));
        };
        sees("A. Speaker", "table");
        kiosk.wait(10s);
        sees("example.org/rooms", "codes");
        kiosk.wait(15s);
        sees("Mathematics", "link");
        kiosk.knock();
        sees(language.tr("Notices"), "home");
        kiosk.tap(language.tr("Notices"));
        sees("1 / 2", "visit");
    }
}

TEST(Notices, AnyTextStaysOnTheScreen) {
    NoticeKiosk kiosk{{}, "", {960, 540}};
    EXPECT_TRUE(rc::check([&] {
        std::string text = "Head";
        for (int piece = pick(0, 60); piece > 0; --piece)
            text += one_of<std::string>({"\t", "\t\t", "\n", " ", "word", "Donaudampfschiff", "\"",
                                         ",", "\nexample.org/a\n", "seven short words on a line"});
        kiosk.posted.write("a.txt", text);
        const UiContext ui = kiosk.fixture.ui();
        const Slot slot{.notice = read_notice(kiosk.posted.path(), "a.txt", {}, {}).front(),
                        .board = kiosk.shared.notice_board.get()};
        auto flaws =
            flaws_of(kiosk.shared.setup->make_scene(notices_scene(), ui, kiosk.storage, slot)
                         ->frame(kiosk.size, {}),
                     {"Head"});
        std::erase_if(flaws, [](const std::string& flaw) { return flaw.starts_with("only "); });
        RC_ASSERT(flaws.empty());
    }));
}

RC_GTEST_PROP(Notices, NumbersInNamesSortByTheirValue, ()) {
    const TemporaryFolder folder;
    std::map<int, std::string> names;
    for (int count = pick(1, 8); count > 0; --count) {
        const int number = pick(0, one_of({12, 150, 100'000}));
        names[number] = std::format("{}{:0{}}.txt", one_of({"Slide", "slide"}), number, pick(1, 3));
    }
    std::vector<std::string> expected;
    for (const auto& [number, name] : names) folder.write(expected.emplace_back(name), "Words");
    std::vector<std::string> found;
    for (const auto& notice : NoticeFolder{folder.path(), log_to_stderr}.read({}, {}))
        found.push_back(notice->name.string());
    RC_ASSERT(found == expected);
}

TEST(Notices, OnlyAWebAddressGetsACode) {
    for (const auto& [typed, address] :
         {std::pair{"https://example.org/a?b=c#d", "https://example.org/a?b=c#d"},
          {"HTTP://intranet", "HTTP://intranet"},
          {"www.example.org", "https://www.example.org"},
          {"maths.example.org/räume", "https://maths.example.org/r%C3%A4ume"}})
        EXPECT_EQ(web_address(typed), address);
    for (const char* const words :
         {"", "https://", "www.", "poster.pdf", "Dr.Kim/Lee", "1.5/2", "and/or", "a/b.c", "/",
          "office@example.org", "see https://example.org", "https://example.org or ask", "n.b./ps"})
        EXPECT_EQ(web_address(words), std::nullopt) << words;
}

TEST(Notices, ALogoGetsAPlateIfAPartOfItWouldBeLost) {
    constexpr std::uint32_t navy = 0xff002147;
    constexpr std::uint32_t yellow = 0xffffd200;
    constexpr std::uint32_t pale = 0xffffffff;
    constexpr Colour night{10, 14, 24};
    // Stripes on nothing, of which a quarter have the second colour.
    const auto plate = [](std::uint32_t most, std::uint32_t some, Colour ground) -> std::string {
        Bitmap logo{{8, 8}};
        for (std::size_t at = 0; at < logo.pixels.size(); at += 2)
            logo.pixels[at] = at % 8 == 0 ? some : most;
        logo.find_rim();
        const auto found = logo.plate_on(ground);
        return found ? (found->red > 128 ? "light" : "dark") : "none";
    };
    EXPECT_EQ(plate(yellow, navy, night), "light");
    EXPECT_EQ(plate(navy, yellow, night), "light");
    EXPECT_EQ(plate(yellow, pale, night), "none");
    EXPECT_EQ(plate(pale, navy, night), "none");
    EXPECT_EQ(plate(navy, yellow, white), "none");
    EXPECT_EQ(plate(pale, yellow, white), "dark");
}

}  // namespace
}  // namespace hanoi
