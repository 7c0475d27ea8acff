// A cat walks in along the railing, sits for a while, and goes back.

#include "crew/interlude.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

void play_cat(const Performance& show) {
    constexpr Colour fur{226, 146, 66};
    const Staging& staging = show.staging;
    const double unit = show.unit();
    const bool from_left = show.seed % 2 == 0;
    const double out = from_left ? staging.left : staging.right;
    const double stop = (from_left ? staging.posts.front() : staging.posts.back()) +
                        (from_left ? 0.5 : -0.5) * staging.post_spacing;
    const double way = std::clamp(std::min(show.time, show.length - show.time) / 12s, 0.0, 1.0);
    const double side = from_left == (show.time < 26s) ? 1 : -1;
    const double sit = show.ramp(12s, 13s) - show.ramp(27s, 28s);
    const Point paws =
        on_whole_pixels({std::lerp(out, stop, way), staging.deck - (railing_height + 3) * unit});
    const auto at = [&](Point walking, Point sitting) {
        const Point point = between(walking, sitting, sit);
        return paws + Point{side * point.x, point.y} * unit;
    };

    Point tail = at({-17, -21}, {-5, -3});
    for (int joint = 1; joint <= 5; ++joint) {
        const double sway = show.wave(2600ms, joint * 0.07) * joint * joint * 0.4;
        const Point next = at({-19 - joint * 1.6 + sway / 2, -21.0 - joint * 4.6},
                              {-6 + sway, -3.0 + joint * 5.5});
        show.back.add_cord(std::exchange(tail, next), next, 4.4 * unit, fur);
    }
    for (const auto& [x, lag] : {std::pair{-13.0, 0.5}, {11.0, 0.75}, {-12.0, 0.0}, {12.0, 0.25}}) {
        const Point paw{x + 7 * show.wave(550ms, lag),
                        -2 - std::max(0.0, 3 * show.wave(550ms, lag - 0.25))};
        show.back.add_cord(at({x, -16}, {x / 3, -10}), at(paw, {x / 3 + 2 * lag, -2}), 5 * unit,
                           mix(fur, black, 0.35 * lag));
    }
    show.back.add_cord(at({-11, -19}, {0, -11}), at({10, -19}, {0, -17}), (15 + 7 * sit) * unit,
                       fur);
    show.put(show.back, at({21, -26}, {0, -32}), [&](Sketch& sketch) {
        for (const double ear : {-1.0, 1.0})
            sketch.fill(Path{}.move({ear * 9, -2}).line({ear * 8.5, -14}).line({ear, -7}).close(),
                        mix(fur, black, 0.15));
        sketch.fill(Path{}.ellipse({}, 10, 8.5), fur);
        sketch.fill(Path{}.ellipse({0, 4}, 4.5, 3.2), Colour{246, 228, 200});
        sketch.fill(Path{}.ellipse({-4, -1}, 1.3, 2).ellipse({4, -1}, 1.3, 2).circle({0, 2.6}, 1.1),
                    Colour{44, 28, 30});
    });
}

}  // namespace

Interlude cat_interlude() {
    return {Interlude::Setting::aloft, 40s, [](const Occasion& /*any*/) { return 3.0; }, play_cat};
}

}  // namespace hanoi
