#include "frame/artwork.h"

#include <bit>
#include <cmath>
#include <utility>

namespace hanoi {
namespace {

/// Where the control points of a quarter circle lie along its tangents.
constexpr double kappa = 0.5522847;

/// In 64 bits on every system, which std::hash is not.
void mix_into(std::uint64_t& hash, std::initializer_list<double> numbers) {
    for (const double number : numbers) {
        hash = (hash + 1 + std::bit_cast<std::uint64_t>(number)) * 0x9e37'79b9'7f4a'7c15U;
        hash = (hash ^ hash >> 32U) * 0xd6e8'feb8'6659'fd93U;
        hash ^= hash >> 32U;
    }
}

void mix_into(std::uint64_t& hash, const Shape& shape) {
    const Paint& paint = shape.paint;
    mix_into(hash, {static_cast<double>(shape.use), shape.line_width, paint.from.x, paint.from.y,
                    paint.to.x, paint.to.y, paint.is_radial ? 1.0 : 0.0,
                    static_cast<double>(paint.stops.size()),
                    static_cast<double>(shape.path.verbs.size())});
    for (const auto& [at, colour, opacity] : paint.stops)
        mix_into(hash, {at, opacity, colour.red * 65536.0 + colour.green * 256.0 + colour.blue});
    for (const Path::Verb verb : shape.path.verbs) mix_into(hash, {static_cast<double>(verb)});
    for (const Point point : shape.path.points) mix_into(hash, {point.x, point.y});
}

}  // namespace

Path& Path::add(Verb verb, std::initializer_list<Point> more) {
    verbs.push_back(verb);
    points.insert(points.end(), more);
    return *this;
}

Path& Path::bend(Point towards, Point to) {
    const auto pulled = [&](Point end) {
        return Point{(end.x + 2 * towards.x) / 3, (end.y + 2 * towards.y) / 3};
    };
    return curve(pulled(points.back()), pulled(to), to);
}

Path& Path::ellipse(Point centre, double across, double down) {
    const auto at = [&](double x, double y) {
        return Point{centre.x + x * across, centre.y + y * down};
    };
    return move(at(1, 0))
        .curve(at(1, kappa), at(kappa, 1), at(0, 1))
        .curve(at(-kappa, 1), at(-1, kappa), at(-1, 0))
        .curve(at(-1, -kappa), at(-kappa, -1), at(0, -1))
        .curve(at(kappa, -1), at(1, -kappa), at(1, 0))
        .close();
}

Path& Path::rectangle(Point top_left, Point bottom_right, double corner) {
    const auto [left, top] = top_left;
    const auto [right, bottom] = bottom_right;
    if (corner == 0)
        return move(top_left).line({right, top}).line(bottom_right).line({left, bottom}).close();
    return move({left + corner, top})
        .line({right - corner, top})
        .bend({right, top}, {right, top + corner})
        .line({right, bottom - corner})
        .bend(bottom_right, {right - corner, bottom})
        .line({left + corner, bottom})
        .bend({left, bottom}, {left, bottom - corner})
        .line({left, top + corner})
        .bend(top_left, {left + corner, top})
        .close();
}

Paint Paint::radial(Point centre, double radius, std::vector<Stop> stops) {
    Paint paint{centre, {centre.x + radius, centre.y}, std::move(stops)};
    paint.is_radial = true;
    return paint;
}

Point Sketch::Transform::apply(Point point) const {
    if (angle != 0)
        point = {point.x * std::cos(angle) - point.y * std::sin(angle),
                 point.x * std::sin(angle) + point.y * std::cos(angle)};
    return {origin.x + scale * point.x, origin.y + scale * point.y};
}

void Sketch::add(Shape shape) {
    shape.line_width *= transform_.scale;
    shape.paint.from = transform_.apply(shape.paint.from);
    shape.paint.to = transform_.apply(shape.paint.to);
    // A curve stays inside its control points.
    const int reach = rounded_up(shape.line_width / 2);
    Rect bounds;
    for (Point& point : shape.path.points) {
        point = transform_.apply(point);
        bounds =
            bounds.united(Rect{rounded_down(point.x), rounded_down(point.y), 1, 1}.inset(-reach));
    }
    if (shape.use == Shape::Use::clip) {
        clip_ = bounds;
    } else {
        if (!clip_.empty()) bounds = bounds.intersection(clip_);
        if (bounds.empty()) return;
        bounds_ = bounds_.united(bounds);
    }
    mix_into(hash_, shape);
    shapes_.push_back(std::move(shape));
}

Artwork Sketch::finish() && {
    return {std::make_shared<const std::vector<Shape>>(std::move(shapes_)), bounds_, hash_};
}

}  // namespace hanoi
