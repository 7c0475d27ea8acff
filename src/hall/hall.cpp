#include "hall/hall.h"

#include <algorithm>
#include <memory>

namespace hanoi {

Path HallPlan::arch(int window, double margin) const {
    const double x = window_x(window);
    const double half = window_width() / 2 + margin;
    const double crown = window_top() - margin;
    const double spring = window_top() + window_width() / 2;
    const double pull = 0.5523 * half;
    return Path{}
        .move({x - half, sill()})
        .line({x - half, spring})
        .curve({x - half, spring - pull}, {x - pull, crown}, {x, crown})
        .curve({x + pull, crown}, {x + half, spring - pull}, {x + half, spring})
        .line({x + half, sill()})
        .close();
}

double HallPlan::half_width_at(double y) const {
    const double half = window_width() / 2;
    const double rise = std::max(0.0, window_top() + half - y);
    return rise < half && y < sill() ? std::sqrt(half * half - rise * rise) : 0;
}

Hall::Hall(const Theme& theme, const HallPlan& plan) : theme_(theme), plan_(plan) {
    add_furnishings(furnishings_.fill(), plan, theme);
}

void Hall::draw(Frame& frame, const Sky& sky, const SkyStep& step) {
    floor_.draw(frame, frame.size, [&](Layer& layer) {
        // Past the edges, since the picture drifts and shakes.
        const int beyond = std::min(frame.size.width, frame.size.height) / 20 + 1;
        const double depth = std::min(plan_.spacing * (plan_.is_tall() ? 0.7 : 0.42),
                                      frame.size.height - plan_.horizon);
        const Rect floor{-beyond, rounded(plan_.horizon), frame.size.width + 2 * beyond,
                         std::max(1, rounded(depth))};
        layer.add(floor_artwork(plan_, floor, theme_), {});
    });
    daylight_.draw(frame, step, [&](Layer& layer) {
        const Artwork beam = beam_artwork(plan_, sky);
        for (int window = 0; window < HallPlan::windows; ++window)
            layer.add(beam, {std::round(plan_.window_x(window)), 0});
        for (int window = 0; window < HallPlan::windows; ++window)
            layer.add(window_artwork(plan_, window, sky, theme_), {});
    });
    furnishings_.draw(frame);
}

}  // namespace hanoi
