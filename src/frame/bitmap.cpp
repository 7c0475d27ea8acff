#include "frame/bitmap.h"

#include <algorithm>

namespace hanoi {

void Bitmap::find_rim() {
    constexpr std::size_t most_samples = 2000;
    const auto is_clear = [](std::uint32_t pixel) { return pixel >> 24U < 64; };
    // A photograph with round corners needs no plate.
    if (std::ranges::count_if(pixels, is_clear) * 50 < std::ssize(pixels)) return;
    const auto width = static_cast<std::size_t>(size.width);
    std::vector<std::uint32_t> found;
    for (std::size_t at = width; at + width < pixels.size(); ++at) {
        if (!is_clear(pixels[at]) && (is_clear(pixels[at - 1]) || is_clear(pixels[at + 1]) ||
                                      is_clear(pixels[at - width]) || is_clear(pixels[at + width])))
            found.push_back(pixels[at]);
    }
    for (std::size_t at = 0; at < found.size(); at += found.size() / most_samples + 1) {
        const auto channel = [pixel = found[at]](unsigned shift) {
            return static_cast<std::uint8_t>((pixel >> shift & 0xffU) * 255 / (pixel >> 24U));
        };
        rim.push_back({channel(16), channel(8), channel(0)});
    }
}

std::optional<Colour> Bitmap::plate_on(Colour background) const {
    const auto lost_on = [this](Colour ground) {
        return std::ranges::count_if(rim, [&](Colour ink) { return contrast(ink, ground) < 3; });
    };
    const auto lost = lost_on(background);
    if (lost * 10 <= std::ssize(rim)) return std::nullopt;
    if (const Colour dark = mix(black, white, 0.15); lost_on(dark) * 3 < lost) return dark;
    // Most logos were made for white paper, where even yellow shows by its hue.
    const Colour light = mix(white, black, 0.06);
    const auto whites = std::ranges::count_if(rim, [](Colour ink) {
        return std::min({ink.red, ink.green, ink.blue}) > 190;
    });
    return whites < lost && contrast(light, background) > 1.5 ? std::optional{light} : std::nullopt;
}

Size fitted_into(Size shape, Size box) {
    const double scale = std::min(1.0 * box.width / shape.width, 1.0 * box.height / shape.height);
    return {std::max(1, rounded(shape.width * scale)), std::max(1, rounded(shape.height * scale))};
}

}  // namespace hanoi
