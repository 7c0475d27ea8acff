#pragma once

#include <pixman.h>

#include <memory>
#include <optional>

#include "frame/look.h"
#include "paint/cairo_handles.h"

// Sprites go onto the screen through pixman, which Cairo would call too, but only after work of
// its own that costs as much as blending a small disk.

namespace hanoi {

struct PixmanRelease {
    void operator()(pixman_image_t* image) const { pixman_image_unref(image); }
};

using PixmanImage = std::unique_ptr<pixman_image_t, PixmanRelease>;

/// A look, drawn.
struct Sprite {
    Sprite(Surface drawn, const Rect& area, std::optional<Colour> colour = {});

    Surface surface;
    PixmanImage image;  ///< shares the surface's pixels
    Rect extent;        ///< relative to the look's origin
    /// Of a sprite that has only opacities, in a quarter of the memory.
    std::optional<Colour> ink;
};

/// Part of a picture in another pixel format, each row padded to whole words.
std::vector<std::uint32_t> converted(const PixelView& picture, const Rect& area,
                                     pixman_format_code_t format);

void paint_cord(const Cord& cord, Point origin, double opacity, const Rect& area,
                const PixelView& target);

/// Blends onto one target. Only `area` changes, and each pixel comes out the same whatever the
/// area.
class Compositor {
public:
    explicit Compositor(const PixelView& target);

    void blend(const Sprite& sprite, Point origin, double opacity, const Rect& area);
    void fill(Colour colour, double opacity, const Rect& area);

private:
    void over(pixman_image_t* source, pixman_image_t* mask, Offset corner, const Rect& area);

    PixmanImage target_;
};

}  // namespace hanoi
