#include "display/terminal/terminal.h"

namespace hanoi {
namespace {

constexpr int direct_colours = 1 << 24;
constexpr int basic_black = 0;
constexpr int basic_white = 7;

/// xterm's 256 colours have a cube of six steps a side from 16 on, and 24 greys from 232 on.
int nearest_of_256(Colour colour) {
    const auto step_of = [](int value) { return value < 48 ? 0 : std::max(1, (value - 35) / 40); };
    const auto value_of = [](int step) { return step == 0 ? 0 : 55 + 40 * step; };
    const int grey = std::clamp(((colour.red + colour.green + colour.blue) / 3 - 3) / 10, 0, 23);
    int cube = 0;
    int cube_error = 0;
    int grey_error = 0;
    for (const int value : {colour.red, colour.green, colour.blue}) {
        cube = 6 * cube + step_of(value);
        cube_error += std::abs(value - value_of(step_of(value)));
        grey_error += std::abs(value - (8 + 10 * grey));
    }
    return grey_error < cube_error ? 232 + grey : 16 + cube;
}

/// The eight have a bit each for red, green and blue. A grey has no hue.
std::optional<int> basic_hue(Colour colour) {
    const auto [least, most] = std::minmax({colour.red, colour.green, colour.blue});
    if (most - least < 40) return std::nullopt;
    const int middle = (least + most) / 2;
    return (colour.red > middle ? 1 : 0) + (colour.green > middle ? 2 : 0) +
           (colour.blue > middle ? 4 : 0);
}

int number_of(Colour colour, int colours) {
    if (colours < direct_colours) return nearest_of_256(colour);
    // Below 8 the numbers still mean the basic colours.
    const int direct = (colour.red * 256 + colour.green) * 256 + colour.blue;
    return direct > basic_white ? direct : basic_black;
}

}  // namespace

CellColours cell_colours(const Cell& cell, Colour background, int colours) {
    if (colours >= 256) {
        const Colour plain = cell.ground.green < 128 ? white : black;
        // A blank gets a visible ink too, since ncurses erases with it and the cursor may use it.
        return {number_of(cell.is_blank() ? plain : cell.ink, colours),
                number_of(cell.ground, colours)};
    }
    // So few colours cannot tell a panel from the background, so it is shown in reverse.
    const bool is_dark = contrast(background, white) > contrast(background, black);
    const int plain = is_dark ? basic_white : basic_black;
    const int ground = is_dark ? basic_black : basic_white;
    if (cell.ground != background && cell.ground != black)
        return {basic_hue(cell.ground).value_or(plain), ground, false, true};
    if (cell.is_blank()) return {plain, cell.ground == black ? basic_black : ground};
    const auto hue = basic_hue(cell.ink);
    return {hue.value_or(plain), ground, colours > 0 && is_dark && hue.has_value()};
}

}  // namespace hanoi
