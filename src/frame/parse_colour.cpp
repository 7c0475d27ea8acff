#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <charconv>
#include <cmath>
#include <optional>

#include "config/cursor.h"
#include "config/parse.h"
#include "frame/colour.h"

namespace hanoi {
namespace {

constexpr std::size_t longest_ramp = 64;
constexpr std::string_view colour_forms = "a colour like #1a2b3c, maroon or rgb(122, 0, 25)";

/// The named colours of CSS.
constexpr std::string_view named_colours =
    " aliceblue#f0f8ff antiquewhite#faebd7 aqua#00ffff aquamarine#7fffd4 azure#f0ffff beige#f5f5dc"
    " bisque#ffe4c4 black#000000 blanchedalmond#ffebcd blue#0000ff blueviolet#8a2be2 brown#a52a2a"
    " burlywood#deb887 cadetblue#5f9ea0 chartreuse#7fff00 chocolate#d2691e coral#ff7f50"
    " cornflowerblue#6495ed cornsilk#fff8dc crimson#dc143c cyan#00ffff darkblue#00008b"
    " darkcyan#008b8b darkgoldenrod#b8860b darkgray#a9a9a9 darkgreen#006400 darkkhaki#bdb76b"
    " darkmagenta#8b008b darkolivegreen#556b2f darkorange#ff8c00 darkorchid#9932cc darkred#8b0000"
    " darksalmon#e9967a darkseagreen#8fbc8f darkslateblue#483d8b darkslategray#2f4f4f"
    " darkturquoise#00ced1 darkviolet#9400d3 deeppink#ff1493 deepskyblue#00bfff dimgray#696969"
    " dodgerblue#1e90ff firebrick#b22222 floralwhite#fffaf0 forestgreen#228b22 fuchsia#ff00ff"
    " gainsboro#dcdcdc ghostwhite#f8f8ff gold#ffd700 goldenrod#daa520 gray#808080 green#008000"
    " greenyellow#adff2f honeydew#f0fff0 hotpink#ff69b4 indianred#cd5c5c indigo#4b0082"
    " ivory#fffff0 khaki#f0e68c lavender#e6e6fa lavenderblush#fff0f5 lawngreen#7cfc00"
    " lemonchiffon#fffacd lightblue#add8e6 lightcoral#f08080 lightcyan#e0ffff"
    " lightgoldenrodyellow#fafad2 lightgray#d3d3d3 lightgreen#90ee90 lightpink#ffb6c1"
    " lightsalmon#ffa07a lightseagreen#20b2aa lightskyblue#87cefa lightslategray#778899"
    " lightsteelblue#b0c4de lightyellow#ffffe0 lime#00ff00 limegreen#32cd32 linen#faf0e6"
    " magenta#ff00ff maroon#800000 mediumaquamarine#66cdaa mediumblue#0000cd mediumorchid#ba55d3"
    " mediumpurple#9370db mediumseagreen#3cb371 mediumslateblue#7b68ee mediumspringgreen#00fa9a"
    " mediumturquoise#48d1cc mediumvioletred#c71585 midnightblue#191970 mintcream#f5fffa"
    " mistyrose#ffe4e1 moccasin#ffe4b5 navajowhite#ffdead navy#000080 oldlace#fdf5e6 olive#808000"
    " olivedrab#6b8e23 orange#ffa500 orangered#ff4500 orchid#da70d6 palegoldenrod#eee8aa"
    " palegreen#98fb98 paleturquoise#afeeee palevioletred#db7093 papayawhip#ffefd5"
    " peachpuff#ffdab9 peru#cd853f pink#ffc0cb plum#dda0dd powderblue#b0e0e6 purple#800080"
    " rebeccapurple#663399 red#ff0000 rosybrown#bc8f8f royalblue#4169e1 saddlebrown#8b4513"
    " salmon#fa8072 sandybrown#f4a460 seagreen#2e8b57 seashell#fff5ee sienna#a0522d silver#c0c0c0"
    " skyblue#87ceeb slateblue#6a5acd slategray#708090 snow#fffafa springgreen#00ff7f"
    " steelblue#4682b4 tan#d2b48c teal#008080 thistle#d8bfd8 tomato#ff6347 turquoise#40e0d0"
    " violet#ee82ee wheat#f5deb3 white#ffffff whitesmoke#f5f5f5 yellow#ffff00 yellowgreen#9acd32";

std::optional<Colour> from_hex(std::string digits) {
    if (digits.size() == 3)
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    if (digits.size() == 8 && digits.ends_with("ff")) digits.resize(6);
    unsigned value = 0;
    const char* const last = digits.data() + digits.size();
    if (digits.size() != 6 || std::from_chars(digits.data(), last, value, 16).ptr != last)
        return std::nullopt;
    return Colour{static_cast<std::uint8_t>(value >> 16U), static_cast<std::uint8_t>(value >> 8U),
                  static_cast<std::uint8_t>(value)};
}

std::optional<Colour> from_name(std::string name) {
    std::erase_if(name, [](char letter) { return letter == ' ' || letter == '-'; });
    boost::replace_first(name, "grey", "gray");
    const std::size_t found = named_colours.find(" " + name + "#");
    if (found == std::string_view::npos) return std::nullopt;
    return from_hex(std::string{named_colours.substr(found + name.size() + 2, 6)});
}

/// As a share of `full`, or of 100%.
std::optional<double> take_share(Cursor& cursor, double full) {
    cursor.skip(" ,/");
    const std::string_view whole = cursor.digits(3);
    const std::string_view decimals = cursor.take(".") ? cursor.digits() : "";
    const double value = static_cast<double>(value_of_digits(whole)) +
                         static_cast<double>(billionths_of(decimals)) / 1e9;
    cursor.take_phrase("deg|°");
    const double share = value / (cursor.take("%") ? 100 : full);
    if ((whole.empty() && decimals.empty()) || cursor.at_digit() || share > 1) return std::nullopt;
    return share;
}

std::optional<Colour> from_numbers(Cursor cursor) {
    const bool is_hsl = cursor.take_phrase("hsla|hsl");
    const bool is_named = is_hsl || cursor.take_phrase("rgba|rgb");
    // Bare decimals are refused, since they may be on a scale of 0 to 1 and not 0 to 255.
    if (!is_named && cursor.rest().find('.') != std::string_view::npos) return std::nullopt;
    cursor.skip(" (");
    const auto first = take_share(cursor, is_hsl ? 360 : 255);
    const auto second = take_share(cursor, is_hsl ? 100 : 255);
    const auto third = take_share(cursor, is_hsl ? 100 : 255);
    cursor.skip(" )");
    if (!cursor.at_end() && take_share(cursor, 1) != 1.0) return std::nullopt;
    cursor.skip(" )");
    if (!first || !second || !third || !cursor.at_end()) return std::nullopt;

    const auto channel = [&](double share, double twelfths) {
        if (is_hsl) {
            const double place = std::fmod(twelfths + *first * 12, 12);
            share = *third - *second * std::min(*third, 1 - *third) *
                                 std::clamp(std::min(place - 3, 9 - place), -1.0, 1.0);
        }
        return static_cast<std::uint8_t>(std::lround(share * 255));
    };
    return Colour{channel(*first, 0), channel(*second, 8), channel(*third, 4)};
}

std::optional<Colour> read_colour(std::string_view text) {
    std::string plain = plain_form(text);
    if (plain.ends_with(';')) plain.pop_back();
    if (Cursor cursor{plain}; cursor.take("#") || cursor.take("0x"))
        return from_hex(std::string{cursor.rest()});
    if (const auto named = from_name(plain)) return named;
    // A bare `255` is more likely part of an RGB triple than a hex colour.
    const bool is_number = plain.size() == 3 && Cursor{plain}.digits() == plain;
    if (const auto hex = is_number ? std::nullopt : from_hex(plain)) return hex;
    return from_numbers(Cursor{plain});
}

}  // namespace

Colour parse_colour(std::string_view text) {
    if (const auto colour = read_colour(text)) return *colour;
    const std::string plain = plain_form(text);
    const bool has_alpha = plain.starts_with("rgba") || plain.starts_with("hsla") ||
                           plain == "transparent" || (plain.starts_with('#') && plain.size() == 9);
    refuse(text, colour_forms, has_alpha ? "a colour here cannot be transparent" : "");
}

std::vector<Colour> parse_ramp(std::string_view text) {
    constexpr std::size_t longest_colour = 40;
    std::vector<Colour> ramp;
    std::string words;  // `light blue` and `rgb(1, 2, 3)` take several
    for (const std::string& word : split(plain_form(text), " ,;")) {
        words += words.empty() ? word : " " + word;
        if (words.size() > longest_colour || ramp.size() > longest_ramp) break;
        const bool in_brackets = words.find('(') != std::string::npos && !words.ends_with(')');
        if (const auto colour = in_brackets ? std::nullopt : read_colour(words)) {
            ramp.push_back(*colour);
            words.clear();
        }
    }
    if (ramp.empty() || ramp.size() > longest_ramp || !words.empty()) {
        refuse(text, "1 to 64 colours like #1a2b3c #4d5e6f",
               words.empty() || ramp.size() > longest_ramp
                   ? ""
                   : "no colour begins at " + in_quotes(words));
    }
    return ramp;
}

}  // namespace hanoi
