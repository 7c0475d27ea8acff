#include <unistd.h>

#include <csignal>

#include "base/files.h"
#include "os/process.h"
#include "os/signals.h"
#include "support/basics.h"

namespace hanoi {
namespace {

class Commands : public testing::Test {
protected:
    void run(const std::string& command) {
        runner.start(command);
        ASSERT_TRUE(eventually([&] { return !runner.poll(); }));
    }

    std::string file(const std::string& name) const { return folder.path() / name; }

    TemporaryFolder folder;
    LogBook log;
    CommandRunner runner{log.writer()};
};

TEST_F(Commands, RunInTheShellAndOnlyAFailureIsLogged) {
    run("echo $((6 * 7)) > " + file("answer"));
    run("");
    EXPECT_EQ(read_small_file(file("answer")), "42\n");
    EXPECT_THAT(log.lines(), IsEmpty());
    run("exit 3");
    run("kill -KILL $$");
    runner.poll();
    EXPECT_THAT(log.lines(), ElementsAre("'exit 3' failed", "'kill -KILL $$' failed"));
}

TEST_F(Commands, TheNextOneEndsTheLastWithAllThatItStarted) {
    runner.start("sleep 100 & echo $! > " + file("draft") + "; mv " + file("draft") + " " +
                 file("pid") + "; wait");
    ASSERT_TRUE(eventually([&] { return is_present(file("pid")); }));
    EXPECT_TRUE(runner.poll());
    const std::string program =
        "/proc/" + std::string{trimmed(read_small_file(file("pid")))} + "/exe";
    ASSERT_TRUE(is_present(program));
    run("true");
    EXPECT_TRUE(eventually([&] { return !is_present(program); }));
    EXPECT_THAT(log.lines(), IsEmpty());
}

TEST_F(Commands, DoNotInheritTheProgramsSignalSettings) {
    ignore_stray_signals();
    listen_for_reloads();
    for (const std::string name : {"PIPE", "USR1", "HUP"}) run("kill -" + name + " $$");
    EXPECT_EQ(log.lines().size(), 3U);
}

}  // namespace
}  // namespace hanoi
