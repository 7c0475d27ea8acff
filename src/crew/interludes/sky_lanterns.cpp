// Lanterns rise on the night of the Mid-Autumn Festival, which is the full moon nearest the
// September equinox.

#include "crew/interlude.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

void play_sky_lanterns(const Performance& show) {
    const Artwork lantern = show.puppets.prop([](Sketch& sketch) {
        constexpr Colour fire{255, 170, 70};
        sketch.fill(Path{}.circle({}, 16), Paint::radial({}, 16, {{0, fire, 0.5}, {1, fire, 0}}));
        sketch.fill(Path{}.move({-4, 7}).curve({-10, -12}, {10, -12}, {4, 7}).close(),
                    Paint::vertical(-8, 7, {{0, {236, 110, 50}}, {1, {255, 230, 160}}}));
    });
    Dice dice{show.seed};
    for (int count = 0; count < 15; ++count) {
        const double age = (show.time - 2s * count) / 30s;
        const double across = (count * 7 % 15 + dice.between(0, 1)) / 15 + 0.03 * age;
        if (age > 0 && age < 1)
            show.put_outside(lantern, show.in_the_sky(across, 0.25 + 0.7 * age),
                             eased(5 * std::min(age, 1 - age)));
    }
}

}  // namespace

Interlude sky_lanterns_interlude() {
    return {Interlude::Setting::aloft, 60s,
            [](const Occasion& now) {
                const Heavens& sky = now.sky.heavens;
                const double from_equinox =
                    std::remainder(sky.season - (now.sky.faces_north ? 0 : 0.5), 1);
                return !now.sky.is_day() && std::abs(sky.moon_phase - 0.5) < 0.03 &&
                               std::abs(from_equinox) < 0.041
                           ? 40
                           : 0.0;
            },
            play_sky_lanterns};
}

}  // namespace hanoi
