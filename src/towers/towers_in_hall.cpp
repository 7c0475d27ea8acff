#include "towers/towers_in_hall.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "towers/solid_towers.h"

namespace hanoi {

TowersInHall::TowersInHall(const UiContext& ui, const Rect& room, int disks, int posts,
                           const HallOptions& options)
    : ui_(ui),
      area_(room),
      disks_(disks),
      posts_(posts),
      look_{.labels = options.labels, .least_type = options.least_type} {
    if (options.wants_hall && ui.theme.style == Style::solid && ui.theme.scenery != Scenery::none) {
        // In a hall they stand closer together, which leaves them height and the walls some room.
        Rect narrowed =
            room.no_wider_than(room.height * posts * (options.has_gallery ? 42 : 37) / 30);
        const TowerGeometry free{narrowed, disks, posts, options.least_type};
        // Tall windows take the height that the towers cannot use.
        area_ = narrowed.take_bottom(rounded_up(free.foot_y() - free.lane_top) + 2);
        const TowerGeometry geometry{area_, disks, posts, options.least_type};
        const double window_spacing = geometry.post_spacing * posts / HallPlan::windows;
        const double horizon =
            std::round(geometry.floor_y - geometry.plinth_radius * foreshortening * 0.75);
        hall_.emplace(ui.theme,
                      HallPlan{geometry.middle_x, window_spacing,
                               std::max(1.0 * room.y, horizon - 2.6 * window_spacing), horizon,
                               geometry.foot_y() + options.open_floor + 0.07 * window_spacing,
                               options.has_gallery});
    }
    build_towers();
}

void TowersInHall::build_towers() {
    if (ui_.theme.style == Style::characters) {
        towers_ = make_tower_view(ui_, area_, disks_, posts_);
        return;
    }
    towers_ = std::make_unique<SolidTowers>(
        ui_, area_, disks_, posts_,
        hall_ ? SolidTowers::Ground::polished : SolidTowers::Ground::none, look_);
}

void TowersInHall::draw_hall(Frame& frame, Instant now, const Omen& omen) {
    const Duration into_step = phase_of(now.time_since_epoch(), sky_step);
    const SkyStep step{now - into_step, omen};
    const Sky& sky = sky_.get(step, [&] { return sky_at(now, omen, ui_.theme); });
    if (!ui_.theme.is_light()) {
        // From the sun's side, and dimmer by night. With less shade a summer's day would burn a
        // resting heap of pale disks into the screen.
        constexpr double day_shade = 0.11;
        constexpr double night_shade = 0.2;
        constexpr double steps = 3;  // each has all the disks drawn anew
        const TowerLook look{
            sky.across(sky.heavens.sun) < 0.5 ? Lighting::from_left : Lighting::from_right,
            std::lerp(night_shade, day_shade, std::round(sky.daylight * steps) / steps),
            look_.labels, look_.least_type};
        if (std::exchange(look_, look) != look) build_towers();
    }
    if (!hall_) return;
    frame.changes_in(sky_step - into_step);
    hall_->draw(frame, sky, step);
}

}  // namespace hanoi
