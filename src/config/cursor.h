#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "calendar/instant.h"

namespace hanoi {

/// With A to Z in lower case, and with the ASCII form of each dash, space, quote and full-width
/// character that word processors, web pages and input methods put in.
std::string plain_form(std::string_view text);

/// Reads a plain_form() from the left. It is cheap to copy, which is how a parser looks ahead.
class Cursor {
public:
    explicit Cursor(std::string_view text) : rest_(text) {}

    std::string_view rest() const { return rest_; }
    /// What was read since the cursor stood at `start`, without the spaces at its ends.
    std::string_view taken_since(const Cursor& start) const;
    bool at_end() const { return rest_.empty(); }
    bool at_digit() const { return rest_.find_first_of("0123456789") == 0; }

    /// Whether there were any.
    bool skip(std::string_view characters = " ");
    bool take(std::string_view token);

    /// The run of letters that comes next, which may be empty.
    std::string_view word();

    /// Takes any spaces and then one of the `|`-separated phrases, unless a letter follows it.
    bool take_phrase(std::string_view phrases);

    std::string_view digits(std::size_t most = std::string_view::npos);
    /// With any groups that one of the separators parts: of three digits, or India's of two.
    std::string grouped_digits(std::string_view separators);
    std::optional<int> number(std::size_t fewest_digits, std::size_t most_digits);

private:
    std::string_view take_first(std::size_t count);

    std::string_view rest_;
};

/// Of up to 38 digits.
Int128 value_of_digits(std::string_view digits);

/// Of the digits after a decimal point. Billionths are exact where a double would not be.
Int128 billionths_of(std::string_view decimals);

/// Whether the word is one of the `|`-separated names.
bool is_one_of(std::string_view word, std::string_view names);

}  // namespace hanoi
