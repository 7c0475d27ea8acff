#include "wait/output_watch.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace hanoi {
namespace {

constexpr char escape_code = '\033';
constexpr std::size_t longest_sequence = 4096;

/// Of the letter or escape sequence at the start. Zero if its end is yet to come.
std::size_t length_of_first(std::string_view text) {
    if (text[0] != escape_code) {
        const auto bytes = static_cast<std::size_t>(
            std::max(1, std::countl_one(static_cast<unsigned char>(text[0]))));
        std::size_t length = 1;
        while (length < std::min(bytes, text.size()) && (text[length] & 0xc0) == 0x80) ++length;
        return length < bytes && length == text.size() ? 0 : length;
    }
    if (text.size() < 2) return 0;
    // Each of these searches gives npos, and so zero, if it finds no end.
    if (text[1] == '[') return text.find_first_not_of("0123456789:;<=>? ", 2) + 1;
    if (text[1] != ']') return text.find_first_not_of("()", 1) + 1;
    const std::size_t end = text.find_first_of("\a\033", 2);
    if (end == std::string_view::npos || text[end] == '\a') return end + 1;
    return end + 1 < text.size() ? end + 2 : 0;
}

/// Colours, moves and erasing within the line, titles and links, and hiding the cursor.
bool is_harmless(std::string_view sequence) {
    if (sequence[1] == '[')
        return sequence.find_last_of("mKGCD") == sequence.size() - 1 ||
               sequence.substr(2, sequence.size() - 3) == "?25";
    return sequence[1] == ']' || sequence == "\033(B";
}

bool may_move_up(std::string_view sequence) {
    return std::string_view{"AFHMdfru8"}.find(sequence.back()) != std::string_view::npos;
}

/// Erasing, a reset, and the return from an editor's screen.
bool clears_below(std::string_view sequence) {
    return std::ranges::count(std::array{"[J", "[0J", "[2J", "c", "[?1049l"}, sequence.substr(1)) >
           0;
}

}  // namespace

void OutputWatch::follow(std::string_view text) {
    if (text[0] != escape_code) {
        column_ = text == "\r" || text == "\n" ? 0 : column_ + 1;
        if (text != "\r") has_unfinished_line_ = text != "\n";
    } else if (!is_harmless(text)) {
        is_plain_ = false;
        may_have_lines_below_ = may_move_up(text) || (may_have_lines_below_ && !clears_below(text));
    }
}

OutputWatch::Pieces OutputWatch::take(std::string_view output) {
    held_ += output;
    Pieces pieces;
    std::string_view left = held_;
    while (!left.empty()) {
        const std::size_t length = length_of_first(left);
        if (length == 0 && left.size() < longest_sequence) break;
        const std::string_view first = length == 0 ? left : left.substr(0, length);
        follow(first);
        is_plain_ = is_plain_ && length > 0;
        (is_plain_ ? pieces.plain : pieces.rest) += first;
        left.remove_prefix(first.size());
    }
    held_.erase(0, held_.size() - left.size());
    return pieces;
}

std::string OutputWatch::take_held() {
    return std::exchange(held_, {});
}

}  // namespace hanoi
