#pragma once

#include <compare>
#include <cstdint>
#include <string_view>
#include <vector>

namespace hanoi {

/// sRGB.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    auto operator<=>(const Colour&) const = default;
};

inline constexpr Colour black{0, 0, 0};
inline constexpr Colour white{255, 255, 255};

Colour mix(Colour from, Colour to, double share);

/// The contrast ratio of WCAG 2, from 1 to 21.
double contrast(Colour one, Colour other);

/// A colour for text on `ground` that has at least 4.5:1 contrast with it.
Colour ink_on(Colour ground);

/// That colour, made just dark or light enough to have 4.5:1 contrast with `ground`.
Colour legible_on(Colour ground, Colour colour);

// Both throw BadValue.

/// In any notation of CSS that is opaque: `#1a2b3c`, `#abc`, a name, `rgb()` or `hsl()`.
Colour parse_colour(std::string_view text);

/// 1 to 64 colours, parted by spaces or commas.
std::vector<Colour> parse_ramp(std::string_view text);

}  // namespace hanoi
