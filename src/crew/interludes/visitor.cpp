// A visitor offers the monks a bun, sees the sign, and eats it himself.

#include "crew/interlude.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

void play_visitor(const Performance& show) {
    const double unit = show.unit();
    const Point door{show.staging.left, show.staging.lane};
    const Point sign = show.hall.towers().sign_place();
    const Stance offering{.lean = -0.28,
                          .turn = -1,
                          .hands = {Point{-38, -52}, Point{-2, -32}},
                          .face = Expression::glad};
    const Stance caught{
        .lean = -0.07, .hands = {Point{-24, -66}, Point{22, -66}}, .face = Expression::startled};
    const Stance eating{.hands = {Point{-7, -60}, Point{14, -30}}, .face = Expression::glad};
    const Actor guest = Sequence{{door}, unit, show.time}
                            .walk({sign.x - 20 * unit, door.y}, 8s)
                            .take(offering, 1s)
                            .wait(4s)
                            .take(caught, 500ms)
                            .wait(3s)
                            .take(eating, 1500ms)
                            .wait(6s)
                            .walk(door, 9s)
                            .actor();
    show.back.add(Glow{{rounded(120 * unit), rounded(64 * unit)}, show.theme.alarm, 0.5}, sign,
                  0.8 * (show.ramp(12s, 13s) - show.ramp(17s, 19s)));
    show.puppets.add(show.floor, {45, {224, 72, 60}, Headwear::cap}, guest);
    const double size = 1 - std::floor(std::clamp((show.time - 18s) / 6s, 0.0, 1.0) * 4) / 4;
    show.put(show.floor, show.puppets.hand_of(guest, 0), [&](Sketch& sketch) {
        sketch.stroke(Path{}.ellipse({0, -7}, 7 * size, 5.5 * size), Colour{214, 156, 84},
                      7 * size);
        sketch.stroke(Path{}.ellipse({0, -8}, 7 * size, 5 * size), Colour{250, 160, 196},
                      4.4 * size);
    });
}

}  // namespace

Interlude visitor_interlude() {
    return {Interlude::Setting::floor, 34s,
            [](const Occasion& now) {
                return now.has_sign && now.hour() >= 9 && now.hour() < 21 ? 0.8 : 0;
            },
            play_visitor};
}

}  // namespace hanoi
