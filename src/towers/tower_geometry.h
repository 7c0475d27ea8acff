#pragma once

#include "frame/geometry.h"
#include "maths/move.h"
#include "towers/pose.h"

namespace hanoi {

/// The sizes and places of solid towers that fill an area. Heights are those of the posts' axes.
struct TowerGeometry {
    TowerGeometry(const Rect& area, int disk_count, int post_count = usual_posts,
                  int least_type = 0);

    double radius(Disk disk) const;
    double x_of(Post post) const;

    /// Where the top face of a stack of that many disks is; of the plinth for none.
    double face_y(std::size_t height) const {
        return floor_y - thickness * static_cast<double>(height);
    }

    /// The lowest point of the plinths.
    double foot_y() const;

    int disks;
    int posts;
    double middle_x;
    double post_spacing;
    double plinth_radius;
    double plinth_thickness;
    double largest_radius;
    double smallest_radius;
    int rod_radius;
    double hole_radius;
    double thickness = 0;
    double floor_y = 0;
    double post_top = 0;
    double lane_top = 0;  ///< no flying disk reaches above this
};

/// The share of its time for which a hoisted disk rises, and again sinks.
inline constexpr double hoisting_share = 0.22;

/// Where the centre of a flying disk's top face is. The disk rises straight until it is clear of
/// the posts, crosses, and sinks straight down. The heights count the resting disks.
Point flight_point(const TowerGeometry& geometry, const Flight& flight, std::size_t from_height,
                   std::size_t to_height);

/// The same for a disk in hand, over a stack of that height.
Point carry_point(const TowerGeometry& geometry, const Carry& carry, std::size_t height);

}  // namespace hanoi
