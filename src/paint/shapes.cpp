#include <cmath>
#include <utility>

#include "paint/sprite_cache.h"

namespace hanoi {
namespace {

void trace(cairo_t* context, const Path& path) {
    auto next = path.points.begin();
    for (const Path::Verb verb : path.verbs) {
        if (verb == Path::Verb::close) {
            cairo_close_path(context);
        } else if (verb == Path::Verb::curve) {
            cairo_curve_to(context, next[0].x, next[0].y, next[1].x, next[1].y, next[2].x,
                           next[2].y);
            next += 3;
        } else {
            (verb == Path::Verb::move ? cairo_move_to : cairo_line_to)(context, next->x, next->y);
            ++next;
        }
    }
}

void set_paint(cairo_t* context, const Paint& paint) {
    if (paint.stops.size() == 1)
        return set_colour(context, paint.stops.front().colour, paint.stops.front().opacity);
    const Point from = paint.from;
    const Point to = paint.to;
    const Pattern gradient{
        paint.is_radial ? cairo_pattern_create_radial(from.x, from.y, 0, from.x, from.y,
                                                      std::hypot(to.x - from.x, to.y - from.y))
                        : cairo_pattern_create_linear(from.x, from.y, to.x, to.y)};
    for (const Paint::Stop& stop : paint.stops)
        add_stop(gradient, stop.at, stop.colour, stop.opacity);
    if (!paint.is_radial && from.y == to.y) return set_level_gradient(context, gradient);
    cairo_set_source(context, gradient.get());
}

}  // namespace

void draw(cairo_t* context, const Artwork& artwork, Typesetter& /*typesetter*/) {
    cairo_set_line_cap(context, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(context, CAIRO_LINE_JOIN_ROUND);
    // Shapes are clipped together, as a group, so that its edge is as smooth as that of one shape.
    const Path* clip = nullptr;
    const auto end_clip = [&] {
        if (clip == nullptr) return;
        cairo_pop_group_to_source(context);
        trace(context, *std::exchange(clip, nullptr));
        cairo_fill(context);
    };
    for (const Shape& shape : *artwork.shapes) {
        if (shape.use == Shape::Use::clip) {
            end_clip();
            if (shape.path.verbs.empty()) continue;
            clip = &shape.path;
            cairo_push_group(context);
            continue;
        }
        trace(context, shape.path);
        set_paint(context, shape.paint);
        cairo_set_line_width(context, shape.line_width);
        (shape.use == Shape::Use::fill ? cairo_fill : cairo_stroke)(context);
    }
    end_clip();
}

}  // namespace hanoi
