#pragma once

#include <cairo.h>

#include <optional>
#include <string_view>

#include "os/user.h"
#include "pictures/document.h"
#include "pictures/picture_header.h"

// The two readers behind read_document(). Both throw BadInput.

namespace hanoi {

struct VipsPages {
    std::vector<OpenFile> pngs;
    int count = 1;  ///< of all that the file has
};

/// None if the program vips is not installed. The name must have no `[...]`, which vips reads as
/// options.
std::optional<VipsPages> read_with_vips(const std::filesystem::path& file, Size screen,
                                        int most_pages, const std::stop_token& stop);

Bitmap read_without_vips(std::string_view bytes, const PictureHeader& header, Size screen);

using CairoSurface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;
using CairoContext = std::unique_ptr<cairo_t, decltype(&cairo_destroy)>;

inline CairoSurface cairo_surface_over(void* pixels, Size size) {
    return {cairo_image_surface_create_for_data(static_cast<unsigned char*>(pixels),
                                                CAIRO_FORMAT_ARGB32, size.width, size.height,
                                                size.width * 4),
            cairo_surface_destroy};
}

}  // namespace hanoi
