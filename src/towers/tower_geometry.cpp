#include "towers/tower_geometry.h"

#include "frame/look.h"

namespace hanoi {
namespace {

/// Up to this many disks the posts stay the same, so that one tower can follow another calmly.
constexpr int standard_tower = 8;

/// How much thicker than those of the standard tower the disks of a low one may be.
constexpr double plumpness = 1.3;

double smallest_share(int disks) {
    return std::max(0.15, 0.74 / std::sqrt(disks));
}

/// Under a low tower there is room for letters that read from the back of a class.
double plinth_thickness_for(double radius, int height, int disks) {
    const double wanted = disks <= 10 ? std::min(radius * 0.16, height * 0.06)
                                      : std::min(radius * 0.13, height * 0.024);
    return std::round(std::max({1.0, radius * 0.085, wanted}));
}

/// Whole pixels keep resting disks sharp. Very thin ones need every fraction to fit.
double snapped(double thickness) {
    return thickness >= 4 ? std::floor(thickness) : thickness;
}

}  // namespace

TowerGeometry::TowerGeometry(const Rect& area, int disk_count, int post_count, int least_type)
    : disks(disk_count),
      posts(post_count),
      middle_x(area.centre_x()),
      post_spacing(std::floor(std::min(1.0 * area.width / posts, area.height * 1.5))),
      plinth_radius(post_spacing * 0.48),
      plinth_thickness(std::max(plinth_thickness_for(plinth_radius, area.height, disks),
                                std::min(least_type * 13 / 14, area.height / 6) * 1.0)),
      largest_radius(plinth_radius * 0.91),
      smallest_radius(largest_radius * smallest_share(disks)),
      rod_radius(std::max(1, rounded(largest_radius * (disks > 16 ? 0.028 : 0.042)))),
      hole_radius(rod_radius * 1.5) {
    const double below_floor = plinth_radius * foreshortening + plinth_thickness + 1;
    const double headroom = largest_radius * (foreshortening + 0.04) + 2;
    const double tip = largest_radius * 0.05;
    const double usable = std::max(1.0, area.height - below_floor - headroom - tip);

    // The posts hold all disks, and the lane above them one more.
    // They are lower where only that leaves the disks thick enough for their numbers.
    const bool is_cramped = usable / (standard_tower + 2) * plumpness < least_type;
    const int slots = std::max(disks, is_cramped ? 3 : standard_tower);
    const double lane_slots = disks <= standard_tower && !is_cramped ? plumpness : 1;
    // However tall the area is, the smallest disk stays a disk and does not become a peg.
    const double thickest = largest_radius * smallest_share(slots) * 1.05;
    const double slot = std::min(usable / (slots + 0.4 + lane_slots), thickest);
    thickness = snapped(slot * std::min(plumpness, static_cast<double>(slots) / disks));

    const double post_height = std::floor(slot * (slots + 0.4) + tip);
    const double lane_height = slot * lane_slots + headroom;
    const double spare = area.height - below_floor - post_height - lane_height;
    floor_y = std::floor(area.bottom() - below_floor - spare * 0.45);
    post_top = floor_y - post_height;
    lane_top = post_top - lane_height;
}

double TowerGeometry::radius(Disk disk) const {
    if (disks == 1) return smallest_radius;
    return smallest_radius + (largest_radius - smallest_radius) * (disk.number - 1) / (disks - 1);
}

double TowerGeometry::foot_y() const {
    return floor_y + plinth_radius * foreshortening + plinth_thickness;
}

double TowerGeometry::x_of(Post post) const {
    return middle_x +
           std::floor(post_spacing * (static_cast<double>(index_of(post)) - (posts - 1) / 2.0));
}

}  // namespace hanoi
