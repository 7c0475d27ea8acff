// A skein of birds flies past.

#include "crew/interlude.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

void play_birds(const Performance& show) {
    const double unit = show.unit();
    const double side = show.seed % 2 == 0 ? 1 : -1;
    const Point leader = show.in_the_sky(0.5 + side * (1.25 * show.time / show.length - 0.55),
                                         0.64 + 0.04 * show.wave(17s));
    for (int bird = 0; bird < 5; ++bird) {
        const int rank = (bird + 1) / 2;
        const Point at =
            leader + Point{-side * rank * 26, rank * (bird % 2 == 0 ? 11.0 : -11.0)} * unit;
        const double beat = std::round(3 * show.wave(800ms, bird * 0.17)) * 1.6;
        show.put_outside(show.puppets.prop([&](Sketch& sketch) {
            sketch.stroke(Path{}
                              .move({-10, beat - 1})
                              .bend({-4, beat / 2 - 5}, {})
                              .bend({4, beat / 2 - 5}, {10, beat - 1}),
                          Colour{236, 238, 240}, 2);
        }),
                         on_whole_pixels(at), 0.9);
    }
}

}  // namespace

Interlude birds_interlude() {
    return {Interlude::Setting::aloft, 26s,
            [](const Occasion& now) { return now.is_fine_day() ? 4 : 0.0; }, play_birds};
}

}  // namespace hanoi
