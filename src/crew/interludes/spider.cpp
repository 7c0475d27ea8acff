// A spider lets itself down from the gallery, thinks better of it, and climbs back.

#include "crew/interlude.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

void play_spider(const Performance& show) {
    const Staging& staging = show.staging;
    const double unit = show.unit();
    const double shown = show.ramp(0s, 1s) - show.ramp(28s, 29s);
    const double down = 0.6 * show.ramp(0s, 6s) + 0.4 * show.ramp(9s, 13s) - show.ramp(19s, 29s);
    const Point anchor{std::round(staging.posts.back() + 0.38 * staging.post_spacing),
                       staging.deck + 17 * unit};
    const Point body = anchor + Point{0, down * (staging.lane - staging.deck) * 0.5};
    const Colour colour = mix(show.theme.muted, {150, 110, 90}, 0.5);
    show.back.add_cord(anchor, body, unit, show.theme.muted, 0.7 * shown);
    for (int leg = 0; leg < 8; ++leg) {
        const int pair = leg / 2;
        const Point knee = body + Point{leg % 2 == 0 ? -11.0 : 11.0,
                                        4.5 * pair - 8 + show.wave(1100ms, leg * 0.3)} *
                                      unit;
        show.back.add_cord(body, knee, 1.6 * unit, colour, shown);
        show.back.add_cord(knee, knee + Point{leg % 2 == 0 ? -4.0 : 4.0, 7} * unit, 1.4 * unit,
                           colour, shown);
    }
    show.back.add_cord(body - Point{0, 4 * unit}, body + Point{0, 2 * unit}, 12 * unit, colour,
                       shown);
    show.put(
        show.back, body,
        [](Sketch& sketch) {
            sketch.fill(Path{}.circle({-2.4, 3}, 1.8).circle({2.4, 3}, 1.8), white);
        },
        shown);
}

}  // namespace

Interlude spider_interlude() {
    return {Interlude::Setting::aloft, 30s, [](const Occasion& /*any*/) { return 0.3; },
            play_spider};
}

}  // namespace hanoi
