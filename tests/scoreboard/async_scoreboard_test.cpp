#include "scoreboard/async_scoreboard.h"
#include "support/basics.h"
#include "support/games.h"

namespace hanoi {
namespace {

class Storage : public testing::Test {
protected:
    static Pending<ScoreId> add_win(const AsyncScoreboard& scoreboard, const std::string& name) {
        Game game{Position{1}, Post::C};
        game.play(Post::A, Post::C);
        return scoreboard.write(
            "lost " + name, [=](const Scoreboard& board) { return board.add(game, name, 1s, {}); });
    }

    std::optional<Database> locked() const {
        Database other{{file}, true};
        other.run("BEGIN EXCLUSIVE");
        return other;
    }

    std::size_t stored() const { return games_in(Scoreboard{file}, 1).size(); }

    TemporaryFolder folder;
    std::filesystem::path file = folder.path() / "scores.db";
    LogBook log;
};

TEST_F(Storage, WinsOutlastALockInOrderAndAbandonedReadsAreDropped) {
    auto lock = locked();
    int reads = 0;
    {
        StorageThread thread{log.writer()};
        const AsyncScoreboard scoreboard{thread, file};
        add_win(scoreboard, "first");
        for (int key = 0; key < 100; ++key)
            scoreboard.read([&](const Scoreboard&) { return ++reads; });
        const auto second = add_win(scoreboard, "second");
        thread.settle();
        EXPECT_TRUE(scoreboard.is_locked_out());
        EXPECT_TRUE(second.is_waiting());
        lock.reset();
    }
    EXPECT_EQ(reads, 0);
    ASSERT_EQ(stored(), 2U);
    EXPECT_EQ(games_in(Scoreboard{file}, 1).front().name, "first");
    EXPECT_THAT(log.lines(), ElementsAre(HasSubstr("locked")));
}

TEST_F(Storage, AWinThatIsStillLockedOutAtTheEndIsLogged) {
    const auto lock = locked();
    {
        StorageThread thread{log.writer(), 0s};
        add_win({thread, file}, "Ada");
    }
    EXPECT_THAT(log.lines(), Contains(HasSubstr("lost Ada: another program")));
}

TEST_F(Storage, AFailureToReadIsLoggedOnceUntilASuccess) {
    StorageThread thread{log.writer()};
    const auto fails = [&] {
        const auto sizes = AsyncScoreboard{thread, file}.read(
            [](const Scoreboard& board) { return board.sizes(); });
        thread.settle();
        return sizes.failure() != nullptr;
    };
    for (const bool damaged : {true, true, false, true, true}) {
        folder.write("scores.db", damaged ? "not a database at all" : "");
        EXPECT_EQ(fails(), damaged);
    }
    EXPECT_THAT(log.lines(), ElementsAre(HasSubstr("damaged"), HasSubstr("damaged")));
}

TEST_F(Storage, TheFirstReleasesGamesOpenWhole) {
    std::filesystem::copy_file(source_path("tests/released/formats/scoreboard-1.db"), file);
    const Scoreboard scoreboard{file};
    for (const int disks : {1, 2, 3, 4}) {
        ASSERT_FALSE(games_in(scoreboard, disks).empty());
        for (const Score& score : games_in(scoreboard, disks)) {
            Game game{Position{disks}, Post::C};
            for (const Move& move : scoreboard.record_of(score.id)) game.play(move.from, move.to);
            EXPECT_TRUE(game.won());
            EXPECT_EQ(game.record().size(), score.moves);
        }
    }
    StorageThread thread{log.writer()};
    const auto added = add_win({thread, file}, "new");
    thread.settle();
    ASSERT_NE(added.value(), nullptr);
    EXPECT_EQ(*added.value(), ScoreId{6});
}

}  // namespace
}  // namespace hanoi
