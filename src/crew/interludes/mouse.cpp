// A mouse darts along the candles, mostly by night.

#include "crew/interlude.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

void play_mouse(const Performance& show) {
    constexpr double dashes = 7;
    constexpr Colour fur{176, 168, 166};
    const Staging& staging = show.staging;
    const double dash = show.time / show.length * dashes;
    const double along = (std::floor(dash) + eased((dash - std::floor(dash)) / 0.55)) / dashes;
    const Point at{std::lerp(staging.right, staging.left, along),
                   staging.seats.front().y + 46 * show.unit()};
    show.front.add_cord(at + Point{10, -4} * show.unit(),
                        at + Point{30, -6 + 3 * show.wave(700ms)} * show.unit(), 1.6 * show.unit(),
                        {214, 150, 150});
    show.put(show.front, at, [&](Sketch& sketch) {
        sketch.fill(Path{}.move({-18, -2}).curve({-8, -14}, {12, -19}, {13, -1}).close(),
                    Paint::vertical(-14, 0, {{0, fur}, {1, mix(fur, black, 0.35)}}));
        sketch.fill(Path{}.circle({-6, -12}, 4).circle({-18, -2.5}, 1.5), Colour{226, 170, 170});
        sketch.fill(Path{}.circle({-11, -5.5}, 1.1), black);
    });
}

}  // namespace

Interlude mouse_interlude() {
    return {Interlude::Setting::floor, 22s,
            [](const Occasion& now) { return now.sky.is_day() ? 0.6 : 2; }, play_mouse};
}

}  // namespace hanoi
