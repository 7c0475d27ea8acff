#pragma once

#include <vector>

#include "scoreboard/scoreboard.h"

namespace hanoi {

/// One disk, which goes to B and back `detours` times.
inline Game won_game(int detours = 0) {
    Game game{Position{1}, Post::C};
    for (int i = 0; i < detours; ++i) {
        game.play(Post::A, Post::B);
        game.undo();
    }
    game.play(Post::A, Post::C);
    return game;
}

/// Every stored game of that size, the best first.
inline std::vector<Score> games_in(const Scoreboard& scoreboard, int disks,
                                   Ranking ranking = Ranking::moves) {
    std::vector<Score> games;
    scoreboard.list(disks, ranking, [&](const Score& game) { games.push_back(game); });
    return games;
}

}  // namespace hanoi
