#include "hall/sky.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "frame/frame.h"

namespace hanoi {
namespace {

struct Light {
    Colour zenith;
    Colour middle;
    Colour horizon;
    Colour cloud;
};

constexpr Light night_light{{5, 8, 28}, {12, 20, 54}, {32, 46, 92}, {38, 48, 84}};
constexpr Light dawn_light{{30, 48, 104}, {126, 100, 146}, {250, 172, 116}, {232, 160, 150}};
constexpr Light day_light{{26, 84, 170}, {62, 130, 202}, {150, 196, 224}, {206, 220, 234}};
constexpr Light dusk_light{{24, 26, 88}, {116, 58, 128}, {248, 122, 72}, {214, 108, 112}};
constexpr Light grey_light{{74, 86, 108}, {112, 126, 148}, {156, 168, 184}, {150, 160, 180}};
constexpr Light storm_light{{12, 12, 24}, {58, 44, 70}, {176, 84, 70}, {92, 88, 120}};

/// From the spring equinox on, an eighth of a year apart.
constexpr std::array<Colour, 8> grass{{{74, 122, 72},
                                       {66, 140, 66},
                                       {44, 118, 62},
                                       {84, 120, 54},
                                       {128, 120, 52},
                                       {140, 96, 50},
                                       {96, 92, 78},
                                       {84, 100, 80}}};
constexpr std::array<Colour, 8> foliage{{{240, 176, 200},
                                         {132, 190, 92},
                                         {48, 132, 62},
                                         {58, 124, 56},
                                         {214, 164, 52},
                                         {208, 88, 40},
                                         {82, 70, 66},
                                         {96, 80, 76}}};

Light blend(const Light& from, const Light& to, double share) {
    return {mix(from.zenith, to.zenith, share), mix(from.middle, to.middle, share),
            mix(from.horizon, to.horizon, share), mix(from.cloud, to.cloud, share)};
}

Colour in_season(const std::array<Colour, 8>& colours, double season) {
    const auto eighth = static_cast<std::size_t>(season * 8);
    return mix(colours.at(eighth % 8), colours.at((eighth + 1) % 8),
               eased(2 * (season * 8 - static_cast<double>(eighth)) - 1));
}

/// Wanders between 0 and 1, and takes about `spell` to get anywhere.
double wandering(Instant now, Duration spell, unsigned seed) {
    const Duration time = now.time_since_epoch();
    const auto count = static_cast<unsigned>(floor_div(time.count(), spell.count()));
    return std::lerp(Dice{count * 4 + seed}.between(0, 1), Dice{count * 4 + 4 + seed}.between(0, 1),
                     fade_in(phase_of(time, spell), spell));
}

Weather weather_at(Instant now, const Heavens& heavens, double latitude) {
    using std::chrono::hours;
    const double damp = 0.65 * wandering(now, hours{31}, 0) + 0.35 * wandering(now, hours{5}, 1);
    // The year is coldest five weeks after its shortest day. Snow reaches 40 degrees of latitude.
    const double winter = std::cos(2 * std::numbers::pi * (heavens.season - 0.85));
    const double cold = latitude + 20 * winter + 12 * wandering(now, hours{97}, 2);
    const bool is_early = heavens.sun.course < 0.3 && heavens.sun.altitude > -12;
    return {.cloud = eased(damp * 1.6 - 0.15),
            .overcast = eased((damp - 0.62) / 0.12),
            .fall = eased((damp - 0.71) / 0.08),
            .mist = is_early ? eased(wandering(now, hours{23}, 3) * 4 - 2.4) *
                                   eased(1 - heavens.sun.course / 0.3)
                             : 0,
            .frost = eased((cold - 70) / 4)};
}

}  // namespace

Sky sky_at(Instant now, const Omen& omen, const Theme& theme) {
    now -= phase_of(now.time_since_epoch(), sky_step);
    const Place place = theme.place ? *theme.place : local_place(now);
    const double latitude = std::abs(place.latitude);
    Sky sky{.heavens = heavens_at(now, place),
            .faces_north = place.latitude < 0,
            .storm = omen.storm,
            .wind = fraction(phase_of(now.time_since_epoch(), one_day), one_day)};
    Weather& weather = sky.weather = weather_at(now, sky.heavens, latitude);
    const Luminary sun = sky.heavens.sun;
    for (double* const amount : {&weather.overcast, &weather.fall}) *amount *= 1 - omen.sunrise;
    if (omen.sunrise > 0.5) sky.heavens.sun = {.altitude = 2, .course = 0.03};

    // The colours of twilight are strongest with the sun just on the horizon.
    const double twilight = eased(1 + sun.altitude / 11);
    const double day = eased(sun.altitude / 9);
    Light light = blend(blend(night_light, sun.course < 0.5 ? dawn_light : dusk_light, twilight),
                        day_light, day);
    sky.daylight = std::lerp(0.45 * twilight + 0.55 * day, 0.45, omen.sunrise) * (1 - omen.storm);
    light = blend(light, blend(night_light, grey_light, 0.1 + 0.9 * sky.daylight),
                  0.85 * weather.overcast);
    light = blend(blend(light, dawn_light, omen.sunrise), storm_light, omen.storm);
    sky.stars = eased((-4 - sun.altitude) / 9) * (1 - weather.overcast) * (1 - omen.sunrise) *
                (1 - omen.storm);

    // Towards the wall's colour, so that any theme's hall holds together and the disks stay the
    // brightest thing in it.
    const auto tinted = [&](Colour colour) {
        return mix(colour, theme.glow, theme.is_light() ? 0.3 : 0.24);
    };
    const Colour shade = mix(light.zenith, theme.background, theme.is_light() ? 0.3 : 0.6);
    const auto lit = [&](Colour colour) {
        return mix(shade, colour, 0.04 + 0.56 * std::pow(sky.daylight, 3));
    };
    // In the tropics it is always summer.
    const auto of_season = [&](const std::array<Colour, 8>& colours) {
        return mix(colours[2], in_season(colours, sky.heavens.season), eased((latitude - 20) / 15));
    };
    sky.zenith = tinted(light.zenith);
    sky.middle = tinted(light.middle);
    sky.horizon = tinted(light.horizon);
    sky.cloud = tinted(light.cloud);
    sky.snow = mix(sky.horizon, {226, 234, 248}, 0.16 + 0.5 * sky.daylight);
    sky.land = mix(lit(of_season(grass)), mix(sky.snow, shade, 0.12), weather.frost);
    sky.leaves = mix(lit(of_season(foliage)), of_season(foliage), 0.35 * std::pow(sky.daylight, 2));
    return sky;
}

}  // namespace hanoi
