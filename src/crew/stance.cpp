#include "crew/stance.h"

#include <numbers>

#include "frame/frame.h"

namespace hanoi {
namespace {

constexpr double whole_turn = 2 * std::numbers::pi;
constexpr Seconds gathering{0.35};

/// One hand or foot in a cycle from 0 to 1: it holds on while it goes from 1 to -1, and comes back
/// in an arc of height 1.
Point stride_at(double cycle, double holding) {
    cycle -= std::floor(cycle);
    if (cycle < holding) return {1 - 2 * cycle / holding, 0};
    const double swing = (cycle - holding) / (1 - holding);
    return {2 * eased(swing) - 1, std::sin(std::numbers::pi * swing)};
}

/// Seen from behind. `height` grows upwards.
Stance climbing(double height) {
    const double cycle = height / (2 * rung_spacing);
    const auto limb = [&](double x, double y, double lag) {
        const Point grip = stride_at(cycle + lag, 0.5);
        return Point{x * (1 + 0.2 * grip.y), y - grip.x * rung_spacing / 2};
    };
    return {.hands = {limb(-20, -72, 0), limb(20, -72, 0.5)},
            .feet = {limb(-8, -4, 0.5), limb(8, -4, 0)},
            .face = Expression::turned_away};
}

}  // namespace

Stance blend(const Stance& from, const Stance& to, double share) {
    Stance stance = share < 0.5 ? from : to;
    for (double Stance::*const part : {&Stance::sit, &Stance::lean, &Stance::turn, &Stance::hop})
        stance.*part = std::lerp(from.*part, to.*part, share);
    for (std::size_t i = 0; i < 2; ++i) {
        stance.hands.at(i) = between(from.hands.at(i), to.hands.at(i), share);
        stance.feet.at(i) = between(from.feet.at(i), to.feet.at(i), share);
    }
    return stance;
}

Stance seated(Expression face) {
    const Point hand = face == Expression::reading ? Point{12, -15}
                       : face == Expression::shut  ? Point{17, -12}
                                                   : Point{3.5, -14};
    return {.sit = 1,
            .hands = {Point{-hand.x, hand.y}, hand},
            .face = face,
            .has_book = face == Expression::reading};
}

Stance hauling(double side, double pulls) {
    const auto hand = [&](double lag) {
        const Point grip = stride_at(pulls + lag, 0.5);
        return Point{side * (15 + 7 * grip.x), -41 + 7 * grip.x - 5 * grip.y};
    };
    return {.lean = side * (-0.13 + 0.1 * std::cos(2 * whole_turn * pulls)),
            .turn = side,
            .hop = -2,
            .hands = {hand(side > 0 ? 0.5 : 0), hand(side > 0 ? 0 : 0.5)},
            .feet = {Point{-13 + 4 * side, 0}, Point{13 + 4 * side, 0}}};
}

Stance striding(double side, double done, double length, Seconds time) {
    const double step = std::clamp(length / time.count() / 4.6, 24.0, 120.0);
    const double haste = eased((step - 30) / 45);
    const double reach = std::min(step / 2, 22.0);
    const double cycle = done / (2 * step) + 0.25;
    Stance stance{.lean = side * (0.05 + 0.24 * haste),
                  .turn = side,
                  .hop = (1 + 3 * haste) * (1 - std::cos(2 * whole_turn * (cycle - 0.1 * haste)))};
    for (std::size_t i = 0; i < 2; ++i) {
        const double phase = cycle + 0.5 * static_cast<double>(i);
        const Point foot = stride_at(phase, reach / step);
        stance.feet.at(i) = {side * reach * foot.x, -(5 + 12 * haste) * foot.y};
        stance.hands.at(i) = {
            side * (3 + 8 * haste - (10 + 6 * haste) * std::cos(whole_turn * phase)),
            -29 - 11 * haste};
    }
    return stance;
}

Sequence& Sequence::take(const Stance& stance, Seconds length) {
    if (left_ > Seconds{}) actor_.stance = blend(actor_.stance, stance, eased(left_ / length));
    left_ -= length;
    return *this;
}

/// He gathers speed, keeps it, and comes to a stand.
template <typename Gait>
Sequence& Sequence::travel(Point to, Seconds length, Gait gait) {
    const Seconds time = std::min(left_, length);
    left_ -= length;
    if (time <= Seconds{} || to == actor_.at) return *this;
    const Seconds ramp = std::min(gathering, length / 2);
    const double started = std::min(1.0, time / ramp);
    const double stopped = std::max(0.0, 1 - (length - time) / ramp);
    const double share =
        (time - ramp * (started - started * started / 2 + stopped * stopped / 2)) / (length - ramp);
    const double distance = std::hypot(to.x - actor_.at.x, to.y - actor_.at.y) / unit_;
    const Stance moving = gait(share * distance, distance);
    actor_ = {between(actor_.at, to, share),
              blend(blend(actor_.stance, moving, eased(started)), {}, eased(stopped))};
    return *this;
}

Sequence& Sequence::walk(Point to, Seconds length) {
    const double side = towards(actor_.at.x, to.x);
    return travel(to, length,
                  [&](double done, double all) { return striding(side, done, all, length); });
}

Sequence& Sequence::climb(double to_y, Seconds length) {
    const double up = to_y < actor_.at.y ? 1 : -1;
    return travel({actor_.at.x, to_y}, length,
                  [&](double done, double /*all*/) { return climbing(up * done); });
}

}  // namespace hanoi
