#include "config/ini.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <format>

#include "base/errors.h"
#include "base/files.h"
#include "base/strings.h"
#include "base/unicode.h"

namespace hanoi {
namespace {

bool is_comment_mark(char letter) {
    return letter == '#' || letter == ';';
}

bool is_comment_or_empty(std::string_view text) {
    return text.empty() || is_comment_mark(text.front());
}

/// Cuts at a `#` or `;` with a space on both sides, so that `#1a2b3c` and `Room #3` stay whole.
std::string_view before_comment(std::string_view text) {
    const auto is_space = [](char letter) { return letter == ' ' || letter == '\t'; };
    for (std::size_t i = 1; i < text.size(); ++i) {
        const bool space_after = i + 1 == text.size() || is_space(text[i + 1]);
        if (is_comment_mark(text[i]) && is_space(text[i - 1]) && space_after) {
            return text.substr(0, i);
        }
    }
    return text;
}

/// Whether the quotes around `inner` belong to two words of it, as in `"/bin/echo" "awake"`.
bool has_quoted_words(std::string_view inner, std::string_view open, std::string_view close) {
    const std::size_t first = inner.find(close);
    const std::size_t last = inner.rfind(open);
    const auto opens_word = [&](std::size_t at) {
        return at > 0 && std::string_view{" \t=("}.find(inner[at - 1]) != std::string_view::npos;
    };
    if (first >= last || last == std::string_view::npos) return false;
    const bool is_apostrophe =
        std::isalnum(static_cast<unsigned char>(inner[first + close.size()])) != 0;
    return !opens_word(first) && !is_apostrophe && opens_word(last);
}

struct ValueAndComment {
    std::string_view value;
    std::string_view comment;
    bool is_quoted = false;
};

ValueAndComment value_of(std::string_view after_equals) {
    // Word processors and phones turn straight quotes into curly ones.
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> quotes{
        {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"„", "“"}}};
    const std::string_view text = trimmed(after_equals);
    for (const auto& [open, close] : quotes) {
        if (!text.starts_with(open)) continue;
        const std::string_view inner = text.substr(open.size());
        for (auto end = inner.find(close); end != std::string_view::npos;
             end = inner.find(close, end + 1)) {
            const std::string_view after = inner.substr(end + close.size());
            if (!is_comment_or_empty(trimmed(after))) continue;
            if (!has_quoted_words(inner.substr(0, end), open, close))
                return {inner.substr(0, end), after, true};
            return {text.substr(0, text.size() - after.size()), after, true};
        }
    }
    const std::string_view value = before_comment(after_equals);
    return {trimmed(value), after_equals.substr(value.find_last_not_of(" \t") + 1)};
}

std::string key_of(std::string_view before_equals) {
    std::string_view name = trimmed(before_equals);
    if (name.starts_with("--")) name.remove_prefix(2);
    std::string key = lowered(name);
    std::ranges::replace_if(
        key, [](char letter) { return letter == '_' || letter == ' '; }, '-');
    return key;
}

}  // namespace

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    return line;
}

std::vector<IniLine> parse_ini(std::string_view bytes, const std::string& file_name,
                               Findings& findings) {
    std::string text = to_utf8(bytes);
    if (text.ends_with('\x1a')) text.pop_back();  // the end mark of DOS tools
    if (text.find('\0') != std::string::npos) throw BadInput(file_name + ": not a text file");

    std::vector<IniLine> lines;
    std::string section;
    std::string_view rest = text;
    for (std::size_t index = 0; !rest.empty(); ++index) {
        const std::string_view line = trimmed(take_line(rest));
        if (is_comment_or_empty(line)) continue;
        std::string place = std::format("{}:{}", file_name, index + 1);
        const auto bracket = line.find(']');
        const auto equals = line.find('=');
        if (line.front() == '[' && bracket != std::string_view::npos &&
            is_comment_or_empty(trimmed(line.substr(bracket + 1)))) {
            section = lowered(trimmed(line.substr(1, bracket - 1)));
            lines.push_back({.section = section, .place = std::move(place), .index = index});
        } else if (equals != std::string_view::npos && !key_of(line.substr(0, equals)).empty()) {
            const auto [value, comment, is_quoted] = value_of(line.substr(equals + 1));
            lines.push_back({section, key_of(line.substr(0, equals)), std::string{value},
                             std::string{comment}, std::move(place), is_quoted, index});
        } else {
            findings.add_fault(std::format("{}: expected 'key = value' or '[section]', not {}",
                                           place, in_quotes(line)));
            // A heading with a bracket missing still starts its section.
            const auto words = split(line, "[] \t");
            if ((line.front() == '[' || line.back() == ']') && !words.empty())
                section = lowered(words.front());
        }
    }
    return lines;
}

std::vector<IniLine> read_ini(const std::filesystem::path& file, Findings& findings) {
    return parse_ini(read_small_file(file), file.string(), findings);
}

}  // namespace hanoi
