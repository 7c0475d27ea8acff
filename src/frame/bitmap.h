#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "frame/colour.h"
#include "frame/geometry.h"

namespace hanoi {

/// The pixels of somebody's picture: ARGB, with the colours multiplied by the alpha.
struct Bitmap {
    explicit Bitmap(Size dimensions)
        : size(dimensions), pixels(static_cast<std::size_t>(Rect::of(dimensions).area())) {}

    /// Comes after the pixels are filled in.
    void find_rim();

    /// What to put behind it where it would not show on that background.
    std::optional<Colour> plate_on(Colour background) const;

    Size size;
    std::vector<std::uint32_t> pixels;
    std::vector<Colour> rim;  ///< a sample of the colours that border on a transparent part
};

/// The largest size of that shape in the box.
Size fitted_into(Size shape, Size box);

}  // namespace hanoi
