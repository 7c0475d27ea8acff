#include "scoreboard/scoreboard.h"

#include "base/files.h"
#include "support/basics.h"
#include "support/games.h"

namespace hanoi {
namespace {

class Scores : public testing::Test {
protected:
    std::vector<std::string> names(Ranking ranking = Ranking::moves) const {
        std::vector<std::string> found;
        for (const Score& score : games_in(scoreboard, 1, ranking)) found.push_back(score.name);
        return found;
    }

    void expect_left_alone(const std::string& message) const {
        const std::string before = read_small_file(file);
        EXPECT_THAT(complaint<ScoreboardError>([&] { scoreboard.add(won_game(), "x", 1s, {}); }),
                    HasSubstr(message));
        EXPECT_THAT(complaint<ScoreboardError>([&] { scoreboard.remove(ScoreId{1}); }),
                    HasSubstr(message));
        EXPECT_TRUE(read_small_file(file) == before);
    }

    TemporaryFolder folder;
    std::filesystem::path file = folder.path() / "new/scores.db";
    Scoreboard scoreboard{file};
};

TEST_F(Scores, RankByMovesThenTimeOrTheOtherWayRound) {
    scoreboard.add(won_game(), "slow", 9s, Instant{1h});
    const ScoreId hasty = scoreboard.add(won_game(2), "hasty", 1s, Instant{30h});
    scoreboard.add(won_game(), "good", 4s, Instant{2h});
    scoreboard.add(won_game(), "as good", 4s, Instant{25h});
    EXPECT_THAT(names(), ElementsAre("good", "as good", "slow", "hasty"));
    EXPECT_THAT(names(Ranking::time), ElementsAre("hasty", "good", "as good", "slow"));

    const Board board = scoreboard.board({1, Ranking::moves, 2, hasty, Instant{24h}});
    EXPECT_EQ(board.best.size(), 2U);
    EXPECT_EQ(board.own.value().rank, 4);
    EXPECT_EQ(board.best_today.value().name, "as good");
    EXPECT_EQ(scoreboard.board({1, Ranking::moves, 1, {}, Instant{24h}}).best_today.value().name,
              "as good");
    for (const Ranking ranking : {Ranking::moves, Ranking::time}) {
        for (const Score& score : scoreboard.board({1, ranking}).best) {
            EXPECT_EQ(scoreboard.board({1, ranking, 0, score.id}).own.value().rank, score.rank);
        }
    }
    EXPECT_THAT(scoreboard.board({2}).best, IsEmpty());
    EXPECT_EQ(scoreboard.record_of(hasty), won_game(2).record());
}

TEST_F(Scores, TheBoardHasEachPlayersBestOnceAndPrefersTheWeek) {
    const Instant week{1000h};
    const auto shown = [&](std::optional<Instant> since) {
        std::string all;
        for (const Score& score : scoreboard.board({.disks = 1, .week = since}).best)
            all += score.name + std::to_string(score.time / 1s) + " ";
        return all;
    };
    scoreboard.add(won_game(), "", 1s, week);
    scoreboard.add(won_game(), "Ada", 3s, {});
    scoreboard.add(won_game(), "ADA", 2s, {});
    EXPECT_EQ(shown(week), "ADA2 ");
    scoreboard.add(won_game(), "Bo", 9s, week);
    const ScoreId own = scoreboard.add(won_game(), "Bo", 8s, week);
    EXPECT_EQ(shown({}), "ADA2 Bo8 ");
    EXPECT_EQ(shown(week), "Bo8 ");
    const Board board = scoreboard.board({.disks = 1, .own = own});
    EXPECT_EQ(board.own.value().rank, 2);
    EXPECT_EQ(board.best_ever.value().name, "ADA");

    EXPECT_EQ(scoreboard.remove_before(week, 2), 0);
    EXPECT_EQ(scoreboard.remove_before(week, {}), 2);
    EXPECT_THAT(names(), ElementsAre("", "Bo", "Bo"));
}

TEST_F(Scores, ReadingMakesNoFileAndAnIdIsNeverReused) {
    EXPECT_THAT(names(), IsEmpty());
    EXPECT_FALSE(scoreboard.remove(ScoreId{1}));
    EXPECT_FALSE(std::filesystem::exists(file));
    const ScoreId first = scoreboard.add(won_game(), "a", 1s, {});
    EXPECT_TRUE(scoreboard.remove(first));
    EXPECT_NE(scoreboard.add(won_game(), "'); DROP TABLE games", 1s, {}), first);
    EXPECT_THAT(names(), ElementsAre("'); DROP TABLE games"));
}

TEST_F(Scores, ANewerOrForeignFileIsLeftAlone) {
    scoreboard.add(won_game(), "a", 1s, {});
    Database{{file}, false}.run("PRAGMA user_version = 2");
    expect_left_alone("from a newer hanoi");
    Database{{file}, false}.run("PRAGMA application_id = 0");
    expect_left_alone("no scoreboard");
}

TEST_F(Scores, ADamagedFileIsLeftAlone) {
    for (int i = 0; i < 30; ++i) scoreboard.add(won_game(200), "a", 1s, {});
    const std::string whole = read_small_file(file);
    std::string holed = whole;
    holed.replace(7 * std::size_t{4096}, 4096, 4096, 'x');  // a page that storing would not touch
    for (const std::string& bytes : {holed, whole.substr(0, whole.size() / 2), whole.substr(0, 50),
                                     whole.substr(0, 1), std::string{"my notes\n"}}) {
        folder.write("new/scores.db", bytes);
        expect_left_alone("damaged");
    }
}

}  // namespace
}  // namespace hanoi
