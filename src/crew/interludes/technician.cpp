// The air conditioning smokes, and a technician comes down a rope to hit it.

#include "crew/interlude.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

void play_technician(const Performance& show) {
    const Staging& staging = show.staging;
    const double unit = show.unit();
    const Point machine = show.hall.plan()->air_conditioner();
    const Point door{staging.right, staging.deck};
    const Point top{machine.x + show.hall.plan()->spacing * 0.1 + 26 * unit, staging.deck};
    const double depth = machine.y + 70 * unit;
    const auto striking = [](Point hand) {
        return Stance{
            .turn = -1, .hands = {hand, Point{4, -78}}, .feet = {Point{-2, -4}, Point{3, 0}}};
    };
    Sequence way{{door}, unit, show.time};
    way.wait(3s).walk(top, 8s).climb(depth, 3s);
    for (int blow = 0; blow < 6; ++blow)
        way.take(striking({-18, -74}), 900ms).take(striking({-32, -52}), 250ms);
    const Actor worker = way.wait(3s).climb(staging.deck, 3s).wait(1s).walk(door, 8s).actor();

    const double mended = show.ramp(20s, 21s);
    for (int puff = 0; puff < 4; ++puff) {
        const double age = std::fmod(show.time / 2400ms + puff / 4.0, 1);
        const bool is_smoke = show.time - 2400ms * age < 20s;
        show.back.add(Glow{{rounded(20 * unit), rounded(16 * unit)},
                           is_smoke ? Colour{150, 150, 156} : Colour{150, 214, 255}},
                      on_whole_pixels(machine + Point{(puff - 1.5) * 16,
                                                      is_smoke ? -16 - 44 * age : 20 + 60 * age} *
                                                    unit),
                      3 * age * (1 - age) * (show.ramp(0s, 2s) - mended * show.ramp(30s, 34s)));
    }
    const double rope = show.ramp(10s, 11s) - show.ramp(27s, 28s);
    show.back.add_cord(top, {top.x, std::lerp(top.y, depth + 14 * unit, rope)}, 2.6 * unit,
                       {190, 164, 116}, rope);
    show.puppets.add(show.back, {46, {236, 132, 36}, Headwear::cap}, worker);
    show.put(show.back, show.puppets.hand_of(worker, 0), [](Sketch& sketch) {
        sketch.stroke(Path{}
                          .move({2, 3})
                          .line({-7, -10})
                          .move({-14, -11})
                          .curve({-10, -6}, {-1, -11}, {-6, -18}),
                      Colour{200, 208, 220}, 3.4);
    });
}

}  // namespace

Interlude technician_interlude() {
    return {Interlude::Setting::aloft, 38s,
            [](const Occasion& now) { return now.scenery == Scenery::air_conditioned ? 0.15 : 0; },
            play_technician};
}

}  // namespace hanoi
