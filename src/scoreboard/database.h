#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

struct sqlite3;

namespace hanoi {

/// The scoreboard cannot be read or written. The message names the cause, then the file.
class ScoreboardError : public std::runtime_error {
public:
    ScoreboardError(const std::string& cause, const std::filesystem::path& file)
        : std::runtime_error(cause + " (" + file.string() + ")") {}
};

class ScoreboardLocked : public ScoreboardError {
public:
    explicit ScoreboardLocked(const std::filesystem::path& file)
        : ScoreboardError("another program keeps the scoreboard locked", file) {}
};

struct DatabaseFile {
    std::filesystem::path path;
    /// How long to wait for another program's lock.
    std::chrono::milliseconds patience = std::chrono::seconds{10};
};

/// One connection to SQLite. A transaction that is still open when it closes is rolled back.
class Database {
public:
    using Value = std::variant<std::int64_t, std::string>;

    class Row {
    public:
        explicit Row(std::vector<Value> values) : values_(std::move(values)) {}
        /// 0 for text.
        std::int64_t number(std::size_t column) const;
        std::string text(std::size_t column) const;

    private:
        std::vector<Value> values_;
    };

    Database(const DatabaseFile& file, bool create);

    /// Runs one statement. The values are bound to its `?`s, and never become SQL.
    std::vector<Row> run(const std::string& sql, const std::vector<Value>& values = {});

    /// The same, a row at a time, for as long as `take` returns true.
    void for_each(const std::string& sql, const std::vector<Value>& values,
                  const std::function<bool(Row)>& take);

    /// The first column of the first row.
    std::int64_t number(const std::string& sql, const std::vector<Value>& values = {}) {
        return run(sql, values).at(0).number(0);
    }

    [[noreturn]] void fail(const std::string& cause) const { throw ScoreboardError(cause, file_); }
    [[noreturn]] void fail_as_damaged() const;

private:
    void check(int result) const;

    std::filesystem::path file_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

/// In a transaction, so that all it reads belongs together. None if nothing was ever stored.
std::optional<Database> open_to_read(const DatabaseFile& file);

/// In a transaction, which the caller commits. Makes the file and its folder if they are missing.
/// A file that is damaged, foreign or newer is refused before anything is written.
Database open_to_write(const DatabaseFile& file);

}  // namespace hanoi
