// Tea is carried along the row, mostly at tea time.

#include "crew/interlude.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

void play_tea(const Performance& show) {
    const Colour china = show.theme.is_light() ? Colour{110, 170, 200} : Colour{226, 232, 236};
    Actor server = show.passer_by(30s);
    server.stance.hands = {Point{16, -50}, Point{28, -52}};
    show.puppets.add(show.floor, {43, {190, 96, 70}}, server);
    show.put(show.floor, show.puppets.hand_of(server, 1), [&](Sketch& sketch) {
        sketch.stroke(Path{}.circle({-6, -16}, 5).move({14, -10}).bend({22, -11}, {25, -21}), china,
                      2.8);
        sketch.fill(Path{}.ellipse({6, -14}, 12, 10).circle({6, -25}, 2.4),
                    Paint::horizontal(-6, 18, {{0.3, china}, {1, mix(china, black, 0.35)}}));
        sketch.stroke(Path{}.move({-4, -14}).bend({6, -10}, {16, -14}), Colour{60, 96, 170}, 2);
        sketch.stroke(Path{}.move({-14, -4}).line({26, -4}), Colour{150, 104, 60}, 3);
    });
    const Artwork cup = show.puppets.prop([&](Sketch& sketch) {
        sketch.stroke(Path{}.circle({7.5, -4}, 3).move({-9, 2}).line({9, 2}), china, 1.6);
        sketch.fill(Path{}.move({-7, -9}).curve({-7, 4}, {7, 4}, {7, -9}).close(), china);
        sketch.fill(Path{}.ellipse({0, -9}, 6.4, 1.8), Colour{150, 92, 44});
        sketch.stroke(Path{}.move({0, -13}).curve({-4, -16}, {4, -18}, {0, -22}), {white, 0.6},
                      1.4);
    });
    for (const auto& [seat, served] : show.seats_passed_by(server.at.x))
        show.front.add(cup, on_whole_pixels(seat - Point{0, 13 * show.unit()}), served);
}

}  // namespace

Interlude tea_interlude() {
    return {Interlude::Setting::floor, 44s,
            [](const Occasion& now) { return now.hour() == 10 || now.hour() == 16 ? 6 : 1.0; },
            play_tea};
}

}  // namespace hanoi
