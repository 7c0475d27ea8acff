#pragma once

#include <cairo.h>

#include <memory>

#include "frame/colour.h"
#include "paint/image.h"

namespace hanoi {

struct CairoRelease {
    void operator()(cairo_t* context) const { cairo_destroy(context); }
    void operator()(cairo_surface_t* surface) const { cairo_surface_destroy(surface); }
    void operator()(cairo_pattern_t* pattern) const { cairo_pattern_destroy(pattern); }
};

using Context = std::unique_ptr<cairo_t, CairoRelease>;
using Surface = std::unique_ptr<cairo_surface_t, CairoRelease>;
using Pattern = std::unique_ptr<cairo_pattern_t, CairoRelease>;

/// A cleared image. Throws if there is no memory for it.
Surface make_surface(cairo_format_t format, Size size);

/// Its rows are in words, which hold one pixel each or four opacities.
PixelView pixels_of(cairo_surface_t* surface);

std::size_t bytes_of(cairo_surface_t* surface);

void set_colour(cairo_t* context, Colour colour, double alpha = 1);
void add_stop(const Pattern& gradient, double offset, Colour colour, double alpha = 1);

/// Makes a gradient that runs from side to side the source. Cairo would work it out in every row.
void set_level_gradient(cairo_t* context, const Pattern& gradient);

/// Undoes the changes to a context's clip, transform and source when it goes out of scope.
class SavedState {
public:
    explicit SavedState(cairo_t* context) : context_(context) { cairo_save(context); }
    ~SavedState() { cairo_restore(context_); }
    SavedState(const SavedState&) = delete;
    SavedState& operator=(const SavedState&) = delete;

private:
    cairo_t* context_;
};

}  // namespace hanoi
