#pragma once

#include <optional>
#include <vector>

#include "frame/frame.h"
#include "paint/image.h"

namespace hanoi {

/// Paints the backdrop from small tables, as a copy of it would be as large as the screen. It is
/// dithered, since a dark gradient has so few shades that they would show as bands.
class BackdropPainter {
public:
    /// Paints an area of a screen. `target` begins at `corner` of that screen.
    void paint(const Backdrop& backdrop, Size screen, const Rect& area, const PixelView& target,
               Offset corner);

private:
    void mix_shades(const Backdrop& backdrop);
    void spread_light(Size size);

    std::optional<Backdrop> backdrop_;
    Size size_;
    std::vector<std::uint32_t> shades_;  ///< for each level of light, each of its dithered forms

    std::vector<std::uint16_t> light_across_;
    std::vector<std::uint16_t> light_down_;
};

}  // namespace hanoi
