// A drill for the End: a warden carries a painted thunderbolt past, and all put on helmets.

#include "crew/interlude.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

void play_drill(const Performance& show) {
    constexpr Colour yellow{250, 204, 48};
    const double unit = show.unit();
    const auto helmet = [&](Sketch& sketch) {
        sketch.fill(Path{}.move({-18, -8}).curve({-18, -30}, {18, -30}, {18, -8}).close(),
                    Paint::horizontal(-18, 18, {{0.3, yellow}, {1, mix(yellow, black, 0.35)}}));
        sketch.stroke(Path{}.move({-20, -8}).line({20, -8}).move({0, -24}).line({0, -15}),
                      mix(yellow, black, 0.2), 3.4);
    };
    Actor warden = show.passer_by(24s);
    warden.stance.hands[1] = {26, -46 + 5 * show.wave(900ms)};
    warden.stance.face = Expression::startled;
    show.puppets.add(show.floor, {47, {240, 120, 40}, Headwear::none}, warden);
    show.put(show.floor, show.puppets.head_of(warden), helmet);
    show.put(show.floor, show.puppets.hand_of(warden, 1), [&](Sketch& sketch) {
        sketch.stroke(Path{}.move({0, 6}).line({12, -14}), Colour{160, 112, 66}, 2.6);
        const Path bolt = Path{}
                              .move({22, -48})
                              .line({38, -48})
                              .line({28, -33})
                              .line({38, -33})
                              .line({10, -6})
                              .line({19, -26})
                              .line({9, -26})
                              .close();
        sketch.stroke(bolt, Colour{120, 84, 30}, 3);
        sketch.fill(bolt, yellow);
    });
    const Artwork worn = show.puppets.prop(helmet);
    for (const auto& [seat, on] : show.seats_passed_by(warden.at.x + 60 * unit))
        show.front.add(worn, on_whole_pixels(seat - Point{0, (62 - 13 * on) * unit}), on);
}

}  // namespace

Interlude drill_interlude() {
    return {Interlude::Setting::floor, 36s, [](const Occasion& /*any*/) { return 0.08; },
            play_drill};
}

}  // namespace hanoi
