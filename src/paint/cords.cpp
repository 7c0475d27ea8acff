// A cord goes straight onto the screen, four pixels at a time. Each pixel is worked out from its
// own place alone, so it comes out the same whatever the area.

#include <algorithm>
#include <cmath>
#include <cstring>

#include "paint/compositor.h"

namespace hanoi {
namespace {

constexpr int lanes = 4;
using Floats [[gnu::vector_size(4 * lanes)]] = float;
using Words [[gnu::vector_size(4 * lanes)]] = std::int32_t;
using HalfWords [[gnu::vector_size(4 * lanes)]] = std::uint16_t;

Floats all(double value) {
    return Floats{} + static_cast<float>(value);
}

Floats at_most(Floats values, Floats limit) {
    return values < limit ? values : limit;
}

Floats not_negative(Floats values) {
    return values > 0 ? values : Floats{};
}

/// The shares are in 256ths, and together at most 256. Every second channel goes at once.
Words blended(Words pixels, Words kept, Words colour, Words added) {
    const auto halves = [](Words words) { return __builtin_bit_cast(HalfWords, words); };
    const auto weighed = [&](HalfWords below, HalfWords above) {
        return (below * halves(kept | kept << 16) + above * halves(added | added << 16)) >> 8;
    };
    const HalfWords even = weighed(halves(pixels) & 0xff, halves(colour) & 0xff);
    const HalfWords odd = weighed(halves(pixels) >> 8, halves(colour) >> 8);
    return (pixels & ~0xffffff) | __builtin_bit_cast(Words, even | odd << 8);
}

}  // namespace

void paint_cord(const Cord& cord, Point origin, double opacity, const Rect& area,
                const PixelView& target) {
    // The unit of length is the cord's reach from its axis.
    const double reach = std::max(1.0, cord.width) / 2 + 0.5;
    const double length = std::sqrt(cord.end.x * cord.end.x + cord.end.y * cord.end.y);
    const Point way = length > 0 ? cord.end * (1 / length) : Point{0, 1};
    const Floats step_x = all(way.x / reach);
    const Floats step_y = all(way.y / reach);
    const Floats end = all(length / reach);

    // The edge is a pixel wide, and the light comes from the upper left, as on the disks.
    const Floats strength = all(256 * opacity * std::min(1.0, cord.width));
    const Floats edge = strength * all(reach * reach / (2 * reach - 1));
    const Floats shadow_side = all(0.14 * (way.y - way.x));
    const Words colour =
        Words{} + (cord.colour.red * 0x10000 + cord.colour.green * 0x100 + cord.colour.blue);

    const double slope = way.x / (way.y == 0 ? 1e-6 : way.y);
    const double half_span = reach / std::max(1e-6, std::abs(way.y));
    const auto in_area = [&](double x) {
        return static_cast<int>(std::clamp<double>(x, area.x, area.right()));
    };
    const Floats past_area = all(area.right() - origin.x);
    for (int y = area.y; y < area.bottom(); ++y) {
        const double down = y + 0.5 - origin.y;
        const int left = in_area(origin.x + down * slope - half_span);
        const int right = in_area(origin.x + down * slope + half_span + 1);
        // Origins lie on eighths of a pixel, so these sums are exact.
        Floats sideways = all(left - origin.x) + Floats{0.5, 1.5, 2.5, 3.5};
        for (int x = left; x < right; x += lanes, sideways += lanes) {
            const Floats along = sideways * step_x + all(down) * step_y;
            const Floats across = sideways * step_y - all(down) * step_x;
            const Floats past = along - at_most(not_negative(along), end);
            const Floats square = at_most(past * past + across * across, all(1));
            const Floats cover =
                sideways < past_area ? at_most((1 - square) * edge, strength) : Floats{};
            const Floats light = at_most(1 - square / 4 - shadow_side * across, all(1));
            const auto blend = [&](int count) {
                Words pixels{};
                std::memcpy(&pixels, target.row(y) + x, 4 * static_cast<std::size_t>(count));
                pixels = blended(pixels, 256 - __builtin_convertvector(cover, Words), colour,
                                 __builtin_convertvector(cover * light, Words));
                std::memcpy(target.row(y) + x, &pixels, 4 * static_cast<std::size_t>(count));
            };
            // With a constant count the copies are single instructions.
            x + lanes <= target.size.width ? blend(lanes) : blend(target.size.width - x);
        }
    }
}

}  // namespace hanoi
