#include "web/board.h"

#include <array>
#include <format>
#include <random>

#include "support/basics.h"
#include "support/games.h"
#include "support/property.h"

namespace hanoi {
namespace {

std::string in_words(const Board& board) {
    std::string words = board.is_of_week ? "week" : "ever";
    std::vector<std::optional<Score>> scores{board.own, board.best_today, board.best_ever};
    scores.insert(scores.end(), board.best.begin(), board.best.end());
    for (const auto& score : scores)
        words += score ? std::format(", game {} ranks {}", static_cast<int>(score->id), score->rank)
                       : ", none";
    return words;
}

TEST(BrowsersBoard, IsTheOneThatSqliteMakes) {
    const TemporaryFolder folder;
    const Scoreboard scoreboard{folder.path() / "scores.db"};
    constexpr int games = 24;
    std::mt19937 dice{1};
    for (int game = 0; game < games; ++game) {
        constexpr std::array names{"", "Ada", "ADA", "Bo", "Émile", "émile", "Cy"};
        const Game won = won_game(static_cast<int>(dice() % 3));
        const char* const name = names.at(dice() % names.size());
        scoreboard.add(won, name, 1s * (dice() % 3), Instant{1h * game});
    }
    EXPECT_TRUE(rc::check([&] {
        const auto some_time = [] {
            return one_of<std::optional<Instant>>({std::nullopt, Instant{1h * pick(0, games)}});
        };
        const BoardRequest request{1,
                                   one_of({Ranking::moves, Ranking::time}),
                                   pick<std::size_t>(1, 8),
                                   ScoreId{pick(0, games)},
                                   some_time(),
                                   some_time()};
        RC_ASSERT(in_words(board_of(games_in(scoreboard, 1), request)) ==
                  in_words(scoreboard.board(request)));
    }));
}

}  // namespace
}  // namespace hanoi
