// The Scoreboard in the browser's storage, as far as scenes use it. storage.js has the format.

#include "os/web/browser.h"
#include "web/board.h"

namespace hanoi {
namespace {

using emscripten::val;

double to_js(Duration time) {
    return static_cast<double>(std::chrono::floor<std::chrono::milliseconds>(time).count());
}

double to_js(ScoreId id) {
    return static_cast<double>(id);
}

std::vector<Score> stored_games() {
    std::vector<Score> games;
    for (const val& game : emscripten::vecFromJSArray<val>(ask_storage("games"))) {
        const auto number = [&](const char* field) {
            return static_cast<std::int64_t>(game[field].as<double>());
        };
        games.push_back({ScoreId{number("id")}, 0, game["name"].as<std::string>(),
                         game["disks"].as<int>(), static_cast<MoveCount>(number("moves")),
                         std::chrono::milliseconds{number("milliseconds")},
                         Instant{std::chrono::milliseconds{number("at")}}});
    }
    return games;
}

}  // namespace

ScoreId Scoreboard::add(const Game& game, const std::string& name, Duration time,
                        Instant at) const {
    const val id = ask_storage("addGame", name, game.start().disks(), to_js(time),
                               to_js(at.time_since_epoch()), letters_of(game.record()));
    return ScoreId{static_cast<std::int64_t>(id.as<double>())};
}

void Scoreboard::rename(ScoreId id, const std::string& name) const {
    ask_storage("nameGame", to_js(id), name);
}

Board Scoreboard::board(const BoardRequest& request) const {
    std::vector<Score> games = stored_games();
    std::erase_if(games, [&](const Score& game) { return game.disks != request.disks; });
    return board_of(std::move(games), request);
}

std::vector<int> Scoreboard::sizes(std::optional<Instant> since) const {
    std::set<int> sizes;
    for (const Score& game : stored_games()) {
        if (!game.name.empty() && game.at >= since) sizes.insert(game.disks);
    }
    return {sizes.begin(), sizes.end()};
}

std::vector<Move> Scoreboard::record_of(ScoreId id) const {
    const val game = ask_storage("game", to_js(id));
    if (game.isUndefined()) return {};
    return moves_of(game["record"].as<std::string>(), game["disks"].as<int>());
}

}  // namespace hanoi
