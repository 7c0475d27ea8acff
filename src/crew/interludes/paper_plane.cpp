// A paper plane swoops through the hall.

#include "crew/interlude.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

void play_paper_plane(const Performance& show) {
    const Staging& staging = show.staging;
    const double along = show.time / show.length;
    const double height = staging.lane - staging.deck;
    const Point at{std::lerp(staging.left, staging.right, along),
                   staging.deck + height * (0.16 + 0.24 * along + 0.07 * show.wave(4s))};
    const double dive = std::round(8 * show.wave(4s, -0.25)) / 20 + 0.1;
    show.put(show.back, at, [&](Sketch& sketch) {
        sketch.place({{}, show.unit(), dive});
        sketch.fill(Path{}.move({22, 0}).line({-14, 1}).line({-16, 9}).close(),
                    Colour{160, 166, 180});
        const Path wing = Path{}.move({22, 0}).line({-22, -10}).line({-14, 2}).close();
        sketch.stroke(wing, {black, 0.45}, 2);
        sketch.fill(wing, Colour{236, 236, 230});
    });
}

}  // namespace

Interlude paper_plane_interlude() {
    return {Interlude::Setting::aloft, 14s, [](const Occasion& /*any*/) { return 0.3; },
            play_paper_plane};
}

}  // namespace hanoi
