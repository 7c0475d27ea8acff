#pragma once

#include <array>
#include <chrono>
#include <cstdint>

#include "calendar/instant.h"
#include "frame/geometry.h"

// How a figure holds itself, in units of a hundredth of its height from between its feet. A `side`
// is -1 for the left and 1 for the right.

namespace hanoi {

using Seconds = std::chrono::duration<double>;

inline Seconds in_seconds(Duration time) {
    return Seconds{fraction(time, std::chrono::seconds{1})};
}

/// The side on which one x lies from another.
inline double towards(double from, double to) {
    return to < from ? -1 : 1;
}

/// Only a disk in flight and its monk move in every frame. All else goes in steps, like a cartoon,
/// at a third of the cost. The 0.1 keeps a step's edge off round times, where rounding would flip
/// it.
inline Seconds in_steps(Seconds time) {
    return Seconds{std::floor(time.count() * 20 + 0.1) / 20};
}

enum class Expression : std::uint8_t {
    calm,
    reading,
    shut,
    asleep,
    watching,
    startled,
    glad,
    turned_away
};

struct Stance {
    double sit = 0;   ///< from 0 on his feet to 1 on the floor
    double lean = 0;  ///< clockwise, in radians
    double turn = 0;  ///< towards a side
    double hop = 0;   ///< lifts all but the feet
    std::array<Point, 2> hands{{{-3, -38}, {3, -38}}};
    std::array<Point, 2> feet{{{-7, 0}, {7, 0}}};
    Expression face = Expression::calm;
    bool has_book = false;

    bool operator==(const Stance&) const = default;
};

/// A figure on the screen.
struct Actor {
    Point at;
    Stance stance;

    bool operator==(const Actor&) const = default;
};

Stance blend(const Stance& from, const Stance& to, double share);

/// With a book, in meditation or asleep, as the face says.
Stance seated(Expression face);

/// Hand over hand, with one pull of each for every whole number.
Stance hauling(double side, double pulls);

/// A walk, or a run if it is quick, when `done` of its `length` is behind him. A foot that is on
/// the ground stays where it is.
Stance striding(double side, double done, double length, Seconds time);

/// Ladders have a rung this often.
inline constexpr double rung_spacing = 17;

/// Plays steps one after another, as far as a time. Each begins where the last ended, so nobody
/// jumps.
class Sequence {
public:
    /// `unit` is in pixels.
    Sequence(const Actor& start, double unit, Seconds time)
        : actor_(start), unit_(unit), left_(time) {}

    Sequence& take(const Stance& stance, Seconds length);
    Sequence& wait(Seconds length) { return take(actor_.stance, length); }
    Sequence& walk(Point to, Seconds length);
    Sequence& climb(double to_y, Seconds length);

    const Actor& actor() const { return actor_; }

    /// How long ago the last step ended; negative until it has.
    Seconds overtime() const { return left_; }

private:
    template <typename Gait>
    Sequence& travel(Point to, Seconds length, Gait gait);

    Actor actor_;
    double unit_;
    Seconds left_;
};

}  // namespace hanoi
