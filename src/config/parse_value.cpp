#include <algorithm>
#include <format>

#include "base/unicode.h"
#include "config/cursor.h"
#include "config/parse.h"

namespace hanoi {

std::uint64_t parse_count(std::string_view text, std::uint64_t least, std::uint64_t most) {
    const std::string accepted = std::format("a whole number from {} to {}", least, most);
    const std::string plain = plain_form(text);
    Cursor cursor{plain};
    cursor.take("+");
    const std::string_view typed = cursor.rest();
    std::string digits = cursor.grouped_digits(",. '_");
    const std::string_view separator = typed.substr(Cursor{typed}.digits().size(), 1);
    const std::size_t groups = typed.size() - cursor.rest().size() - digits.size();
    if (digits.empty() || (groups > 0 && cursor.take(separator))) refuse(text, accepted);
    if (groups == 1 && separator == ".")
        refuse(text, accepted, "the point could mark thousands or decimals; leave it out");

    // As a spreadsheet writes a whole number: `5.0`, `1.5E+06`.
    std::string decimals{cursor.take(".") || cursor.take(",") ? cursor.digits() : ""};
    if (cursor.take("e")) {
        cursor.take("+");
        const auto places = static_cast<std::size_t>(cursor.number(1, 2).value_or(99));
        decimals.resize(std::max(decimals.size(), places), '0');
        digits += decimals.substr(0, places);
        decimals.erase(0, places);
    }
    digits.erase(0, digits.find_first_not_of('0'));
    if (!cursor.at_end() || decimals.find_first_not_of('0') != std::string::npos ||
        digits.size() > 20 || value_of_digits(digits) < least || value_of_digits(digits) > most)
        refuse(text, accepted);
    return static_cast<std::uint64_t>(value_of_digits(digits));
}

int parse_int(std::string_view text, int least, int most) {
    return static_cast<int>(
        parse_count(text, static_cast<std::uint64_t>(least), static_cast<std::uint64_t>(most)));
}

bool parse_yes_no(std::string_view text) {
    const std::string word = plain_form(text);
    if (is_one_of(word, "yes|y|true|on|enabled|1")) return true;
    if (is_one_of(word, "no|n|false|off|disabled|0")) return false;
    refuse(text, "yes or no");
}

Place parse_place(std::string_view text) {
    constexpr std::string_view accepted =
        "a latitude and a longitude in degrees, with decimal points, like 52.5,13.4 or "
        "33.9S,151.2E";
    const std::string plain = plain_form(text);
    Cursor cursor{plain};
    const auto degrees = [&](std::string_view positive, std::string_view negative, double most) {
        cursor.skip();
        const bool has_minus = cursor.take("-");
        const bool has_sign = has_minus || cursor.take("+");
        const auto whole = cursor.number(1, 3);
        const double value =
            whole.value_or(999) +
            static_cast<double>(billionths_of(cursor.take(".") ? cursor.digits() : "")) / 1e9;
        if (!cursor.take("°")) cursor.take("º");
        const bool is_south_or_west =
            !has_sign && !cursor.take_phrase(positive) && cursor.take_phrase(negative);
        if (value > most) refuse(text, accepted);
        return has_minus || is_south_or_west ? -value : value;
    };
    const double latitude = degrees("n|north", "s|south", 90);
    // Two bare numbers with only a space between them may be degrees and minutes.
    const bool has_space =
        cursor.skip() && plain.find_first_of(".ns") < plain.size() - cursor.rest().size();
    if (!cursor.take(",") && !cursor.take(";") && !has_space) refuse(text, accepted);
    const double longitude = degrees("e|east", "w|west", 180);
    if (!cursor.at_end()) refuse(text, accepted);
    return {latitude, longitude};
}

std::string parse_text(std::string_view text) {
    return std::string{text};
}

std::string parse_words(std::string_view text) {
    constexpr std::size_t longest = 100;
    if (decode_utf8(text).size() > longest) refuse(text, "up to 100 characters");
    return on_one_line(text);
}

std::string parse_file_name(std::string_view text) {
    // An option whose value was forgotten would take the next option for it.
    if (text.empty() || text.starts_with("--")) refuse(text, "a name");
    return std::string{text};
}

std::size_t parse_name(std::string_view text, const std::vector<std::string>& names) {
    const std::string word = plain_form(text);
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (lowered(names[i]) == word) return i;
    }
    refuse(text, either(names), did_you_mean(word, names));
}

}  // namespace hanoi
