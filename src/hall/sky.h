#pragma once

#include "frame/theme.h"
#include "hall/heavens.h"

namespace hanoi {

/// The sky changes only this often, since each change has the windows drawn anew.
inline constexpr Duration sky_step = std::chrono::minutes{2};

/// What an End does to the sky of the hour. Each runs from 0 to 1.
struct Omen {
    double storm = 0;
    double sunrise = 0;

    bool operator==(const Omen&) const = default;
};

/// It is invented from the date, and no forecast. Each amount runs from 0 to 1.
struct Weather {
    double cloud = 0;
    double overcast = 0;
    double fall = 0;  ///< of rain or snow
    double mist = 0;
    double frost = 0;  ///< the land is white, and what falls is snow
};

/// What shows through the windows, which face the equator.
struct Sky {
    Heavens heavens;
    bool faces_north = false;
    Weather weather;
    double storm = 0;
    double wind = 0;      ///< how far the clouds have come, from 0 to 1
    double daylight = 0;  ///< from 0 to 1
    double stars = 0;     ///< how bright they are, from 0 to 1
    Colour zenith;
    Colour middle;
    Colour horizon;
    Colour cloud;
    Colour land;  ///< of the nearest hills
    Colour leaves;
    Colour snow;

    bool is_day() const { return heavens.sun.altitude > -2; }

    /// From 0 at the left of the windows to 1 at their right.
    double across(const Luminary& body) const {
        return faces_north ? 1 - body.course : body.course;
    }
};

/// At the theme's place, or else at that of the time zone.
Sky sky_at(Instant now, const Omen& omen, const Theme& theme);

}  // namespace hanoi
