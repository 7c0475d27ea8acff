#include "config/cursor.h"

#include <algorithm>
#include <utility>

#include "base/strings.h"
#include "base/unicode.h"

namespace hanoi {
namespace {

bool is_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || static_cast<unsigned char>(byte) >= 0x80;
}

char32_t plain_letter(char32_t letter) {
    const auto among = [letter](std::u32string_view letters) {
        return letters.find(letter) != std::u32string_view::npos;
    };
    if (letter >= U'\uff01' && letter <= U'\uff5e') return letter - U'\uff01' + U'!';
    if (among(U"‐‑‒–—―−﹘﹣⁃")) return U'-';
    if (among(U"\t\u00a0\u202f\u205f\u3000") || (letter >= U'\u2000' && letter <= U'\u200a'))
        return U' ';
    if (among(U"’‘")) return U'\'';
    if (among(U"•·")) return U';';
    if (letter == U'〜') return U'~';
    return letter == U'×' ? U'x' : letter;
}

}  // namespace

std::string plain_form(std::string_view text) {
    std::u32string letters = decode_utf8(trimmed(text));
    // Invisible marks, which come along when a date is copied.
    std::erase_if(letters, [](char32_t each) {
        return (each >= U'\u200b' && each <= U'\u200f') || each == U'\u2060' || each == U'\u00ad';
    });
    std::ranges::transform(letters, letters.begin(), plain_letter);
    return lowered(trimmed(encode_utf8(letters)));
}

std::string_view Cursor::take_first(std::size_t count) {
    const std::string_view first = rest_.substr(0, count);
    rest_.remove_prefix(first.size());
    return first;
}

std::string_view Cursor::taken_since(const Cursor& start) const {
    return trimmed(start.rest_.substr(0, start.rest_.size() - rest_.size()));
}

bool Cursor::skip(std::string_view characters) {
    return !take_first(rest_.find_first_not_of(characters)).empty();
}

bool Cursor::take(std::string_view token) {
    return rest_.starts_with(token) && !take_first(token.size()).empty();
}

std::string_view Cursor::word() {
    return take_first(
        static_cast<std::size_t>(std::ranges::find_if_not(rest_, is_letter) - rest_.begin()));
}

bool Cursor::take_phrase(std::string_view phrases) {
    Cursor start = *this;
    start.skip();
    for (const std::string& phrase : split(phrases, "|")) {
        Cursor ahead = start;
        if (!ahead.take(phrase) ||
            (is_letter(phrase.back()) && !ahead.at_end() && is_letter(ahead.rest_.front())))
            continue;
        *this = ahead;
        return true;
    }
    return false;
}

std::string_view Cursor::digits(std::size_t most) {
    return take_first(std::min(most, rest_.find_first_not_of("0123456789")));
}

std::string Cursor::grouped_digits(std::string_view separators) {
    std::string all{digits()};
    const std::string_view separator = rest_.substr(0, 1);
    if (all.empty() || all.size() > 3 || all[0] == '0' || separator.find_first_of(separators) != 0)
        return all;
    std::string more;
    for (Cursor ahead = *this; ahead.take(separator);) {
        const std::string_view group = ahead.digits();
        if (group.size() != 3 && (group.size() != 2 || separator != "," || all.size() > 3)) break;
        more += group;
        if (group.size() == 2) continue;
        all += std::exchange(more, {});
        *this = ahead;
    }
    return all;
}

std::optional<int> Cursor::number(std::size_t fewest_digits, std::size_t most_digits) {
    const std::string_view run = digits(most_digits);
    if (run.size() < fewest_digits) return std::nullopt;
    return static_cast<int>(value_of_digits(run));
}

Int128 value_of_digits(std::string_view digits) {
    Int128 value = 0;
    for (const char digit : digits) value = value * 10 + (digit - '0');
    return value;
}

Int128 billionths_of(std::string_view decimals) {
    std::string nine{decimals};
    nine.resize(9, '0');
    return value_of_digits(nine);
}

bool is_one_of(std::string_view word, std::string_view names) {
    return std::ranges::count(split(names, "|"), word) > 0;
}

}  // namespace hanoi
