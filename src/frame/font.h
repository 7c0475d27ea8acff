#pragma once

#include <compare>
#include <cstdint>
#include <string_view>
#include <vector>

namespace hanoi {

enum class Face : std::uint8_t { light, regular, bold, mono };

/// How the letters of a line are spaced.
enum class Spacing : std::uint8_t {
    natural,
    tabular,   ///< every digit is equally wide, so that a ticking number does not jiggle
    sentence,  ///< natural, but tabular in a time such as 19:34:03
    wide,      ///< with air between the letters, for labels in capitals
    grid,      ///< every character in a cell of grid_cell_width()
};

struct Font {
    Face face = Face::regular;
    int size = 16;  ///< pixels to the em
    Spacing spacing = Spacing::natural;

    auto operator<=>(const Font&) const = default;
};

constexpr int grid_cell_width(int font_size) {
    return (font_size * 3 + 2) / 5;
}

/// The height of capitals and digits, near enough for any text face.
constexpr int cap_height(int font_size) {
    return (font_size * 73 + 50) / 100;
}

/// How scenes learn the width of text without knowing how it is drawn.
class TextMeasure {
public:
    virtual ~TextMeasure() = default;
    virtual int width(std::string_view text, const Font& font) = 0;
};

// Unicode's bidirectional algorithm. A build without FriBidi sets all text from the left.

struct BidiPlace {
    int from_left = 0;
    int level = 0;  ///< odd where the text reads leftwards
};

/// One for each letter of a line.
std::vector<BidiPlace> bidi_places(std::u32string_view line);

/// Whether the paragraph reads from right to left, going by its first letter with a direction.
bool reads_leftwards(std::u32string_view paragraph);

}  // namespace hanoi
