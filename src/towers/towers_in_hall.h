#pragma once

#include <memory>
#include <optional>

#include "hall/hall.h"
#include "towers/solid_towers.h"
#include "towers/tower_view.h"

namespace hanoi {

struct HallOptions {
    bool wants_hall = true;
    bool has_gallery = false;
    Labels labels = Labels::all;
    double open_floor = 0;  ///< below the room, with no words on it
    int least_type = 0;
};

/// Towers that stand low in a room, with the hall behind them if the theme has one.
class TowersInHall {
public:
    TowersInHall(const UiContext& ui, const Rect& room, int disks, int posts = usual_posts,
                 const HallOptions& options = {});

    TowerView& towers() const { return *towers_; }

    /// Only for a solid theme.
    const SolidTowers& solid_towers() const { return dynamic_cast<const SolidTowers&>(*towers_); }

    /// Null without a hall.
    const HallPlan* plan() const { return hall_ ? &hall_->plan() : nullptr; }

    /// Call it before drawing the towers, since it remakes them when the hour's light changes.
    void draw_hall(Frame& frame, Instant now, const Omen& omen = {});

    void draw(Frame& frame, const Pose& pose, Instant now) {
        draw_hall(frame, now);
        towers_->draw(frame, pose);
    }

private:
    void build_towers();

    UiContext ui_;
    Rect area_;
    int disks_;
    int posts_;
    TowerLook look_;
    Cached<Sky, SkyStep> sky_;
    std::unique_ptr<TowerView> towers_;
    std::optional<Hall> hall_;
};

}  // namespace hanoi
