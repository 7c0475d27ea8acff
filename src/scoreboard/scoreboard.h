#pragma once

#include <optional>

#include "calendar/instant.h"
#include "config/option.h"
#include "config/parse.h"
#include "maths/game.h"
#include "scoreboard/database.h"

namespace hanoi {

enum class ScoreId : std::int64_t {};

/// What decides first. The other decides next, and then which game was stored earlier.
enum class Ranking { moves, time };

struct Score {
    ScoreId id{};
    std::int64_t rank = 0;
    std::string name;  ///< empty if the player gave none
    int disks = 0;
    MoveCount moves = 0;
    std::chrono::milliseconds time{};
    Instant at;
};

/// How far back "this week" reaches.
inline constexpr Duration board_week = std::chrono::days{7};

struct BoardRequest {
    int disks = 3;
    Ranking ranking = Ranking::moves;
    std::size_t rows = 10;
    std::optional<ScoreId> own;    ///< a game to find, wherever it ranks
    std::optional<Instant> today;  ///< when the day began
    std::optional<Instant> week;   ///< the games since then are preferred, if there are any
};

/// Each player's best game. A game with no name is nobody's.
struct Board {
    std::vector<Score> best;
    bool is_of_week = false;
    /// Its rank is the one that it would have among the other players; 0 with no name.
    std::optional<Score> own;
    std::optional<Score> best_today;
    std::optional<Score> best_ever;
};

/// Letter case does not make another player.
bool is_same_player(const Score& one, const Score& other);

/// The stored games. No connection is kept between calls, so several programs can share the file.
/// Every call may throw ScoreboardError, and has then changed nothing.
class Scoreboard {
public:
    explicit Scoreboard(std::filesystem::path file) : file_{std::move(file)} {}

    /// Waits `patience` for another program's lock, in place of the usual ten seconds.
    Scoreboard(std::filesystem::path file, std::chrono::milliseconds patience)
        : file_{std::move(file), patience} {}

    /// The game is on the disk when this returns.
    ScoreId add(const Game& game, const std::string& name, Duration time, Instant at) const;

    void rename(ScoreId id, const std::string& name) const;

    /// False if there is no such game.
    bool remove(ScoreId id) const;

    /// Those of every size, or of one. Returns how many.
    std::int64_t remove_before(Instant time, std::optional<int> disks) const;

    Board board(const BoardRequest& request) const;

    /// Every game, or those with that many disks, by size and then by rank. Memory does not grow
    /// with their number, and a slow `take` keeps no other program waiting.
    void list(std::optional<int> disks, Ranking ranking,
              const std::function<void(const Score&)>& take) const;

    /// The numbers of disks that have games with a name, or such games since then.
    std::vector<int> sizes(std::optional<Instant> since = std::nullopt) const;

    /// The game's moves, as far as they are legal.
    std::vector<Move> record_of(ScoreId id) const;

private:
    DatabaseFile file_;
};

namespace option {

inline constexpr Option<std::string> scores_file{{.name = "scores-file",
                                                  .value_name = "FILE",
                                                  .help = "the scoreboard to use",
                                                  .path = PathUse::always},
                                                 parse_file_name};

}  // namespace option

}  // namespace hanoi
