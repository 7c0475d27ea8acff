#include "wait/bottom_rows.h"

#include <format>

namespace hanoi {
namespace {

constexpr int least_columns = 20;
constexpr int least_rows_above = 4;

/// Setting the region also moves the cursor.
std::string keeping_cursor(const std::string& sequences) {
    return "\0337\033[m" + sequences + "\0338";
}

std::string clear_row(int row) {
    return std::format("\033[{};1H\033[K", row);
}

}  // namespace

std::string BottomRows::show(TerminalSize size, const std::vector<std::string>& rows) {
    const int count = static_cast<int>(rows.size());
    const int above = size.rows - count;
    std::string text = size_ == size ? "" : give_back();
    if (size.columns < least_columns || above < least_rows_above) return text;
    if (!size_) {
        // Down and up again, which scrolls just as far as it must.
        for (int row = 0; row < count; ++row) text += "\033D";
        text += std::format("\033[{}A", count) + keeping_cursor(std::format("\033[1;{}r", above));
        size_ = size;
        shown_.assign(rows.size(), "");
    }
    std::string changes;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (rows[i] != shown_[i]) changes += clear_row(above + 1 + static_cast<int>(i)) + rows[i];
    }
    shown_ = rows;
    // Without wrapping, so that a row that is too long is cut.
    return changes.empty() ? text : text + keeping_cursor("\033[?7l" + changes + "\033[?7h");
}

std::string BottomRows::give_back() {
    if (!size_) return "";
    size_.reset();
    // After a change of size nobody knows where the rows are, except that it is below the cursor.
    return keeping_cursor("\033[r") + "\033D" + keeping_cursor("\r\033[J") + "\033[A";
}

std::string fresh_line(TerminalSize size) {
    // A row's worth of spaces wraps to a new line only if the cursor was not at the left edge.
    return std::string(static_cast<std::size_t>(size.columns), ' ') + "\r";
}

std::string inserted_line() {
    // First all scrolls up, so that no line is pushed off the bottom.
    return "\0337\033[999B\n\0338\033[A\033[L\r";
}

}  // namespace hanoi
