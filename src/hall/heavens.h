#pragma once

#include "calendar/civil.h"

// Where the sun and the moon stand. Angles are in degrees.

namespace hanoi {

struct Luminary {
    double altitude = 0;  ///< of its centre, with no refraction
    double azimuth = 0;   ///< from north through east
    /// From 0 as it rises to 1 as it sets. On a polar day that takes from midnight to midnight.
    double course = 0;
};

struct Heavens {
    Luminary sun;
    Luminary moon;
    double moon_phase = 0;  ///< 0 is new, and 0.5 full
    double moon_tilt = 0;   ///< where its lit side points, clockwise from straight up
    double season = 0;      ///< from 0 to 1, beginning at the hemisphere's own spring equinox
};

/// In this century the sun is right to about a minute, and the moon to about a degree.
Heavens heavens_at(Instant now, Place place);

}  // namespace hanoi
