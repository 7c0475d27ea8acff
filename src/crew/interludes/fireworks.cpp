// Fireworks, for the first quarter of an hour of the year.

#include <numbers>
#include "crew/interlude.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

void play_fireworks(const Performance& show) {
    constexpr Seconds burst_length{3};
    constexpr int sparks = 24;
    const HallPlan& plan = *show.hall.plan();
    const double width = plan.window_width();
    // One window after another, each second.
    for (int burst = std::max(0, rounded_down(show.time / 1s) - 2);
         burst * 1s <= std::min(show.time, show.length - burst_length - 1s); ++burst) {
        const double age = (show.time - burst * 1s) / burst_length;
        Dice dice{show.seed * 200 + static_cast<unsigned>(burst)};
        const Point centre{plan.window_x(burst * 2 % 3) + dice.between(-0.2, 0.2) * width,
                           show.in_the_sky(0, dice.between(0.6, 0.76)).y};
        const Colour colour = mix(show.theme.disk_colour(rounded(dice.between(1, 6)), 6),
                                  burst % 2 == 0 ? white : Colour{255, 200, 90}, 0.4);
        const auto spark_at = [&](int spark, double then) {
            const double angle = 2 * std::numbers::pi * spark / sparks;
            const double reach =
                (spark % 2 == 0 ? 0.27 : 0.17) * (1 - std::pow(1 - std::max(0.0, then), 4));
            return centre +
                   Point{reach * std::cos(angle), reach * std::sin(angle) + 0.1 * then * then} *
                       width;
        };
        for (int spark = 0; spark < sparks; ++spark) {
            const Point head = spark_at(spark, age);
            show.put_outside(
                Cord{spark_at(spark, age * 0.6 - 0.03) - head, 3.4 * show.unit(), colour}, head,
                eased(std::min(2 - 2 * age, 30 * age)));
        }
    }
}

}  // namespace

Interlude fireworks_interlude() {
    return {Interlude::Setting::aloft, 180s,
            [](const Occasion& now) {
                return now.date() == std::chrono::January / 1 && now.local.time_of_day < 15min
                           ? Interlude::certain
                           : 0;
            },
            play_fireworks};
}

}  // namespace hanoi
