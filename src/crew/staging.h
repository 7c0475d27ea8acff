#pragma once

#include <array>
#include <vector>

#include "crew/puppets.h"
#include "towers/towers_in_hall.h"

namespace hanoi {

// In a monk's units, above the gallery's front edge. Those who wait stand back, to let others pass.
inline constexpr double back_of_the_deck = 8;
inline constexpr double railing_height = 44;

/// Where the monks sit, climb and work, in pixels.
struct Staging {
    /// Takes what the gallery, the ladders and the seats need off `room`, which is then for the
    /// towers. Each row of seats keeps `label_height` free beneath it. A large `crowd` that has no
    /// seats is drawn smaller.
    Staging(const Metrics& metrics, Rect& room, int seat_count, int label_height, int crowd);

    /// Puts the gallery over the towers, once those have their place.
    void fit_to(const TowersInHall& hall);

    Point seat_of(Disk monk) const { return seats.at(static_cast<std::size_t>(monk.number - 1)); }

    /// On the gallery's beam, where the trolleys run.
    double rail() const { return std::round(deck + 16 * unit); }

    /// Where those walk who pass behind a seat.
    double lane_of(Point seat) const { return seat.y - 26 * unit; }

    double unit = 1;  ///< a hundredth of a monk's height
    // A figure that stands here is out of sight.
    double left = 0;
    double right = 0;

    double deck = 0;  ///< the gallery's floor
    double lane = 0;  ///< where people cross the floor
    double ladder_foot = 0;
    std::array<double, 2> ladders{};
    std::vector<double> posts;
    double post_spacing = 0;

    std::vector<Point> seats;  ///< none, or one for each monk
    double seat_pitch = 0;
    std::vector<Rect> label_rows;
    int seats_in_a_row = 1;
};

/// One under each row of seats, with its cushions and a ledge for the candles.
void add_daises(Layer& layer, const Staging& staging, const Theme& theme);

/// The gallery with its railing, and the ladders.
void add_woodwork(Layer& layer, const Staging& staging, const HallPlan* hall, const Theme& theme);

}  // namespace hanoi
