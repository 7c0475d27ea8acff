#pragma once

#include "crew/routine.h"

namespace hanoi {

/// The ropes, and the trolleys that run along the gallery's beam.
class Rigging {
public:
    /// The theme outlives it.
    Rigging(const Staging& staging, const TowerGeometry& towers, const Puppets& puppets,
            const Theme& theme);

    /// From his hand down to the rail, and along that to a trolley above the disk whose top face is
    /// there.
    void add_rope(Layer& layer, const Labourer& labourer, Point grip, Point face) const;

    /// As wide as its disk, with a rope at each end that reaches down to the height of `hooks`.
    void add_trolley(Layer& layer, Disk disk, Point hooks, double opacity = 1) const;

    /// Through the hands of all who haul together, as far as the last of them.
    void add_common_rope(Layer& layer, Point last) const;

private:
    Staging staging_;
    TowerGeometry towers_;
    const Theme& theme_;
    Colour hemp_;
    Artwork wheel_;
    Artwork hook_;
};

}  // namespace hanoi
