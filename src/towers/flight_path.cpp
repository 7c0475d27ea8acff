#include <numbers>

#include "frame/frame.h"
#include "frame/look.h"
#include "towers/tower_geometry.h"

namespace hanoi {

Point flight_point(const TowerGeometry& geometry, const Flight& flight, std::size_t from_height,
                   std::size_t to_height) {
    constexpr double pi = std::numbers::pi;
    const Point start{geometry.x_of(flight.move.from), geometry.face_y(from_height + 1)};
    const Point goal{geometry.x_of(flight.move.to), geometry.face_y(to_height + 1)};
    const double clear_y = geometry.post_top - geometry.thickness - 1;
    const double highest_y =
        geometry.lane_top + geometry.radius(flight.move.disk) * foreshortening + 1;

    if (flight.is_hoisted) {
        const double from_an_end = std::min(flight.progress, 1 - flight.progress);
        const double rest_y = flight.progress < 0.5 ? start.y : goal.y;
        // It goes on rising a little as it starts across, so that it never stands still in the air.
        return {
            std::lerp(start.x, goal.x,
                      eased((flight.progress - hoisting_share) / (1 - 2 * hoisting_share))),
            std::lerp(rest_y, clear_y, eased(from_an_end / hoisting_share)) -
                std::max(0.4 * (clear_y - highest_y), 0.11 * geometry.radius(flight.move.disk)) *
                    eased(from_an_end / hoisting_share - 0.6)};
    }

    // The arc is half an ellipse. It gets the time of a round one of middling size, so the disk
    // slows into each corner and is quickest half way across.
    const double half_span = (goal.x - start.x) / 2;
    const double arc_height = std::max(0.0, clear_y - highest_y);
    const double arc_length = pi * (0.62 * std::abs(half_span) + 0.38 * arc_height);
    const double rise = start.y - clear_y;
    const double sink = goal.y - clear_y;

    // Near the arc the straight parts slow to the arc's own upward speed, so there is no jolt.
    const double corner_speed = std::min(1.0, pi * arc_height / arc_length);
    const auto from_corner = [&](double share) {
        return share * (corner_speed + (1 - corner_speed) * share * (2 - share));
    };

    const double along = eased(flight.progress) * (rise + arc_length + sink);
    if (along <= rise) return {start.x, clear_y + rise * from_corner(1 - along / rise)};
    if (along >= rise + arc_length) {
        return {goal.x, clear_y + sink * from_corner((along - rise - arc_length) / sink)};
    }
    const double angle = pi * (along - rise) / arc_length;
    return {start.x + half_span * (1 - std::cos(angle)), clear_y - arc_height * std::sin(angle)};
}

Point carry_point(const TowerGeometry& geometry, const Carry& carry, std::size_t height) {
    const double held_y = geometry.lane_top + geometry.largest_radius * foreshortening + 1;
    return {geometry.x_of(Post::A) + geometry.post_spacing * carry.across,
            std::lerp(geometry.face_y(height + 1), held_y, carry.lift)};
}

}  // namespace hanoi
