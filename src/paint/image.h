#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "frame/geometry.h"

namespace hanoi {

/// Somebody else's pixels, each 0x00RRGGBB; the top byte means nothing.
struct PixelView {
    std::uint32_t* pixels = nullptr;
    Size size;
    int stride = 0;  ///< pixels from one row to the next

    std::uint32_t* row(int y) const { return pixels + std::ptrdiff_t{y} * stride; }
};

/// Pixels of our own.
class Image {
public:
    explicit Image(Size size = {})
        : size_(size), pixels_(static_cast<std::size_t>(Rect::of(size).area())) {}

    Size size() const { return size_; }
    PixelView view() { return {pixels_.data(), size_, size_.width}; }

private:
    Size size_;
    std::vector<std::uint32_t> pixels_;
};

/// New pixels for a part of a picture.
struct Patch {
    Rect area;
    PixelView pixels;
};

/// A frame that changes more pixels is not worth painting ahead.
inline constexpr int most_patch_pixels = 150'000;

/// Fills an area of `target` from a picture that is turned on its way there.
void copy_turned(const PixelView& upright, Turn turn, const PixelView& target, Rect area);

/// The contents of a PNG file.
std::string encode_png(const PixelView& view);

}  // namespace hanoi
