#include "frame/look.h"

#include "frame/frame.h"

namespace hanoi {
namespace {

Rect around(double left, double top, double right, double bottom) {
    return Rect::between(rounded_down(left), rounded_down(top), rounded_up(right),
                         rounded_up(bottom));
}

Rect extent_of(const Text& text) {
    const double em = text.font.size;
    return around(-0.1 * em, -1.1 * em, text.width + 0.1 * em, 0.32 * em);
}

Rect extent_of(const Box& box) {
    return Rect::of(box.size);
}

Rect extent_of(const Glow& glow) {
    return Rect::between(-glow.radii.width, -glow.radii.height, glow.radii.width,
                         glow.radii.height);
}

Rect extent_of(const Cylinder& cylinder) {
    const double margin = cylinder.outline ? 4 : 1;
    const double across = cylinder.radius + margin;
    const double deep = cylinder.radius * foreshortening + margin;
    return around(-across, -deep, across, cylinder.thickness + deep);
}

Rect extent_of(const Rod& rod) {
    return around(-rod.radius, -rod.height - 1, rod.radius, rod.hole * foreshortening + 1);
}

Rect extent_of(const Placard& placard) {
    const double margin = placard.size.width * 0.1;  // for the shadow
    const double across = placard.size.width / 2.0 + margin;
    const double high = placard.size.height / 2.0 + margin + std::abs(placard.lean) * across;
    return around(-across, -high, across, high);
}

Rect extent_of(const Stroke& stroke) {
    const double reach = stroke.width / 2 + 1;
    Rect result;
    for (const auto& path : stroke.paths) {
        for (const auto [x, y] : path) {
            result = result.united(around(x - reach, y - reach, x + reach, y + reach));
        }
    }
    return result;
}

Rect extent_of(const Cord& cord) {
    const double reach = std::max(1.0, cord.width) / 2 + 0.5;
    const auto [x, y] = cord.end;
    return around(std::min(0.0, x) - reach, std::min(0.0, y) - reach, std::max(0.0, x) + reach,
                  std::max(0.0, y) + reach);
}

Rect extent_of(const Picture& picture) {
    return Rect::of(picture.size);
}

Rect extent_of(const Artwork& artwork) {
    return artwork.bounds;
}

Point on_finest_step(Point point) {
    return {std::round(point.x / finest_step) * finest_step,
            std::round(point.y / finest_step) * finest_step};
}

}  // namespace

Rect extent(const Look& look) {
    return std::visit([](const auto& shape) { return extent_of(shape); }, look);
}

void Layer::add(Look look, Point at, double opacity, std::optional<Rect> clip) {
    at = on_finest_step(at);
    opacity = std::round(std::clamp(opacity, 0.0, 1.0) * 255) / 255;

    // Between two pixels a look touches both.
    const Rect own = extent(look);
    Rect bounds = own.moved({rounded_down(at.x), rounded_down(at.y)})
                      .united(own.moved({rounded_up(at.x), rounded_up(at.y)}));
    if (clip) bounds = bounds.intersection(*clip);
    if (bounds.empty() || opacity == 0) return;

    bounds_ = bounds_.united(bounds);
    items_.push_back({bounds, at, opacity, std::move(look)});
}

void Layer::add_cord(Point from, Point to, double width, Colour colour, double opacity) {
    const Cord cord{on_finest_step(to - from), width, colour};
    // A long slanting one goes in pieces, or it would damage the whole rectangle that it crosses.
    const int pieces = rounded_down(std::sqrt(std::abs(cord.end.x * cord.end.y) / 4000));
    if (pieces < 2) return add(cord, from, opacity);
    const Rect whole = extent(cord).moved({rounded(from.x), rounded(from.y)}).inset(-1);
    const double reach = width / 2 + 2;
    const auto x_at = [&](double y) {
        return from.x + cord.end.x * std::clamp((y - from.y) / cord.end.y, 0.0, 1.0);
    };
    for (int piece = 0; piece < pieces; ++piece) {
        const int top = whole.y + whole.height * piece / pieces;
        const int bottom = whole.y + whole.height * (piece + 1) / pieces;
        const auto [left, right] = std::minmax({x_at(top - reach), x_at(bottom + reach)});
        add(cord, from, opacity, around(left - reach, top, right + reach, bottom));
    }
}

}  // namespace hanoi
