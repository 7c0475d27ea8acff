#include "base/strings.h"
#include "ui/grid_layout.h"

namespace hanoi {
namespace {

constexpr int dot_rows = 5;
constexpr int word_gap = 3;

struct Specimen {
    std::string_view letters;
    std::array<std::string_view, dot_rows> dots;
};

constexpr std::array<Specimen, 3> specimens{{
    {"0123456789:,.-!'",
     {".##. ..#. ###. ###. #..# #### .##. #### .##. .##. . . . ... # #",
      "#..# .##. ...# ...# #..# #... #... ...# #..# #..# # . . ... # #",
      "#..# ..#. .##. .##. #### ###. ###. ..#. .##. .### . . . ### # .",
      "#..# ..#. #... ...# ...# ...# #..# .#.. #..# ...# # # . ... . .",
      ".##. .### #### ###. ...# ###. .##. .#.. .##. .##. . # # ... # ."}},
    {"ABCDEFGHIJKLM",
     {".##. ###. .### ###. #### #### .### #..# ### ...# #..# #... #...#",
      "#..# #..# #... #..# #... #... #... #..# .#. ...# #.#. #... ##.##",
      "#### ###. #... #..# ###. ###. #.## #### .#. ...# ##.. #... #.#.#",
      "#..# #..# #... #..# #... #... #..# #..# .#. #..# #.#. #... #...#",
      "#..# ###. .### ###. #### #... .### #..# ### .##. #..# #### #...#"}},
    {"NOPQRSTUVWXYZ",
     {"#...# .##. ###. .##. ###. .### ##### #..# #...# #...# #...# #...# ####",
      "##..# #..# #..# #..# #..# #... ..#.. #..# #...# #...# .#.#. .#.#. ...#",
      "#.#.# #..# ###. #..# ###. .##. ..#.. #..# #...# #.#.# ..#.. ..#.. .##.",
      "#..## #..# #... #.#. #.#. ...# ..#.. #..# .#.#. ##.## .#.#. ..#.. #...",
      "#...# .##. #... .#.# #..# ###. ..#.. .##. ..#.. #...# #...# ..#.. ####"}},
}};

using Glyph = std::array<std::string_view, dot_rows>;

std::optional<Glyph> glyph_of(char letter) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    for (const Specimen& specimen : specimens) {
        std::size_t left = 0;
        for (const char each : specimen.letters) {
            const std::string_view top = specimen.dots.front();
            const std::size_t width = std::min(top.find(' ', left), top.size()) - left;
            if (each == letter) {
                Glyph glyph = specimen.dots;
                for (std::string_view& dots : glyph) dots = dots.substr(left, width);
                return glyph;
            }
            left += width + 1;
        }
    }
    return std::nullopt;
}

bool has_glyphs(std::string_view word) {
    return std::ranges::all_of(word, [](char letter) { return glyph_of(letter).has_value(); });
}

/// Returns the column after it.
int write_large(Grid& grid, Offset at, std::string_view word, Colour colour) {
    for (const char letter : word) {
        const Glyph glyph = glyph_of(letter).value_or(Glyph{});
        for (std::size_t x = 0; x < glyph.front().size(); ++x, ++at.x) {
            const auto is_set = [&](int y) {
                return y >= 0 && glyph.at(static_cast<std::size_t>(y))[x] == '#';
            };
            for (int row = 0; row < headline_rows; ++row) {
                constexpr std::u32string_view halves = U" ▀▄█";
                grid.put({at.x, at.y + row},
                         halves[(is_set(2 * row - 1) ? 1U : 0U) + (is_set(2 * row) ? 2U : 0U)],
                         {colour});
            }
        }
        ++at.x;
    }
    return at.x - 1;
}

enum class Large { all, numbers, nothing };

int write_words(Grid& grid, Offset at, const std::vector<std::string>& words, Large large,
                Colour colour) {
    int gap = 0;
    bool was_large = false;
    for (const std::string& word : words) {
        const bool is_number = word.front() >= '0' && word.front() <= '9' && has_glyphs(word);
        const bool is_large = large == Large::all || (large == Large::numbers && is_number);
        at.x += gap * (is_large || was_large ? word_gap + (large == Large::all ? 1 : -1) : 1);
        at.x = is_large ? write_large(grid, at, word, colour)
                        : grid.write({at.x, at.y + headline_rows - 1}, word, {colour}).x;
        gap = 1;
        was_large = is_large;
    }
    return at.x;
}

}  // namespace

void write_headline(Grid& grid, const Rect& box, std::string_view text, Colour colour) {
    const std::vector<std::string> words = split(text, " ");
    for (const Large large : {Large::all, Large::numbers, Large::nothing}) {
        if (large == Large::all && !std::ranges::all_of(words, has_glyphs)) continue;
        Grid nowhere;
        const int width = write_words(nowhere, {}, words, large, colour);
        if (width > box.width) continue;
        write_words(grid, {box.centre_x() - width / 2, box.y}, words, large, colour);
        return;
    }
}

}  // namespace hanoi
