#include <algorithm>
#include <cmath>
#include <utility>

#include "towers/solid_towers.h"

namespace hanoi {
namespace {

/// `tail` is how far it reaches beyond the disk, either sideways or straight up or down.
Artwork streak(const Cylinder& disk, Point tail) {
    const auto fading = [&](Point from, Point to, double opacity) {
        return Paint{
            from,
            to,
            {{0, disk.colour, opacity}, {0.4, disk.colour, opacity * 0.4}, {1, disk.colour, 0}}};
    };
    const double radius = disk.radius;
    Sketch sketch;
    if (tail.x == 0) {
        const double start = tail.y > 0 ? disk.thickness : 0;
        const double end = start + tail.y;
        sketch.fill(Path{}
                        .move({-radius, start})
                        .line({-radius * 0.85, end})
                        .line({radius * 0.85, end})
                        .line({radius, start})
                        .close(),
                    fading({0, start}, {0, end}, 0.3));
    } else {
        const double start = std::copysign(radius / 2, tail.x);
        const double end = tail.x + 2 * start;
        const double top = -radius * foreshortening * 0.8;
        const double bottom = disk.thickness - top;
        const double middle = tail.y + disk.thickness / 2;
        sketch.fill(Path{}
                        .move({start, top})
                        .bend({end * 0.6, top + tail.y * 0.3}, {end, middle - disk.thickness / 5})
                        .line({end, middle + disk.thickness / 5})
                        .bend({end * 0.6, bottom + tail.y * 0.3}, {start, bottom})
                        .close(),
                    fading({start, 0}, {end, 0}, 0.5));
    }
    return std::move(sketch).finish();
}

}  // namespace

void Streaks::add(Layer& layer, const Cylinder& disk, Point at, Point earlier) {
    const double across = earlier.x - at.x;
    const double down = earlier.y - at.y;
    const bool sideways = std::abs(across) >= std::abs(down);
    const double step = std::max(4.0, std::sqrt(disk.radius) * (sideways ? 4.5 : 2));
    const double length =
        step * std::min(3.0, std::floor(std::abs(sideways ? across : down) / step));
    if (length == 0) return;
    constexpr double slopes = 8;
    const Point tail = sideways
                           ? Point{std::copysign(length, across),
                                   std::round(down / std::abs(across) * slopes) / slopes * length}
                           : Point{0, std::copysign(length, down)};

    if (std::exchange(radius_, disk.radius) != disk.radius) by_tail_.clear();
    auto kept = by_tail_.find(tail);
    if (kept == by_tail_.end()) kept = by_tail_.emplace(tail, streak(disk, tail)).first;
    layer.add(kept->second, on_whole_pixels(at));
}

Artwork mirrored_side(const Cylinder& disk) {
    const double radius = disk.radius;
    const double sag = radius * foreshortening * 4 / 3;
    const double low = disk.thickness;
    Sketch sketch;
    sketch.fill(Path{}
                    .move({-radius, 0})
                    .curve({-radius, sag}, {radius, sag}, {radius, 0})
                    .line({radius, low})
                    .curve({radius, low + sag}, {-radius, low + sag}, {-radius, low})
                    .close(),
                Paint::horizontal(-radius, radius,
                                  {{0, disk.colour, 0.2},
                                   {0.26, mix(disk.colour, white, 0.25), 1},
                                   {0.55, disk.colour, 0.85},
                                   {1, disk.colour, 0.15}}));
    return std::move(sketch).finish();
}

}  // namespace hanoi
