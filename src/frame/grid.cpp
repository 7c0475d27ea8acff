#include "frame/grid.h"

#include <format>

#include "base/unicode.h"

namespace hanoi {
namespace {

bool is_accent(char32_t letter) {
    return (letter >= 0x300 && letter <= 0x36f) || (letter >= 0x200b && letter <= 0x200f) ||
           (letter >= 0xfe00 && letter <= 0xfe0f);
}

int cells_of_letter(char32_t letter) {
    if (letter < 0x300) return 1;
    if (is_accent(letter)) return 0;
    // std::format pads by Unicode's East Asian Width, which terminals also use.
    return std::format("{:2}", encode_utf8({&letter, 1})).back() == ' ' ? 1 : 2;
}

/// As one would type it: `2^4 - 1`.
std::u32string typed_form(std::string_view text) {
    constexpr std::u32string_view raised = U"⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ−\u00a0\u202f’“”";
    constexpr std::u32string_view typed = U"0123456789n-  '\"\"";
    constexpr std::size_t exponents = 11;
    std::u32string letters;
    bool in_exponent = false;
    for (const char32_t letter : decode_utf8(text)) {
        const std::size_t found = raised.find(letter);
        if (found < exponents && !in_exponent) letters += U'^';
        in_exponent = found < exponents;
        if (is_control(letter)) {
            letters += U' ';
        } else {
            letters += found < typed.size() ? typed[found] : letter;
        }
    }
    return letters;
}

}  // namespace

Grid::Grid(Size size, Colour background)
    : size_(size),
      background_(background),
      cells_(static_cast<std::size_t>(Rect::of(size).area()), {.ground = background}) {}

std::span<const Cell> Grid::row(int y) const {
    const auto width = static_cast<std::size_t>(size_.width);
    return std::span{cells_}.subspan(static_cast<std::size_t>(y) * width, width);
}

Cell* Grid::find(Offset at) {
    if (at.x < 0 || at.y < 0 || at.x >= size_.width || at.y >= size_.height) return nullptr;
    const int index = at.y * size_.width + at.x;
    return &cells_[static_cast<std::size_t>(index)];
}

void Grid::put(Offset at, char32_t letter, const Ink& ink) {
    Cell* const cell = find(at);
    if (cell == nullptr) return;
    // Half of a wide letter cannot stay by itself.
    if (cell->is_right_half()) *std::prev(cell) = {.ground = cell->ground};
    if (Cell* const next = find({at.x + 1, at.y}); next != nullptr && next->is_right_half())
        *next = {.ground = next->ground};
    *cell = {{letter}, letter == U' ' ? Colour{} : ink.colour, ink.ground.value_or(cell->ground)};
}

Offset Grid::write(Offset at, std::string_view text, const Ink& ink) {
    Cell* last = nullptr;
    for (const char32_t letter : typed_form(text)) {
        const int width = cells_of_letter(letter);
        if (width == 0 && last != nullptr) {
            if (auto* const free = std::ranges::find(last->letters, 0); free != last->letters.end())
                *free = letter;
        } else if (width > 0) {
            last = at.x + width <= size_.width ? find(at) : nullptr;
            if (last != nullptr) put(at, letter, ink);
            if (last != nullptr && width == 2) put({at.x + 1, at.y}, 0, ink);
        }
        at.x += width;
    }
    return at;
}

void Grid::clear(const Rect& area, Colour ground) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) put({x, y}, U' ', {{}, ground});
    }
}

int cells_of(std::string_view text) {
    int cells = 0;
    for (const char32_t letter : typed_form(text)) cells += cells_of_letter(letter);
    return cells;
}

}  // namespace hanoi
