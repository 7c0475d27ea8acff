#include "hall/heavens.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hanoi {
namespace {

constexpr double degree = std::numbers::pi / 180;
constexpr double obliquity = 23.436;
constexpr double moon_parallax = 0.95;

double sine(double angle) {
    return std::sin(angle * degree);
}

double cosine(double angle) {
    return std::cos(angle * degree);
}

double in_turns(double angle) {
    return angle / 360 - std::floor(angle / 360);
}

/// From ecliptic longitude and latitude, by way of the equator's coordinates.
Luminary seen_from(Place place, double days, double longitude, double latitude) {
    const double north =
        sine(latitude) * cosine(obliquity) + cosine(latitude) * sine(obliquity) * sine(longitude);
    const double declination = std::asin(north) / degree;
    const double ascension = std::atan2(sine(longitude) * cosine(obliquity) -
                                            std::tan(latitude * degree) * sine(obliquity),
                                        cosine(longitude)) /
                             degree;
    const double hour_angle =
        std::remainder(280.46062 + 360.98564736629 * days + place.longitude - ascension, 360);
    const double steady = sine(place.latitude) * north;
    const double swing = cosine(place.latitude) * cosine(declination);
    const double half_day = std::acos(std::clamp(-steady / swing, -1.0, 0.99)) / degree;
    return {std::asin(std::clamp(steady + swing * cosine(hour_angle), -1.0, 1.0)) / degree,
            180 + std::atan2(sine(hour_angle),
                             cosine(hour_angle) * sine(place.latitude) -
                                 std::tan(declination * degree) * cosine(place.latitude)) /
                      degree,
            std::clamp(0.5 + hour_angle / (2 * half_day), 0.0, 1.0)};
}

}  // namespace

// Mean longitudes, with the largest periodic terms of the two orbits.
Heavens heavens_at(Instant now, Place place) {
    constexpr Instant noon_of_1_january_2000{std::chrono::seconds{946'728'000}};
    const double days = fraction(now - noon_of_1_january_2000, one_day);
    const double sun_anomaly = 357.5291 + 0.98560028 * days;
    const double moon_anomaly = 134.9634 + 13.06499295 * days;
    const double mean_elongation = 297.8502 + 12.19074912 * days;
    const double longitude =
        280.459 + 0.98564736 * days + 1.915 * sine(sun_anomaly) + 0.02 * sine(2 * sun_anomaly);
    const double elongation =
        mean_elongation + 6.289 * sine(moon_anomaly) - 2.1 * sine(sun_anomaly) +
        1.274 * sine(2 * mean_elongation - moon_anomaly) + 0.658 * sine(2 * mean_elongation) +
        0.214 * sine(2 * moon_anomaly) + 0.11 * sine(mean_elongation);

    const Luminary sun = seen_from(place, days, longitude, 0);
    Luminary moon =
        seen_from(place, days, longitude + elongation, 5.128 * sine(93.272 + 13.22935 * days));
    const double apart = sun.azimuth - moon.azimuth;
    const double tilt = std::atan2(cosine(sun.altitude) * sine(apart),
                                   sine(sun.altitude) * cosine(moon.altitude) -
                                       cosine(sun.altitude) * sine(moon.altitude) * cosine(apart));
    moon.altitude -= moon_parallax * cosine(moon.altitude);
    return {sun, moon, in_turns(elongation), tilt / degree,
            in_turns(longitude + (place.latitude < 0 ? 180 : 0))};
}

}  // namespace hanoi
