#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstdint>

namespace hanoi {

// Everything is in device pixels, with y growing downwards.

struct Point {
    double x = 0;
    double y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator*(double factor) const { return {x * factor, y * factor}; }

    auto operator<=>(const Point&) const = default;
};

constexpr Point between(Point from, Point to, double share) {
    return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
}

/// A sprite between pixels costs more to paint, and is a little blurred.
inline Point on_whole_pixels(Point point) {
    return {std::round(point.x), std::round(point.y)};
}

/// A displacement by whole pixels.
struct Offset {
    int x = 0;
    int y = 0;

    bool operator==(const Offset&) const = default;
};

struct Size {
    int width = 0;
    int height = 0;

    auto operator<=>(const Size&) const = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static constexpr Rect between(int left, int top, int right, int bottom) {
        return {left, top, std::max(0, right - left), std::max(0, bottom - top)};
    }
    static constexpr Rect of(Size size) { return {0, 0, size.width, size.height}; }

    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr int centre_x() const { return x + width / 2; }
    constexpr int centre_y() const { return y + height / 2; }
    constexpr Size size() const { return {width, height}; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr std::int64_t area() const { return std::int64_t{width} * height; }

    constexpr Rect moved(Offset by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr Rect inset(int by_x, int by_y) const {
        return between(x + by_x, y + by_y, right() - by_x, bottom() - by_y);
    }
    constexpr Rect inset(int by) const { return inset(by, by); }

    // Each is the middle part, if there is more than that.
    constexpr Rect no_wider_than(int most) const { return inset(std::max(0, width - most) / 2, 0); }
    constexpr Rect no_taller_than(int most) const {
        return inset(0, std::max(0, height - most) / 2);
    }

    constexpr Rect intersection(const Rect& other) const {
        return between(std::max(x, other.x), std::max(y, other.y), std::min(right(), other.right()),
                       std::min(bottom(), other.bottom()));
    }
    constexpr bool contains(Offset point) const { return touches({point.x, point.y, 1, 1}); }
    constexpr bool touches(const Rect& other) const { return !intersection(other).empty(); }

    /// The smallest rectangle around both.
    constexpr Rect united(const Rect& other) const {
        if (empty()) return other;
        if (other.empty()) return *this;
        return between(std::min(x, other.x), std::min(y, other.y), std::max(right(), other.right()),
                       std::max(bottom(), other.bottom()));
    }

    /// Cuts a strip off this rectangle and returns the strip.
    constexpr Rect take_top(int strip) {
        strip = std::min(strip, height);
        y += strip;
        height -= strip;
        return {x, y - strip, width, strip};
    }
    constexpr Rect take_bottom(int strip) {
        strip = std::min(strip, height);
        height -= strip;
        return {x, bottom(), width, strip};
    }
    constexpr Rect take_left(int strip) {
        strip = std::min(strip, width);
        x += strip;
        width -= strip;
        return {x - strip, y, strip, height};
    }
    constexpr Rect take_right(int strip) {
        strip = std::min(strip, width);
        width -= strip;
        return {right(), y, strip, height};
    }

    bool operator==(const Rect&) const = default;
};

inline int rounded(double value) {
    return static_cast<int>(std::lround(value));
}

inline int rounded_up(double value) {
    return static_cast<int>(std::ceil(value));
}

inline int rounded_down(double value) {
    return static_cast<int>(std::floor(value));
}

constexpr Point pixel(int x, int y) {
    return {static_cast<double>(x), static_cast<double>(y)};
}

/// How far a picture is turned clockwise on its way to the screen.
enum class Turn { none, quarter, half, three_quarters };

constexpr Turn opposite(Turn turn) {
    return static_cast<Turn>((4 - static_cast<int>(turn)) % 4);
}

constexpr Size turned(Size size, Turn turn) {
    return turn == Turn::none || turn == Turn::half ? size : Size{size.height, size.width};
}

/// Where a pixel of a picture of that size goes.
constexpr Offset turned(Offset pixel, Size size, Turn turn) {
    switch (turn) {
        case Turn::quarter: return {size.height - 1 - pixel.y, pixel.x};
        case Turn::half: return {size.width - 1 - pixel.x, size.height - 1 - pixel.y};
        case Turn::three_quarters: return {pixel.y, size.width - 1 - pixel.x};
        default: return pixel;
    }
}

constexpr Rect turned(const Rect& rect, Size size, Turn turn) {
    const Offset first = turned(Offset{rect.x, rect.y}, size, turn);
    const Offset last = turned(Offset{rect.right() - 1, rect.bottom() - 1}, size, turn);
    return Rect{first.x, first.y, 1, 1}.united({last.x, last.y, 1, 1});
}

}  // namespace hanoi
