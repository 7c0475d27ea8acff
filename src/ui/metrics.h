#pragma once

#include "frame/frame.h"
#include "frame/geometry.h"

namespace hanoi {

/// Against burn-in the whole picture wanders. Each step repaints everything, so steps are rare.
inline constexpr Duration drift_step = std::chrono::seconds{15};

/// How far the picture may stray from its place; layouts keep this clear at every edge.
int drift_reach(Size size);

Offset drift_at(Size size, Instant now);

/// Sets the frame's drift from the wall clock, so that a restart does not begin at the same spot.
void apply_drift(Frame& frame, Instant now);

enum class Arrangement {
    wide,     ///< figures beside the headline
    stacked,  ///< portrait, or a small window: everything in one column
    preview,  ///< a headline and the towers
};

// The values of both enums are pixels on a 1920x1080 screen.
enum class TextRole {
    caption = 20,
    body = 25,
    lead = 32,
    heading = 48,
    title = 72,
    headline = 116
};
enum class Space { line = 2, tiny = 4, small = 8, gap = 14, margin = 22, wide = 34 };

/// The part of a screen that a scene uses, and the scale of what goes there.
struct Metrics {
    /// For a picture that is only looked at.
    explicit Metrics(Size screen);

    /// For one that is read and touched, on a screen with `density` pixels to a CSS pixel. From a
    /// phone's size up, text has 14 of those and a target 44. Anything smaller than a laptop, and
    /// anything upright, is `stacked`.
    Metrics(Size screen, double density);

    bool operator==(const Metrics&) const = default;

    /// The size of a role's font, which stays legible.
    int type(TextRole role) const { return std::max(least_type, px(static_cast<int>(role))); }

    /// The height of a row for that many lines of it.
    int row(TextRole role, int lines = 1) const { return type(role) * (13 * lines + 3) / 10; }

    int space(Space kind) const { return px(static_cast<int>(kind)); }

    /// Scales a length that is given for a 1920x1080 screen. The result is at least one pixel.
    int px(double length) const { return std::max(1, rounded(length * scale)); }

    /// The same for something that is to be touched.
    int target(double length) const { return std::max(least_target, px(length)); }

    bool is_stacked() const { return arrangement == Arrangement::stacked; }
    /// Stacked, but with no height to spare, so in two columns.
    bool is_sideways() const { return is_stacked() && area.width * 7 > area.height * 8; }

    Arrangement arrangement = Arrangement::wide;
    Rect area;
    double scale = 1;
    int least_type = 10;
    int least_target = 26;
};

}  // namespace hanoi
