#include "ui/metrics.h"

namespace hanoi {
namespace {

/// Walks from `low` to `high` and back, by one a step.
int bounce(Int128 step, int low, int high) {
    const Int128 span = high - low;
    const Int128 phase = floor_mod(step, 2 * span);
    return low + static_cast<int>(phase <= span ? phase : 2 * span - phase);
}

/// On a very wide or very tall screen the parts would lose sight of each other.
Rect within_sight(const Rect& area, double tallest) {
    return area.no_wider_than(area.height * 5 / 2)
        .no_taller_than(rounded_down(area.width * tallest));
}

}  // namespace

int drift_reach(Size size) {
    return std::max(1, std::min(size.width, size.height) / 64);
}

Offset drift_at(Size size, Instant now) {
    const Int128 step = floor_div(now.time_since_epoch().count(), drift_step.count());
    const int reach = drift_reach(size);
    // The axes take turns. Their spans differ by one, so the path fills the whole square.
    return {bounce(floor_div(step + 1, 2), -reach, reach),
            bounce(floor_div(step, 2), 1 - reach, reach)};
}

void apply_drift(Frame& frame, Instant now) {
    frame.drift = drift_at(frame.size, now);
    frame.changes_in(drift_step - phase_of(now.time_since_epoch(), drift_step));
}

Metrics::Metrics(Size screen) : scale(std::min(screen.width / 1900.0, screen.height / 1080.0)) {
    if (screen.width < 400 || screen.height < 340) {
        arrangement = Arrangement::preview;
        scale = std::min(screen.width / 1300.0, screen.height / 900.0);
    } else if (scale < 0.42 || screen.width < screen.height * 1.15) {
        arrangement = Arrangement::stacked;
        scale = std::min(screen.width / 1080.0, screen.height / 1150.0);
    }
    const int reach = drift_reach(screen);
    area = within_sight(
        Rect::of(screen).inset(reach + space(Space::wide), reach + space(Space::gap)), 1.75);
}

Metrics::Metrics(Size screen, double density) : Metrics(screen) {
    // How many times the screen is as large as a small phone's, upright or sideways.
    const double phones = std::max(std::min(screen.width / 360.0, screen.height / 560.0),
                                   std::min(screen.width / 640.0, screen.height / 300.0));
    if (phones < 0.6) return;
    const double css_pixel = std::min(density, phones);
    least_type = std::max(least_type, rounded_up(14 * css_pixel));
    least_target = rounded_up(44 * css_pixel);
    if (arrangement == Arrangement::wide && screen.width >= 1200 * density &&
        screen.height >= 580 * density)
        return;
    arrangement = Arrangement::stacked;
    scale = std::max(0.6 * css_pixel, 0.52 * phones);
    const int margin = drift_reach(screen) + space(Space::tiny);
    area = within_sight(Rect::of(screen).inset(margin), 2.3);
}

}  // namespace hanoi
