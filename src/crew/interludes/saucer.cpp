// Very rarely, something else looks in at the middle window.

#include "crew/interlude.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

void play_saucer(const Performance& show) {
    const double across =
        0.44 * show.ramp(0s, 5s) + 0.12 * show.ramp(8s, 10s) + 0.44 * show.ramp(14s, 16s);
    show.put_outside(show.puppets.prop([&](Sketch& sketch) {
        sketch.fill(Path{}.ellipse({0, -5}, 11, 11), {Colour{170, 240, 230}, 0.6});
        sketch.fill(Path{}.circle({0, -8}, 4.5), Colour{110, 210, 100});
        sketch.fill(Path{}.circle({-1.8, -8.5}, 1.1).circle({1.8, -8.5}, 1.1), black);
        sketch.fill(Path{}.ellipse({0, 2}, 28, 7),
                    Paint::vertical(-5, 9, {{0, {200, 206, 220}}, {1, {84, 92, 116}}}));
        for (int lamp = 0; lamp < 5; ++lamp)
            sketch.fill(
                Path{}.circle({9.0 * (lamp - 2), 3}, 1.9),
                {Colour{255, 214, 90}, lamp == rounded_down(show.time / 400ms) % 5 ? 1 : 0.35});
    }),
                     show.in_the_sky(across, 0.7 + 0.02 * show.wave(2s)));
}

}  // namespace

Interlude saucer_interlude() {
    return {Interlude::Setting::aloft, 16s,
            [](const Occasion& now) { return now.sky.stars > 0.3 ? 0.04 : 0; }, play_saucer};
}

}  // namespace hanoi
