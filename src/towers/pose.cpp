#include "towers/pose.h"

#include <cmath>

#include "frame/frame.h"

namespace hanoi {
namespace {

/// More steps than any screen can tell apart in one flight.
constexpr int steps_per_flight = 40'000;

}  // namespace

std::optional<Disk> Pose::airborne() const {
    if (flight) return flight->move.disk;
    if (carry) return carry->disk;
    return std::nullopt;
}

bool Pose::is_airborne(Disk disk) const {
    return airborne() == disk || (block && airborne() == block && disk < block);
}

std::vector<Disk> Pose::resting_on(Post post) const {
    std::vector<Disk> disks = position.stack(post);
    std::erase_if(disks, [this](Disk disk) { return is_airborne(disk); });
    return disks;
}

std::array<std::uint64_t, max_posts> Pose::resting_bits() const {
    std::array<std::uint64_t, max_posts> bits{};
    for (Disk disk; disk.number <= position.disks(); ++disk.number) {
        if (is_airborne(disk)) continue;
        bits.at(index_of(position.post_of(disk))) |= std::uint64_t{1} << (disk.number - 1);
    }
    return bits;
}

std::pair<Pose, double> without_travel(Pose pose) {
    // A quicker fade would be a flicker.
    constexpr Duration shortest_fade = std::chrono::milliseconds{400};
    double seen = 1;
    if (auto& flight = pose.flight) {
        if (flight->length >= shortest_fade) seen = eased(std::abs(2 * flight->progress - 1));
        flight->progress = std::round(flight->progress);
    } else if (auto& carry = pose.carry) {
        carry->lift = std::round(carry->lift);
        carry->across = std::round(carry->across);
    }
    return {pose, seen};
}

Pose pose_at(Solver& solver, MoveCount moves_done, Duration into_move, const Pace& pace) {
    if (moves_done < solver.moves_made() || moves_done - solver.moves_made() > max_disks) {
        solver.seek(moves_done);
    }
    while (solver.moves_made() < moves_done) solver.next();

    Pose pose{solver.position()};
    const Duration in_air = into_move - (pace.period - pace.flight);
    const auto move = solver.peek();
    if (move && in_air > Duration{} && pace.flight >= shortest_flight) {
        pose.flight = Flight{*move, fraction(in_air, pace.flight), pace.flight};
    }
    return pose;
}

Duration pose_lasts(Duration into_move, const Pace& pace) {
    if (pace.flight < shortest_flight) return pace.period - into_move;
    const Duration until_take_off = pace.period - pace.flight - into_move;
    if (until_take_off > Duration{}) return until_take_off;
    return std::min(pace.flight / steps_per_flight, pace.period - into_move);
}

}  // namespace hanoi
