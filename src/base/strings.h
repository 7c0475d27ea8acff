#pragma once

#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi {

/// Without the white space at its ends, no-break spaces included.
std::string_view trimmed(std::string_view text);

/// With A to Z in lower case, whatever the locale.
std::string lowered(std::string_view text);

/// The parts between separators, without empty ones.
std::vector<std::string> split(std::string_view text, std::string_view separators);

/// The `name` of each entry.
template <typename Entries>
std::vector<std::string> names_in(const Entries& entries) {
    return entries |
           std::views::transform([](const auto& entry) { return std::string{entry.name}; }) |
           std::ranges::to<std::vector>();
}

/// "a, b or c".
std::string either(const std::vector<std::string>& names);

/// People's text, made fit for a message: in quotes, shortened, with no control characters.
std::string in_quotes(std::string_view text);

/// How many typing corrections turn one into the other.
std::size_t edit_distance(std::string_view one, std::string_view other);

/// The name that takes the fewest typing corrections to reach, unless those are most of it. `names`
/// is not empty.
std::optional<std::string> nearest(std::string_view typed, const std::vector<std::string>& names);

/// The question, if a name is near. `dashes` go before that name.
std::string did_you_mean(std::string_view typed, const std::vector<std::string>& names,
                         std::string_view otherwise = {}, std::string_view dashes = {});

/// Marks a message for xgettext without translating it, for code that has no Language yet.
constexpr std::string_view translatable(std::string_view message) {
    return message;
}

}  // namespace hanoi
