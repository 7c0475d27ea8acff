#pragma once

#include <algorithm>
#include <tuple>

#include "frame/artwork.h"
#include "frame/cached.h"
#include "frame/theme.h"
#include "hall/sky.h"

namespace hanoi {

/// Where the parts of the hall are. A window stands behind each post.
struct HallPlan {
    double middle_x = 0;
    double spacing = 0;  ///< from one post to the next
    double top = 0;      ///< of the windows' frames
    double horizon = 0;  ///< where the wall meets the floor

    double light_end = 0;      ///< of what falls on the floor, which must stay clear of any words
    bool has_gallery = false;  ///< the pillars carry it, and do not fade into the dark

    static constexpr int windows = 3;

    double window_x(int window) const { return middle_x + spacing * (window - 1); }
    /// A pillar stands on each side of a window.
    double pillar_x(int pillar) const { return std::round(window_x(pillar) - spacing / 2); }
    double frame_width() const { return spacing * 0.028; }
    double sill() const { return horizon - std::min(spacing * 0.05, (horizon - top) * 0.08); }

    // Of the glass.
    double window_top() const { return top + frame_width(); }
    double window_height() const { return std::max(1.0, sill() - window_top()); }
    double window_width() const {
        return std::min(spacing * (is_tall() ? 0.76 : 0.66), window_height() * 0.95);
    }

    bool is_tall() const { return horizon - top > spacing * 1.2; }

    /// The middle of the air conditioner on the right.
    Point air_conditioner() const {
        return {middle_x + spacing / 2, top + window_width() * 0.3 + spacing * 0.07};
    }

    /// How far the glass reaches to either side of a window's middle, at that height.
    double half_width_at(double y) const;

    /// A window's outline, `margin` outside the glass.
    Path arch(int window, double margin = 0) const;
};

/// Adds what shows through one window. The three look out on one landscape.
void sketch_landscape(Sketch& sketch, const HallPlan& plan, int window, const Sky& sky);

/// A window's stone frame, with the landscape in it.
Artwork window_artwork(const HallPlan& plan, int window, const Sky& sky, const Theme& theme);

/// The pillars, with the lanterns or the air conditioning.
void add_furnishings(Layer& layer, const HallPlan& plan, const Theme& theme);

/// The floor, which fades out towards the bottom of `room`.
Artwork floor_artwork(const HallPlan& plan, const Rect& room, const Theme& theme);

/// The sun, or at night the moon, slants in through a window at x = 0 and lies on the floor.
Artwork beam_artwork(const HallPlan& plan, const Sky& sky);

using SkyStep = std::pair<Instant, Omen>;

/// The hall behind the towers. Its wall is the frame's backdrop.
class Hall {
public:
    /// The theme outlives it.
    Hall(const Theme& theme, const HallPlan& plan);

    const HallPlan& plan() const { return plan_; }

    /// The sky differs only if its step does.
    void draw(Frame& frame, const Sky& sky, const SkyStep& step);

private:
    const Theme& theme_;
    HallPlan plan_;
    CachedLayers<> furnishings_;
    CachedLayers<Size> floor_;
    CachedLayers<SkyStep> daylight_;
};

}  // namespace hanoi
