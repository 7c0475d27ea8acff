#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <random>
#include <set>
#include <system_error>

#include "scoreboard/scoreboard.h"
#include "support/basics.h"
#include "support/games.h"

namespace hanoi {
namespace {

class ScoreWriters : public testing::Test {
protected:
    std::set<std::string> names() const {
        std::set<std::string> found;
        for (const Score& score : games_in(scoreboard, 1)) found.insert(score.name);
        return found;
    }

    /// A process that stores `count` games, and writes a byte to `receipts` for each that is
    /// stored.
    pid_t start_writer(const std::string& prefix, int count, int receipts) const {
        const pid_t child = fork();
        // To kill() and waitpid(), the -1 of a failed fork would mean any process.
        if (child < 0) throw std::system_error(errno, std::generic_category(), "cannot fork");
        if (child != 0) return child;
        try {
            for (int i = 0; i < count; ++i) {
                scoreboard.add(won_game(300), prefix + std::to_string(i), 1s, {});
                if (receipts >= 0 && write(receipts, "x", 1) != 1) _exit(1);
            }
        } catch (const ScoreboardError&) {
            _exit(1);
        }
        _exit(0);
    }

    TemporaryFolder folder;
    std::filesystem::path file = folder.path() / "new/scores.db";
    Scoreboard scoreboard{file};
};

TEST_F(ScoreWriters, AllThatWasConfirmedSurvivesSigkill) {
    std::mt19937 random{4};
    std::set<std::string> confirmed;
    for (int round = 0; round < 40; ++round) {
        std::array<int, 2> receipts{};
        ASSERT_EQ(pipe(receipts.data()), 0);
        const std::string prefix = std::to_string(round) + "-";
        const pid_t writer = start_writer(prefix, 100'000, receipts[1]);
        close(receipts[1]);
        char byte = 0;
        int stored = round % 2 == 1 ? static_cast<int>(read(receipts[0], &byte, 1)) : 0;
        std::this_thread::sleep_for(std::chrono::microseconds{random() % 20'000});
        kill(writer, SIGKILL);
        waitpid(writer, nullptr, 0);
        while (read(receipts[0], &byte, 1) == 1) ++stored;
        close(receipts[0]);
        for (int i = 0; i < stored; ++i) confirmed.insert(prefix + std::to_string(i));

        ASSERT_TRUE(std::ranges::includes(names(), confirmed));
    }
    EXPECT_GE(confirmed.size(), 20U);
    EXPECT_EQ(Database({file}, false).run("PRAGMA integrity_check").at(0).text(0), "ok");
}

TEST_F(ScoreWriters, SeveralProgramsMayWriteAtOnce) {
    std::vector<pid_t> writers;
    for (const char* prefix : {"a", "b", "c", "d", "e", "f"})
        writers.push_back(start_writer(prefix, 15, -1));
    for (const pid_t writer : writers) {
        int status = -1;
        waitpid(writer, &status, 0);
        EXPECT_EQ(status, 0);
    }
    EXPECT_EQ(names().size(), 90U);
}

}  // namespace

}  // namespace hanoi
