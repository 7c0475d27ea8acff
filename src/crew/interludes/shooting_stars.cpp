// A few shooting stars.

#include "crew/interlude.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

void play_shooting_stars(const Performance& show) {
    const double turn = std::floor(show.time / 5s);
    const double age = (show.time - 5s * turn) / 1300ms;
    if (age >= 1) return;
    Dice dice{show.seed + static_cast<unsigned>(turn)};
    const double width = show.hall.plan()->window_width();
    const Point start{show.hall.plan()->window_x(rounded(dice.between(-0.4, 2.4))) - 0.3 * width,
                      show.in_the_sky(0, dice.between(0.75, 0.85)).y};
    const Point way = Point{0.65, 0.24} * width;
    for (int piece = 0; piece < 6; ++piece)
        show.put_outside(Cord{way * -0.045, (2.8 - 0.35 * piece) * show.unit(), white},
                         start + way * (age - 0.045 * piece),
                         4 * age * (1 - age) * (1 - piece / 6.0));
}

}  // namespace

Interlude shooting_stars_interlude() {
    return {Interlude::Setting::aloft, 15s,
            [](const Occasion& now) { return now.sky.stars > 0.7 ? 3 : 0.0; }, play_shooting_stars};
}

}  // namespace hanoi
