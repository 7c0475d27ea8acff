#pragma once

#include <algorithm>
#include <set>
#include <tuple>

#include "scoreboard/scoreboard.h"

namespace hanoi {

/// What Scoreboard::board() has SQLite work out, from all games of the size. SQLite would make the
/// page's download a fifth larger.
inline Board board_of(std::vector<Score> games, const BoardRequest& request) {
    std::ranges::sort(games, {}, [&](const Score& game) {
        const auto time = static_cast<MoveCount>(game.time.count());
        return request.ranking == Ranking::moves ? std::tuple{game.moves, time, game.id}
                                                 : std::tuple{time, game.moves, game.id};
    });
    /// Each player's best since then, down to the game `end`.
    const auto best_since = [&](std::optional<Instant> since, std::size_t count,
                                std::optional<ScoreId> end = {}) {
        std::vector<Score> best;
        std::set<std::string> players{""};
        for (const Score& game : games) {
            if (best.size() == count || game.id == end) break;
            if (game.at < since || !players.insert(lowered(game.name)).second) continue;
            best.push_back(game);
            best.back().rank = std::ssize(best);
        }
        return best;
    };

    Board board;
    board.is_of_week = request.week && !best_since(request.week, 1).empty();
    const std::optional<Instant> since = board.is_of_week ? request.week : std::nullopt;
    board.best = best_since(since, request.rows);
    for (const Score& game : best_since({}, 1)) board.best_ever = game;
    for (const Score& game : best_since(request.today, request.today ? 1 : 0))
        board.best_today = game;
    for (Score& own : games) {
        if (own.id != request.own) continue;
        const auto is_other = [&](const Score& better) { return !is_same_player(better, own); };
        own.rank = own.name.empty() ? 0
                                    : 1 + std::ranges::count_if(
                                              best_since(since, games.size(), own.id), is_other);
        board.own = own;
    }
    return board;
}

}  // namespace hanoi
