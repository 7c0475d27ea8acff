#include "crew/puppets.h"

#include <cmath>

namespace hanoi {
namespace {

// A robe is drawn anew for each of these steps.
constexpr double lean_step = 0.07;
constexpr double sit_step = 0.125;

/// Enough for all who are about at one time.
constexpr std::size_t most_parts = 400;

/// A point of the upper body, given from the hip. It goes in the robe's steps, to stay on the robe.
Point on_body(const Stance& stance, Point from_hip) {
    const Point hip = hip_of(std::round(stance.sit / sit_step) * sit_step) - Point{0, stance.hop};
    return Sketch::Transform{hip, 1, std::round(stance.lean / lean_step) * lean_step}.apply(
        from_hip);
}

/// An elbow or a knee: it gives way in one direction as the limb's ends come closer.
Point joint_of(Point root, Point end, double length, Point way) {
    const Point span = end - root;
    const double slack =
        std::sqrt(std::max(0.0, length * length - span.x * span.x - span.y * span.y)) / 2;
    return between(root, end, 0.5) + way * slack;
}

double side_of(std::size_t limb) {
    return limb == 0 ? -1 : 1;
}

}  // namespace

template <typename Draw>
const Artwork& Puppets::kept(const Key& key, Draw draw) {
    if (const auto part = parts_.find(key); part != parts_.end()) return part->second;
    if (parts_.size() >= most_parts) parts_.clear();
    return parts_.emplace(key, prop(draw)).first->second;
}

Point Puppets::hand_of(const Actor& actor, std::size_t hand) const {
    return on_whole_pixels(actor.at) +
           (actor.stance.hands.at(hand) - Point{0, actor.stance.hop}) * unit_;
}

Point Puppets::head_of(const Actor& actor) const {
    const double droop = actor.stance.face == Expression::asleep ? 3 : 0;
    return on_whole_pixels(actor.at) +
           on_whole_pixels(on_body(actor.stance, {0, droop - 46}) * unit_);
}

void Puppets::add_arm(Layer& layer, const Costume& costume, const Actor& actor,
                      std::size_t arm) const {
    const Stance& stance = actor.stance;
    const double front = side_of(arm) * (1 - 0.75 * std::abs(stance.turn));
    const Point shoulder = on_whole_pixels(actor.at) + on_body(stance, {12 * front, -28}) * unit_;
    const Point hand = hand_of(actor, arm);
    const Point elbow = joint_of(shoulder, hand, (28 - 5 * stance.sit) * unit_,
                                 {0.7 * front - 0.5 * stance.turn, 0.6});
    const Colour sleeve =
        arm == 0 ? mix(costume.cloth, white, 0.14) : mix(costume.cloth, black, 0.06);
    layer.add_cord(shoulder, elbow, 9 * unit_, sleeve);
    layer.add_cord(elbow, between(elbow, hand, 0.72), 8.6 * unit_, sleeve);
    layer.add_cord(hand, hand, 7.4 * unit_, skin_of(costume));
}

void Puppets::add_legs(Layer& layer, const Costume& costume, const Actor& actor) const {
    const Stance& stance = actor.stance;
    const auto placed = [&](Point point) { return on_whole_pixels(actor.at) + point * unit_; };
    for (std::size_t leg = 0; leg < 2; ++leg) {
        const double front = side_of(leg) * (1 - std::abs(stance.turn));
        const Point hip = on_body(stance, {6 * front, -2});
        const Point ankle = stance.feet.at(leg) - Point{0, 3};
        const Point knee = joint_of(hip, ankle, 27, {0.9 * stance.turn + 0.4 * front, 0});
        const bool has_trousers = costume.headwear == Headwear::cap;
        const Colour hose =
            mix(has_trousers ? Colour{96, 132, 200} : costume.cloth, black, leg == 0 ? 0.3 : 0.42);
        if (has_trousers) layer.add_cord(placed(hip), placed(knee), 10 * unit_, hose);
        layer.add_cord(placed(knee), placed(ankle - Point{0, 1}), 7.5 * unit_, hose);
        layer.add_cord(placed(ankle), placed(ankle + Point{6 * stance.turn + 3 * front, 0.4}),
                       5.6 * unit_, skin_of(costume));
    }
}

void Puppets::add(Layer& layer, Costume costume, const Actor& actor) {
    costume.cloth = costume.shaded(costume.cloth);
    const Stance& stance = actor.stance;
    const int sit = rounded(stance.sit / sit_step);
    const int lean = rounded(stance.lean / lean_step);
    const int turn = rounded(2 * stance.turn);
    const auto add_arms = [&](bool behind) {
        for (const std::size_t arm : {1U, 0U}) {
            const bool is_hidden =
                stance.face == Expression::turned_away || side_of(arm) * turn > 1;
            if (is_hidden == behind) add_arm(layer, costume, actor, arm);
        }
    };

    add_arms(true);
    if (stance.sit < 0.8) add_legs(layer, costume, actor);
    layer.add(kept({Part::robe, costume, sit, lean},
                   [&](Sketch& sketch) {
                       sketch_robe(sketch, costume, sit * sit_step, lean * lean_step);
                   }),
              on_whole_pixels(actor.at) - Point{0, std::round(stance.hop * unit_)});
    add_arms(false);
    layer.add(
        kept({Part::head, costume, static_cast<int>(stance.face), turn},
             [&](Sketch& sketch) { sketch_head(sketch, costume, stance.face, turn / 2.0, ink_); }),
        head_of(actor));
    if (stance.has_book)
        layer.add(kept({Part::book, costume, 0, 0},
                       [&](Sketch& sketch) { sketch_book(sketch, costume); }),
                  on_whole_pixels(between(hand_of(actor, 0), hand_of(actor, 1), 0.5)));
}

}  // namespace hanoi
