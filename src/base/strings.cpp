#include "base/strings.h"

#include <algorithm>
#include <array>
#include <format>
#include <numeric>

#include "base/unicode.h"

namespace hanoi {

std::size_t edit_distance(std::string_view one, std::string_view other) {
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : one) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == other[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

std::string_view trimmed(std::string_view text) {
    constexpr std::array<std::string_view, 8> blanks{" ",      "\t",     "\r",     "\n",
                                                     "\u00a0", "\u202f", "\u200b", "\ufeff"};
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view blank : blanks) {
            if (text.starts_with(blank)) text.remove_prefix(blank.size());
            if (text.ends_with(blank)) text.remove_suffix(blank.size());
        }
    }
    return text;
}

std::string lowered(std::string_view text) {
    std::string result{text};
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return result;
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
    std::vector<std::string> parts;
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find_first_of(separators));
        if (!part.empty()) parts.emplace_back(part);
        text.remove_prefix(std::min(text.size(), part.size() + 1));
    }
    return parts;
}

std::string either(const std::vector<std::string>& names) {
    std::string result;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i > 0) result += i + 1 == names.size() ? " or " : ", ";
        result += names[i];
    }
    return result;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 120;
    std::u32string letters = decode_utf8(text);
    if (letters.size() > longest) letters = letters.substr(0, longest) + U"...";
    std::ranges::replace_if(letters, is_control, U'?');
    return "'" + encode_utf8(letters) + "'";
}

std::optional<std::string> nearest(std::string_view typed, const std::vector<std::string>& names) {
    const std::string wanted = lowered(typed.substr(0, 64));
    const auto distance = [&](const std::string& name) {
        // A shared start counts before the distance, so that "disk-count" suggests "disks".
        const bool same_start = wanted.size() >= 4 && name.starts_with(wanted.substr(0, 4));
        return std::pair{!same_start, edit_distance(wanted, name)};
    };
    const std::string& name = *std::ranges::min_element(names, {}, distance);
    const auto [starts_otherwise, corrections] = distance(name);
    return starts_otherwise && corrections > name.size() / 2 ? std::nullopt : std::optional{name};
}

std::string did_you_mean(std::string_view typed, const std::vector<std::string>& names,
                         std::string_view otherwise, std::string_view dashes) {
    const auto name = nearest(typed, names);
    return name ? std::format("did you mean {}{}?", dashes, *name) : std::string{otherwise};
}

}  // namespace hanoi
