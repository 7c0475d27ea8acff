#include <csignal>

#include "base/files.h"
#include "kiosk/kiosk_supervisor.h"
#include "os/signals.h"
#include "support/kiosk_driver.h"

namespace hanoi {
namespace {

class Supervisor : public testing::Test {
protected:
    void start(const std::string& first) {
        listen_for_reloads();
        listen_for_stops();
        configuration = first;
        supervisor.emplace(
            files.load(first), [this] { return files.load(configuration); }, log.writer());
    }

    /// Its commands write a letter each into a file.
    std::string with_commands(const std::string& sleep_letter = "s") const {
        return std::format(
            "hours = 07:00-22:00\nsleep-command = printf {0} >> {1}\nwake-command = printf w >> "
            "{1}",
            sleep_letter, record);
    }

    Now at(const std::string& time) { return {when("2027-01-04 " + time), uptime += 1s}; }

    bool commands_ran(const std::string& letters) const {
        return eventually([&] { return read_small_file(record) == letters; });
    }

    KioskDriver files;
    std::string record = files.folder.write("record", "");
    std::string configuration;
    Duration uptime{};
    LogBook log;
    std::optional<KioskSupervisor> supervisor;
};

TEST_F(Supervisor, RunsEachCommandOnceAndWakesTheScreenAtItsEnd) {
    start(with_commands());
    for (const char* const time : {"12:00", "21:59"}) supervisor->supervise(at(time));
    EXPECT_FALSE(supervisor->is_night());
    ASSERT_TRUE(commands_ran("w"));
    for (const char* const time : {"22:00", "23:00"}) supervisor->supervise(at(time));
    EXPECT_TRUE(supervisor->is_night());
    ASSERT_TRUE(commands_ran("ws"));
    std::raise(SIGTERM);
    supervisor.reset();
    EXPECT_EQ(read_small_file(record), "wsw");
    EXPECT_THAT(log.lines(), IsEmpty());
}

TEST_F(Supervisor, WithNoMonitorItSleepsOnceAndWakesEveryMinute) {
    start(with_commands());
    for (const char* const time : {"06:00", "06:30"})
        supervisor->supervise_without_monitor(at(time));
    ASSERT_TRUE(commands_ran("s"));
    for (const char* const time : {"07:00", "07:00"})
        supervisor->supervise_without_monitor(at(time));
    ASSERT_TRUE(commands_ran("sw"));
    uptime += 1min;
    supervisor->supervise_without_monitor(at("07:01"));
    EXPECT_TRUE(commands_ran("sww"));
}

TEST_F(Supervisor, NoticesJoinAndLeaveWithNoReload) {
    const TemporaryFolder folder;
    start("since = 2030-01-01\nplaylist = growth 30s, notices 30s\nnotices = " +
          folder.path().string());
    const auto scene = supervisor->make_scene(files.fixture.typesetter);
    const auto reads_at = [&](const std::string& time) {
        const Now now{when(time), uptime += 1min};
        supervisor->supervise(now);
        supervisor->settle();
        return words_in(scene->frame(full_hd, now));
    };
    EXPECT_THAT(reads_at("2027-01-04 12:00:45"), HasSubstr("doubles the work"));
    folder.write("2027-01-05..2027-01-06 talk.txt", "\xef\xbb\xbf\r\nSeminar {0}\r\nRoom 3");
    for (const char* const name : {".hidden.png", "Thumbs.db", "~$talk.txt", "half.png"})
        folder.write(name, "\x89PNG");
    EXPECT_THAT(reads_at("2027-01-04 23:59:45"), HasSubstr("doubles the work"));
    folder.write("half.png", "\x89PNG and more");
    for (const char* const time : {"2027-01-05 00:00:45", "2027-01-06 23:59:45"})
        EXPECT_THAT(reads_at(time), testing::AllOf(HasSubstr("Seminar {0}"), HasSubstr("Room 3")));
    EXPECT_THAT(reads_at("2027-01-07 00:00:45"), HasSubstr("doubles the work"));
    EXPECT_THAT(log.lines(), ElementsAre(HasSubstr("half.png: ")));
}

TEST_F(Supervisor, AVisitorEndsTheNightUntilTheyLeave) {
    start(with_commands());
    const auto scene = supervisor->make_scene(files.fixture.typesetter);
    const auto is_night_at = [&](Now now) {
        scene->frame(full_hd, now);
        supervisor->supervise(now);
        return supervisor->is_night();
    };
    const Now now = at("23:00");
    EXPECT_TRUE(is_night_at(now));
    scene->handle(Key{Key::Name::enter}, full_hd, now);
    EXPECT_FALSE(is_night_at(now));
    // Another monitor's frame comes between two of the visitor's.
    supervisor->supervise({now.wall + 500ms, now.uptime + 500ms});
    EXPECT_FALSE(supervisor->is_night());
    uptime += 2min;
    EXPECT_TRUE(is_night_at(at("23:02")));
}

TEST_F(Supervisor, AHangUpTakesAGoodConfigurationWholeAndABadOneNotAtAll) {
    start("title = Old");
    configuration = "title = New\nhours = soon";
    std::raise(SIGHUP);
    supervisor->supervise(at("12:00"));
    EXPECT_EQ(supervisor->setup().options.title, "Old");
    configuration = "title = New";
    supervisor->supervise(at("12:01"));
    EXPECT_EQ(supervisor->setup().options.title, "Old");
    std::raise(SIGHUP);
    supervisor->supervise(at("12:02"));
    EXPECT_EQ(supervisor->setup().options.title, "New");
    EXPECT_THAT(log.lines(), ElementsAre(testing::ContainsRegex("keeping the old.*:2: hours")));
}

TEST_F(Supervisor, ACommandThatAReloadChangedRunsAtOnce) {
    start(with_commands());
    supervisor->supervise(at("23:00"));
    ASSERT_TRUE(commands_ran("s"));
    configuration = with_commands("z");
    supervisor->reload();
    supervisor->supervise(at("23:01"));
    EXPECT_TRUE(commands_ran("sz"));
}

}  // namespace
}  // namespace hanoi
