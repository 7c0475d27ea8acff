// A novice sweeps the floor from end to end.

#include "crew/interlude.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

void play_sweeper(const Performance& show) {
    const double unit = show.unit();
    Actor novice = show.passer_by(show.length);
    const double swing = show.wave(1400ms);
    novice.stance.lean = 0.14;
    novice.stance.hands = {Point{12 + 2 * swing, -52}, Point{22 + 6 * swing, -37}};
    show.puppets.add(show.floor, {41, {168, 160, 150}, Headwear::none}, novice);

    const Point top = show.puppets.hand_of(novice, 0);
    const Point shaft = show.puppets.hand_of(novice, 1) - top;
    show.floor.add_cord(top - shaft * 1.6, top + shaft * 2.3, 3 * unit, {160, 112, 66});
    for (int straw = -3; straw <= 3; ++straw)
        show.floor.add_cord(top + shaft * 2.2, top + shaft * 3.4 + Point{straw * 3.5 * unit, 0},
                            3.4 * unit, {214, 178, 104});
    const double age = std::fmod(show.time / 1400ms + 0.75, 1);
    show.floor.add(Glow{{rounded(20 * unit), rounded(14 * unit)}, {206, 190, 160}},
                   on_whole_pixels(novice.at + Point{62 + 14 * age, -8 - 44 * age} * unit),
                   2 * age * (1 - age));
}

}  // namespace

Interlude sweeper_interlude() {
    return {Interlude::Setting::floor, 56s, [](const Occasion& /*any*/) { return 2.0; },
            play_sweeper};
}

}  // namespace hanoi
