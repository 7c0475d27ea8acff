#pragma once

#include <string_view>

#include "frame/geometry.h"

namespace hanoi {

inline constexpr const char* incomplete_picture =
    "the picture is damaged, or not yet copied in full";

/// What can be learnt of a picture without decoding it.
struct PictureHeader {
    enum class Kind { pixels, cmyk_pixels, svg };

    Kind kind = Kind::pixels;
    Size size;            ///< as stored; empty for SVG
    int orientation = 1;  ///< as Exif numbers them, from 1 to 8
};

/// Knows PNG, JPEG, GIF, WebP, BMP and SVG by their contents. Refuses anything else, and a file
/// that is cut short, which the decoders would fill up with grey.
PictureHeader read_picture_header(std::string_view bytes);

}  // namespace hanoi
