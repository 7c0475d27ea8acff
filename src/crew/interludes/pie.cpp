// On 14 March everybody gets a slice of pie.

#include "crew/interlude.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

void play_pie(const Performance& show) {
    constexpr Colour crust{222, 166, 88};
    constexpr Colour cherry{170, 36, 52};
    Actor baker = show.passer_by(30s);
    baker.stance.hands = {Point{18, -50}, Point{30, -50}};
    baker.stance.face = Expression::glad;
    show.puppets.add(show.floor, {45, {220, 216, 208}, Headwear::cap}, baker);
    show.put(show.floor, show.puppets.hand_of(baker, 1) + Point{9 * show.unit(), 0},
             [&](Sketch& sketch) {
                 sketch.fill(
                     Path{}.move({-17, -12}).line({41, -12}).line({35, -2}).line({-11, -2}).close(),
                     Colour{170, 178, 190});
                 sketch.fill(
                     Path{}.move({-16, -12}).curve({-12, -46}, {36, -46}, {40, -12}).close(),
                     Paint::horizontal(-16, 40, {{0.3, crust}, {1, mix(crust, black, 0.3)}}));
                 sketch.stroke(Path{}.move({-17, -12}).line({41, -12}), mix(crust, black, 0.2), 4);
                 // The letter pi.
                 sketch.stroke(Path{}
                                   .move({2, -29})
                                   .bend({4, -32}, {22, -31})
                                   .move({8, -31})
                                   .bend({8, -22}, {5, -18})
                                   .move({16, -31})
                                   .curve({15, -20}, {16, -17}, {21, -19}),
                               cherry, 3);
             });
    const Artwork slice = show.puppets.prop([&](Sketch& sketch) {
        sketch.fill(Path{}.rectangle({-9, -6}, {9, 1}), cherry);
        sketch.fill(Path{}.move({-9, -5}).line({6, -12}).line({10, -5}).close(), crust);
        sketch.stroke(Path{}.move({-9, 1}).line({9, 1}).line({9.5, -6}), crust, 2.2);
    });
    for (const auto& [seat, served] : show.seats_passed_by(baker.at.x))
        show.front.add(slice, on_whole_pixels(seat - Point{0, 14 * show.unit()}), served);
}

}  // namespace

Interlude pie_interlude() {
    return {Interlude::Setting::floor, 44s,
            [](const Occasion& now) { return now.date() == std::chrono::March / 14 ? 40 : 0.0; },
            play_pie};
}

}  // namespace hanoi
