#include "scoreboard/database.h"

#include <sqlite3.h>

#include <system_error>

namespace hanoi {
namespace {

Database::Row row_of(sqlite3_stmt* statement) {
    std::vector<Database::Value> values;
    for (int column = 0; column < sqlite3_column_count(statement); ++column) {
        if (sqlite3_column_type(statement, column) == SQLITE_TEXT) {
            const auto* const text = sqlite3_column_text(statement, column);
            values.emplace_back(std::string(text, text + sqlite3_column_bytes(statement, column)));
        } else {
            values.emplace_back(std::int64_t{sqlite3_column_int64(statement, column)});
        }
    }
    return Database::Row{std::move(values)};
}

}  // namespace

std::int64_t Database::Row::number(std::size_t column) const {
    const auto* const value = std::get_if<std::int64_t>(&values_.at(column));
    return value == nullptr ? 0 : *value;
}

std::string Database::Row::text(std::size_t column) const {
    const auto* const value = std::get_if<std::string>(&values_.at(column));
    return value == nullptr ? std::to_string(number(column)) : *value;
}

Database::Database(const DatabaseFile& file, bool create)
    : file_(file.path), connection_(nullptr, sqlite3_close) {
    // SQLite takes a file of one byte for an empty one, and would write over it.
    std::error_code absent;
    if (std::filesystem::file_size(file_, absent) == 1) fail_as_damaged();

    // Absolute, since SQLite gives names like ":memory:" and "file:..." a meaning of their own.
    // Readers too ask for write access, to roll back what a killed writer left half done.
    sqlite3* connection = nullptr;
    const int result =
        sqlite3_open_v2(std::filesystem::absolute(file_).string().c_str(), &connection,
                        SQLITE_OPEN_READWRITE | (create ? SQLITE_OPEN_CREATE : 0), nullptr);
    connection_.reset(connection);
    check(result);
    sqlite3_busy_timeout(connection, static_cast<int>(file.patience.count()));
}

void Database::fail_as_damaged() const {
    fail("the scoreboard is damaged, or is no scoreboard; it was left as it is");
}

void Database::check(int result) const {
    switch (result) {
        case SQLITE_OK:
        case SQLITE_DONE: return;
        case SQLITE_CORRUPT:
        case SQLITE_NOTADB: fail_as_damaged();
        case SQLITE_FULL: fail("the disk is full");
        case SQLITE_READONLY: fail("the scoreboard or its folder is read-only");
        case SQLITE_BUSY: throw ScoreboardLocked(file_);
        case SQLITE_CANTOPEN:
            fail("the scoreboard cannot be opened or created; check its folder's permissions");
        default: fail(std::string{"the scoreboard failed: "} + sqlite3_errmsg(connection_.get()));
    }
}

std::vector<Database::Row> Database::run(const std::string& sql, const std::vector<Value>& values) {
    std::vector<Row> rows;
    for_each(sql, values, [&](Row row) {
        rows.push_back(std::move(row));
        return true;
    });
    return rows;
}

void Database::for_each(const std::string& sql, const std::vector<Value>& values,
                        const std::function<bool(Row)>& take) {
    sqlite3_stmt* prepared = nullptr;
    check(sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &prepared, nullptr));
    const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> statement{prepared,
                                                                               sqlite3_finalize};
    int place = 0;
    for (const Value& value : values) {
        const auto* const text = std::get_if<std::string>(&value);
        check(text != nullptr
                  ? sqlite3_bind_text64(prepared, ++place, text->data(), text->size(), nullptr,
                                        SQLITE_UTF8)
                  : sqlite3_bind_int64(prepared, ++place, std::get<std::int64_t>(value)));
    }
    int result = SQLITE_OK;
    while ((result = sqlite3_step(prepared)) == SQLITE_ROW) {
        if (!take(row_of(prepared))) return;
    }
    check(result);
}

}  // namespace hanoi
