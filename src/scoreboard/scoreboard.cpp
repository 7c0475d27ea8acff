#include "scoreboard/scoreboard.h"

#include <algorithm>
#include <format>

#include "scoreboard/database.h"

namespace hanoi {
namespace {

constexpr const char* select_scores = "SELECT id, name, disks, moves, milliseconds, at FROM games ";

std::int64_t in_milliseconds(Duration time) {
    return std::chrono::floor<std::chrono::milliseconds>(time).count();
}

std::int64_t key(ScoreId id) {
    return static_cast<std::int64_t>(id);
}

std::string order_of(Ranking ranking) {
    return ranking == Ranking::moves ? "moves, milliseconds, id" : "milliseconds, moves, id";
}

Score score_in(const Database::Row& row, std::int64_t rank) {
    return {ScoreId{row.number(0)},
            rank,
            row.text(1),
            static_cast<int>(row.number(2)),
            static_cast<MoveCount>(row.number(3)),
            std::chrono::milliseconds{row.number(4)},
            Instant{std::chrono::milliseconds{row.number(5)}}};
}

std::optional<Score> find_score(Database& database, int disks, std::int64_t id) {
    const auto rows =
        database.run(select_scores + std::string{"WHERE id = ? AND disks = ?"}, {id, disks});
    if (rows.empty()) return std::nullopt;
    return score_in(rows.front(), 0);
}

/// The named games of one size, from a time on.
struct Selection {
    Selection(int disks, std::optional<Instant> since) {
        values.emplace_back(disks);
        if (!since) return;
        // Left to itself SQLite walks the whole ranking until it meets a recent game.
        sql = "INDEXED BY games_by_date " + sql + " AND at >= ?";
        values.emplace_back(in_milliseconds(since->time_since_epoch()));
    }

    std::string sql = "WHERE disks = ? AND name <> ''";
    std::vector<Database::Value> values;
};

std::vector<Score> best_players(Database& database, const Selection& games, Ranking ranking,
                                std::size_t count) {
    std::vector<Score> best;
    database.for_each(select_scores + games.sql + " ORDER BY " + order_of(ranking), games.values,
                      [&](const Database::Row& row) {
                          Score score = score_in(row, std::ssize(best) + 1);
                          if (std::ranges::none_of(best, [&](const Score& better) {
                                  return is_same_player(better, score);
                              }))
                              best.push_back(std::move(score));
                          return best.size() < count;
                      });
    return best;
}

std::int64_t rank_of(Database& database, Selection games, const Score& score, Ranking ranking) {
    games.values.emplace_back(score.name);
    games.values.emplace_back(key(score.id));
    return 1 + database.number(std::format("SELECT count(DISTINCT lower(name)) FROM games {0} AND "
                                           "lower(name) <> lower(?) AND "
                                           "({1}) < (SELECT {1} FROM games WHERE id = ?)",
                                           games.sql, order_of(ranking)),
                               games.values);
}

}  // namespace

ScoreId Scoreboard::add(const Game& game, const std::string& name, Duration time,
                        Instant at) const {
    Database database = open_to_write(file_);
    database.run(
        "INSERT INTO games (name, disks, moves, milliseconds, at, record) VALUES (?, ?, ?, ?, ?, "
        "?)",
        {name, game.start().disks(), std::ssize(game.record()), in_milliseconds(time),
         in_milliseconds(at.time_since_epoch()), letters_of(game.record())});
    const ScoreId id{database.number("SELECT last_insert_rowid()")};
    database.run("COMMIT");
    return id;
}

void Scoreboard::rename(ScoreId id, const std::string& name) const {
    Database database = open_to_write(file_);
    database.run("UPDATE games SET name = ? WHERE id = ?", {name, key(id)});
    database.run("COMMIT");
}

bool Scoreboard::remove(ScoreId id) const {
    if (!open_to_read(file_)) return false;
    Database database = open_to_write(file_);
    database.run("DELETE FROM games WHERE id = ?", {key(id)});
    const bool found = database.number("SELECT changes()") > 0;
    database.run("COMMIT");
    return found;
}

std::int64_t Scoreboard::remove_before(Instant time, std::optional<int> disks) const {
    if (!open_to_read(file_)) return 0;
    Database database = open_to_write(file_);
    std::vector<Database::Value> values;
    values.emplace_back(in_milliseconds(time.time_since_epoch()));
    if (disks) values.emplace_back(*disks);
    database.run(
        disks ? "DELETE FROM games WHERE at < ? AND disks = ?" : "DELETE FROM games WHERE at < ?",
        values);
    const std::int64_t count = database.number("SELECT changes()");
    database.run("COMMIT");
    return count;
}

Board Scoreboard::board(const BoardRequest& request) const {
    Board board;
    auto database = open_to_read(file_);
    if (!database) return board;
    const auto best_since = [&](std::optional<Instant> time, std::size_t count) {
        return best_players(*database, {request.disks, time}, request.ranking, count);
    };
    if (request.week) board.best = best_since(request.week, request.rows);
    board.is_of_week = !board.best.empty();
    if (!board.is_of_week) board.best = best_since({}, request.rows);
    for (Score& score : best_since({}, 1)) board.best_ever = std::move(score);
    if (request.today) {
        for (Score& score : best_since(request.today, 1)) board.best_today = std::move(score);
    }
    if (request.own) board.own = find_score(*database, request.disks, key(*request.own));
    if (board.own && !board.own->name.empty())
        board.own->rank =
            rank_of(*database, {request.disks, board.is_of_week ? request.week : std::nullopt},
                    *board.own, request.ranking);
    return board;
}

void Scoreboard::list(std::optional<int> disks, Ranking ranking,
                      const std::function<void(const Score&)>& take) const {
    auto database = open_to_read(file_);
    if (!database) return;
    std::vector<Database::Value> sizes;
    for (const int usual : {1, max_playable_disks}) sizes.emplace_back(disks.value_or(usual));
    // From a copy, so that the lock is gone before the first game goes to a pager.
    database->run(std::string{"CREATE TEMP TABLE listed AS "} + select_scores +
                      "WHERE disks BETWEEN ? AND ? ORDER BY disks, " + order_of(ranking),
                  sizes);
    database->run("COMMIT");
    Score score;
    database->for_each("SELECT * FROM listed ORDER BY rowid", {}, [&](const Database::Row& row) {
        score = score_in(row, row.number(2) == score.disks ? score.rank + 1 : 1);
        take(score);
        return true;
    });
}

std::vector<int> Scoreboard::sizes(std::optional<Instant> since) const {
    std::vector<int> sizes;
    auto database = open_to_read(file_);
    for (int disks = 1; database && disks <= max_playable_disks; ++disks) {
        const Selection games{disks, since};
        if (!database->run("SELECT 1 FROM games " + games.sql + " LIMIT 1", games.values).empty())
            sizes.push_back(disks);
    }
    return sizes;
}

std::vector<Move> Scoreboard::record_of(ScoreId id) const {
    auto database = open_to_read(file_);
    if (!database) return {};
    const auto rows = database->run(
        "SELECT disks, record FROM games WHERE id = ? AND disks BETWEEN 1 AND 64", {key(id)});
    if (rows.empty()) return {};
    return moves_of(rows.front().text(1), static_cast<int>(rows.front().number(0)));
}

}  // namespace hanoi
