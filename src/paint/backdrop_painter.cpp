#include "paint/backdrop_painter.h"

#include <array>
#include <cstring>

namespace hanoi {
namespace {

constexpr unsigned levels = 256;
constexpr unsigned side = 4;
constexpr unsigned dithers = side * side;

/// Bayer's matrix. A regular pattern is as invisible as noise, and keeps screenshots small.
constexpr std::array<int, dithers> dither_pattern{0, 8,  2, 10, 12, 4, 14, 6,
                                                  3, 11, 1, 9,  15, 7, 13, 5};

/// A bell curve. The product of one across and one down is a round pool of light.
std::vector<std::uint16_t> bell(int length, double centre, double spread) {
    std::vector<std::uint16_t> light(static_cast<std::size_t>(length));
    for (std::size_t i = 0; i < light.size(); ++i) {
        const double distance = ((static_cast<double>(i) + 0.5) / length - centre) / spread;
        light[i] = static_cast<std::uint16_t>(65535 * std::exp(-distance * distance));
    }
    return light;
}

}  // namespace

void BackdropPainter::mix_shades(const Backdrop& backdrop) {
    backdrop_ = backdrop;
    shades_.clear();
    for (unsigned level = 0; level < levels; ++level) {
        for (const int dither : dither_pattern) {
            const auto channel = [&](double edge, double centre) {
                const double exact = edge + (centre - edge) * level / (levels - 1);
                return static_cast<std::uint32_t>(exact + (dither + 0.5) / dithers);
            };
            const auto [centre, edge] = backdrop;
            shades_.push_back(0xff000000 | channel(edge.red, centre.red) << 16U |
                              channel(edge.green, centre.green) << 8U |
                              channel(edge.blue, centre.blue));
        }
    }
}

void BackdropPainter::spread_light(Size size) {
    size_ = size;
    light_across_ = bell(size.width / int{side} + 1, 0.5, 0.46);
    light_down_ = bell(size.height, 0.56, 0.42);
}

void BackdropPainter::paint(const Backdrop& backdrop, Size screen, const Rect& area,
                            const PixelView& target, Offset corner) {
    if (backdrop_ != backdrop) mix_shades(backdrop);
    if (size_ != screen) spread_light(screen);
    const auto right = static_cast<std::size_t>(area.right());
    for (int y = area.y; y < area.bottom(); ++y) {
        const auto line = static_cast<std::size_t>(y);
        const std::size_t down = light_down_[line];
        // The light changes so slowly that one level serves a whole row of the dither pattern.
        const auto block_at = [&](std::size_t x) {
            const std::size_t level = light_across_[x / side] * down >> 24U;
            return &shades_[level * dithers + line % side * side];
        };
        std::uint32_t* next = target.row(y - corner.y) + (area.x - corner.x);
        auto x = static_cast<std::size_t>(area.x);
        for (; x < right && x % side != 0; ++x) *next++ = block_at(x)[x % side];
        for (; x + side <= right; x += side, next += side)
            std::memcpy(next, block_at(x), side * sizeof *next);
        for (; x < right; ++x) *next++ = block_at(x)[x % side];
    }
}

}  // namespace hanoi
