#include <array>

#include "scoreboard/database.h"

namespace hanoi {
namespace {

constexpr std::int64_t application_id = 0x48'4e'4f'49;  // "HNOI"
constexpr std::int64_t schema_version = 1;

// docs/formats.md describes the format.
constexpr std::array schema{
    // With AUTOINCREMENT the id of a removed game is never given out again.
    "CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL,"
    " disks INTEGER NOT NULL, moves INTEGER NOT NULL, milliseconds INTEGER NOT NULL,"
    " at INTEGER NOT NULL, record TEXT NOT NULL)",
    "CREATE INDEX games_by_moves ON games (disks, moves, milliseconds)",
    "CREATE INDEX games_by_time ON games (disks, milliseconds, moves)",
    "CREATE INDEX games_by_date ON games (disks, at, moves, milliseconds)",
};

/// False for a file with nothing in it yet.
bool has_schema(Database& database) {
    if (database.number("PRAGMA application_id") != application_id) {
        if (database.number("SELECT count(*) FROM sqlite_master") > 0) database.fail_as_damaged();
        return false;
    }
    const std::int64_t version = database.number("PRAGMA user_version");
    if (version > schema_version) {
        database.fail("the scoreboard is from a newer hanoi, in format " + std::to_string(version) +
                      "; it was left as it is");
    }
    if (version < 1) database.fail_as_damaged();
    return true;
}

}  // namespace

std::optional<Database> open_to_read(const DatabaseFile& file) {
    std::error_code unreachable;
    if (!std::filesystem::exists(file.path, unreachable) && !unreachable) return std::nullopt;
    Database database{file, false};
    database.run("BEGIN");
    if (!has_schema(database)) return std::nullopt;
    return database;
}

Database open_to_write(const DatabaseFile& file) {
    std::error_code problem;
    if (file.path.has_parent_path())
        std::filesystem::create_directories(file.path.parent_path(), problem);
    if (problem)
        throw ScoreboardError("the scoreboard's folder cannot be made: " + problem.message(),
                              file.path);

    // The rollback journal, not WAL: the board stays one file, and readable in a read-only folder.
    Database database{file, true};
    database.run("PRAGMA synchronous = EXTRA");
    database.run("BEGIN IMMEDIATE");
    if (!has_schema(database)) {
        for (const char* statement : schema) database.run(statement);
        database.run("PRAGMA application_id = " + std::to_string(application_id));
        database.run("PRAGMA user_version = " + std::to_string(schema_version));
    } else if (database.run("PRAGMA quick_check(1)").at(0).text(0) != "ok") {
        database.fail_as_damaged();
    }
    return database;
}

}  // namespace hanoi
