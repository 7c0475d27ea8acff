#include "paint/cairo_handles.h"

#include <format>
#include <stdexcept>

namespace hanoi {

Surface make_surface(cairo_format_t format, Size size) {
    Surface surface{cairo_image_surface_create(format, size.width, size.height)};
    if (const auto status = cairo_surface_status(surface.get()); status != CAIRO_STATUS_SUCCESS) {
        throw std::runtime_error(std::format("cannot make a picture of {}x{}: {}", size.width,
                                             size.height, cairo_status_to_string(status)));
    }
    return surface;
}

PixelView pixels_of(cairo_surface_t* surface) {
    cairo_surface_flush(surface);
    return {reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface)),
            {cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface)},
            cairo_image_surface_get_stride(surface) / 4};
}

std::size_t bytes_of(cairo_surface_t* surface) {
    constexpr std::size_t bookkeeping = 700;
    return bookkeeping + static_cast<std::size_t>(cairo_image_surface_get_stride(surface)) *
                             static_cast<std::size_t>(cairo_image_surface_get_height(surface));
}

void set_colour(cairo_t* context, Colour colour, double alpha) {
    cairo_set_source_rgba(context, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0,
                          alpha);
}

void add_stop(const Pattern& gradient, double offset, Colour colour, double alpha) {
    cairo_pattern_add_color_stop_rgba(gradient.get(), offset, colour.red / 255.0,
                                      colour.green / 255.0, colour.blue / 255.0, alpha);
}

void set_level_gradient(cairo_t* context, const Pattern& gradient) {
    Point first;
    Point last;
    cairo_clip_extents(context, &first.x, &first.y, &last.x, &last.y);
    const Surface row = make_surface(CAIRO_FORMAT_ARGB32, {rounded(last.x - first.x), 1});
    const Context brush{cairo_create(row.get())};
    cairo_translate(brush.get(), -first.x, 0);
    cairo_set_source(brush.get(), gradient.get());
    cairo_paint(brush.get());
    cairo_set_source_surface(context, row.get(), first.x, 0);
    cairo_pattern_set_extend(cairo_get_source(context), CAIRO_EXTEND_REPEAT);
}

}  // namespace hanoi
