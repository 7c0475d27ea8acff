// A hot-air balloon drifts past.

#include "crew/interlude.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

void play_balloon(const Performance& show) {
    show.put_outside(show.puppets.prop([](Sketch& sketch) {
        const auto envelope = [](double half) {
            return Path{}
                .move({-half / 4, 20})
                .curve({-half * 2, -14}, {-half * 0.6, -30}, {0, -30})
                .curve({half * 0.6, -30}, {half * 2, -14}, {half / 4, 20})
                .close();
        };
        sketch.stroke(Path{}.move({-5, 19}).line({-3, 28}).move({5, 19}).line({3, 28}),
                      Colour{70, 56, 50}, 1);
        sketch.fill(Path{}.rectangle({-4.5, 27}, {4.5, 34}, 1.5), Colour{140, 98, 58});
        sketch.fill(envelope(22), Colour{214, 76, 66});
        sketch.fill(envelope(14), Colour{240, 220, 170});
        sketch.fill(envelope(5), Colour{214, 76, 66});
        sketch.fill(envelope(22), Paint::horizontal(-22, 24, {{0.3, black, 0}, {1, black, 0.35}}));
    }),
                     show.in_the_sky(show.time / show.length, 0.62 + 0.08 * show.wave(50s)));
}

}  // namespace

Interlude balloon_interlude() {
    return {Interlude::Setting::aloft, 70s,
            [](const Occasion& now) { return now.is_fine_day() ? 0.4 : 0; }, play_balloon};
}

}  // namespace hanoi
