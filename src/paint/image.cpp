#include "paint/image.h"

#include <stdexcept>

#include "paint/cairo_handles.h"

namespace hanoi {

void copy_turned(const PixelView& upright, Turn turn, const PixelView& target, Rect area) {
    const auto source_of = [&](int x, int y) {
        const Offset from = turned(Offset{x, y}, target.size, opposite(turn));
        return std::ptrdiff_t{from.y} * upright.stride + from.x;
    };
    const std::ptrdiff_t step = source_of(1, 0) - source_of(0, 0);
    // In narrow strips, so that the rows of the source that one needs stay in the cache.
    while (!area.empty()) {
        const Rect strip = area.take_left(64);
        for (int y = strip.y; y < strip.bottom(); ++y) {
            std::ptrdiff_t source = source_of(strip.x, y);
            for (int x = strip.x; x < strip.right(); ++x, source += step)
                target.row(y)[x] = upright.pixels[source];
        }
    }
}

std::string encode_png(const PixelView& view) {
    const auto append = [](void* file, const unsigned char* data, unsigned length) {
        static_cast<std::string*>(file)->append(data, data + length);
        return CAIRO_STATUS_SUCCESS;
    };
    const Surface surface{cairo_image_surface_create_for_data(
        reinterpret_cast<unsigned char*>(view.pixels), CAIRO_FORMAT_RGB24, view.size.width,
        view.size.height, view.stride * 4)};
    std::string file;
    const auto status = cairo_surface_write_to_png_stream(surface.get(), append, &file);
    if (status != CAIRO_STATUS_SUCCESS) {
        throw std::runtime_error(std::string{"cannot make a PNG: "} +
                                 cairo_status_to_string(status));
    }
    return file;
}

}  // namespace hanoi
