#include <algorithm>
#include <cmath>
#include <numbers>

#include "frame/frame.h"
#include "hall/hall.h"

namespace hanoi {
namespace {

/// The wall's stone: towards the light above 0, and into shadow below.
Colour stone(const Theme& theme, double light) {
    const Colour plain = mix(theme.glow, theme.panel, theme.is_light() ? 0.8 : 0.5);
    if (theme.is_light())
        return light >= 0 ? mix(plain, white, 2 * light) : mix(plain, theme.text, -0.35 * light);
    return light >= 0 ? mix(plain, theme.muted, light) : mix(plain, theme.background, -light);
}

void sketch_pillar(Sketch& sketch, const HallPlan& plan, double x, const Theme& theme) {
    const double half = plan.spacing * 0.036;
    const double fade = plan.top + (plan.has_gallery ? -half / 2 : plan.window_width() * 0.3);
    const auto round = [&](double reach, double opacity) {
        return Paint::horizontal(x - reach, x + reach,
                                 {{0, stone(theme, -0.3), opacity},
                                  {0.3, stone(theme, 0.13), opacity},
                                  {0.7, stone(theme, -0.25), opacity},
                                  {1, stone(theme, -0.75), opacity}});
    };
    // In bands, since it fades into the dark above as well as being round.
    constexpr int bands = 24;
    for (int band = 0; band < bands && !plan.has_gallery; ++band) {
        const auto y = [&](int edge) {
            return std::round(std::lerp(plan.top, fade, 1.0 * edge / bands));
        };
        sketch.fill(Path{}.rectangle({x - half, y(band)}, {x + half, y(band + 1)}),
                    round(half, (band + 0.5) / bands));
    }
    sketch.fill(Path{}.rectangle({x - half, std::round(fade)}, {x + half, plan.horizon}),
                round(half, 1));
    const double spring = plan.window_top() + plan.window_width() / 2;
    for (const double y : {spring, plan.horizon - half * 0.9})
        sketch.fill(Path{}.rectangle({x - half * 1.2, y - half * 0.2},
                                     {x + half * 1.2, y + half * 0.2}, half * 0.2),
                    round(half * 1.2, 1));
    sketch.fill(Path{}.rectangle({x - half * 1.4, plan.horizon - half * 0.7},
                                 {x + half * 1.4, plan.horizon + half * 0.25}, half * 0.15),
                round(half * 1.4, 1));
}

// The next two are 100 units wide, and hang from 0, 0.

void sketch_lantern(Sketch& sketch, const Theme& theme) {
    const Colour flame = mix(theme.accent, {255, 190, 90}, 0.5);
    const Colour paper = mix(theme.alarm, {190, 44, 20}, 0.7);
    const Colour wood = mix(theme.base, black, 0.45);
    sketch.fill(
        Path{}.circle({0, 76}, 105),
        Paint::radial({0, 76}, 105,
                      {{0, flame, 0.4}, {0.35, flame, 0.17}, {0.7, flame, 0.04}, {1, flame, 0}}));
    sketch.stroke(Path{}.move({0, 0}).line({0, 124}), mix(wood, flame, 0.35), 1.6);
    sketch.fill(Path{}.ellipse({0, 76}, 28, 32), Paint::radial({0, 78}, 33,
                                                               {{0, mix(flame, paper, 0.12)},
                                                                {0.5, mix(flame, paper, 0.55)},
                                                                {1, mix(paper, black, 0.22)}}));
    sketch.stroke(Path{}.ellipse({0, 76}, 8, 32).ellipse({0, 76}, 20, 32),
                  {mix(paper, black, 0.5), 0.4}, 1);
    sketch.fill(Path{}.rectangle({-12, 41}, {12, 48}, 2).rectangle({-11, 104}, {11, 110}, 2), wood);
    sketch.fill(
        Path{}.move({-1.5, 118}).line({1.5, 118}).line({4.5, 140}).line({-4.5, 140}).close(),
        mix(paper, flame, 0.2));
}

void sketch_air_conditioner(Sketch& sketch, const Theme& theme) {
    const Colour chill = mix(theme.disks.front(), {150, 210, 255}, 0.6);
    Path air;
    for (const double x : {-28.0, 0.0, 28.0})
        air.move({x, 70}).curve({x * 1.1 - 9, 86}, {x * 1.3 + 9, 98}, {x * 1.45, 120});
    sketch.stroke(std::move(air), Paint::vertical(66, 122, {{0, chill, 0.5}, {1, chill, 0}}), 2.4);
    sketch.fill(Path{}.rectangle({-48, 30}, {53, 68}, 8), {black, 0.25});
    const Colour casing =
        theme.is_light() ? stone(theme, -0.3) : mix(stone(theme, 0), {200, 206, 216}, 0.6);
    sketch.fill(
        Path{}.rectangle({-50, 26}, {50, 63}, 7),
        Paint::vertical(
            26, 63, {{0, mix(casing, white, 0.08)}, {0.6, casing}, {1, mix(casing, black, 0.35)}}));
    sketch.fill(Path{}.rectangle({-43, 50}, {43, 59}, 3), mix(casing, black, 0.7));
    sketch.stroke(Path{}.move({-41, 54.5}).line({41, 54.5}), casing, 1.4);
    sketch.fill(Path{}.circle({39, 37}, 2.2), chill);
    Path snowflake;
    for (int arm = 0; arm < 3; ++arm) {
        const double angle = std::numbers::pi * arm / 3;
        snowflake.move({7 * std::sin(angle), 38 + 7 * std::cos(angle)})
            .line({-7 * std::sin(angle), 38 - 7 * std::cos(angle)});
    }
    sketch.stroke(std::move(snowflake), Colour{36, 84, 150}, 1.7);
}

}  // namespace

Artwork window_artwork(const HallPlan& plan, int window, const Sky& sky, const Theme& theme) {
    Sketch sketch;
    const double frame = plan.frame_width();
    const double x = plan.window_x(window);
    const double half = plan.window_width() / 2;
    sketch.fill(
        plan.arch(window, frame),
        Paint::horizontal(x - half, x + half, {{0, stone(theme, 0.1)}, {1, stone(theme, -0.2)}}));

    // The joints between the stones of the arch and its sides.
    const double spring = plan.window_top() + half;
    Path joints;
    constexpr int stones = 11;
    for (int joint = 0; joint <= stones; ++joint) {
        const double angle = std::numbers::pi * joint / stones;
        const auto at = [&](double radius) {
            return Point{x + radius * std::cos(angle), spring - radius * std::sin(angle)};
        };
        joints.move(at(half)).line(at(half + frame * 0.95));
    }
    for (int course = 1; spring + course * half * 0.3 < plan.sill() - frame && half > 4; ++course) {
        const double y = spring + course * half * 0.3;
        joints.move({x - half - frame * 0.95, y}).line({x + half + frame * 0.95, y});
    }
    sketch.stroke(std::move(joints), {stone(theme, -1), 0.6}, frame * 0.08);
    sketch.fill(plan.arch(window, frame * 0.3), mix(stone(theme, -0.5), sky.horizon, 0.2));

    sketch.clip(plan.arch(window));
    sketch_landscape(sketch, plan, window, sky);
    sketch.unclip();
    sketch.fill(Path{}.rectangle({x - half - frame * 1.5, plan.sill()},
                                 {x + half + frame * 1.5, plan.sill() + frame * 0.7}, frame * 0.15),
                stone(theme, 0.06));
    return std::move(sketch).finish();
}

Artwork beam_artwork(const HallPlan& plan, const Sky& sky) {
    const Heavens& heavens = sky.heavens;
    const Luminary& source = sky.is_day() ? heavens.sun : heavens.moon;
    const double fullness = std::sin(std::numbers::pi * heavens.moon_phase);
    const double strength = (sky.is_day() ? 1 : 0.45 * fullness * fullness) *
                            eased(source.altitude / 4 + 0.5) * (1 - 0.8 * sky.weather.overcast) *
                            (1 - sky.storm);
    const Colour colour = sky.is_day()
                              ? mix({255, 150, 80}, {255, 232, 184}, eased(source.altitude / 18))
                              : Colour{170, 196, 255};
    const double half = plan.window_width() / 2;
    const double bottom = plan.light_end;
    const double top = std::max(plan.window_top() + half, plan.sill() - 1.3 * half);
    const double slant = (0.5 - sky.across(source)) * 1.5;
    Sketch sketch;
    // Faint copies of different widths give each soft edges.
    for (const double spread : {0.94, 1.0, 1.06}) {
        const auto add_beam = [&](double from, Paint paint) {
            const double lands = (bottom - from) * slant;
            sketch.fill(Path{}
                            .move({-half, from})
                            .line({half, from})
                            .line({lands + half * 1.2 * spread, bottom})
                            .line({lands - half * 1.2 * spread, bottom})
                            .close(),
                        std::move(paint));
        };
        add_beam(top,
                 Paint::vertical(top, bottom,
                                 {{0, colour, 0}, {0.4, colour, 0.06 * strength}, {1, colour, 0}}));
        add_beam(plan.horizon,
                 Paint::vertical(plan.horizon, bottom,
                                 {{0, sky.land, 0.04},
                                  {0.3, mix(sky.horizon, colour, strength), 0.05 + 0.07 * strength},
                                  {1, sky.middle, 0}}));
    }
    return std::move(sketch).finish();
}

void add_furnishings(Layer& layer, const HallPlan& plan, const Theme& theme) {
    // Every pillar is the same sprite.
    Sketch sketch;
    sketch_pillar(sketch, plan, 0, theme);
    const double gap = plan.spacing - plan.window_width() - 2 * plan.frame_width();
    Sketch hanging;
    const bool lantern = theme.scenery == Scenery::lantern_lit;
    hanging.place(
        {{0, plan.top + plan.window_width() * (lantern ? 0.1 : 0.3)},
         std::min(plan.spacing * (lantern ? 0.21 : 0.17), gap * (lantern ? 1.5 : 1.2)) / 100});
    (lantern ? sketch_lantern : sketch_air_conditioner)(hanging, theme);

    const Artwork pillar = std::move(sketch).finish();
    const Artwork furnishing = std::move(hanging).finish();
    for (int place = 0; place <= HallPlan::windows; ++place) {
        const Point at{plan.pillar_x(place), 0};
        layer.add(pillar, at);
        if (place > 0 && place < HallPlan::windows) layer.add(furnishing, at);
    }
}

Artwork floor_artwork(const HallPlan& plan, const Rect& room, const Theme& theme) {
    const double top = plan.horizon;
    const double bottom = room.bottom();
    const double depth = bottom - top;
    const Colour slabs = stone(theme, theme.is_light() ? -0.25 : -0.55);
    const auto at = [&](double x, double share) {
        return Point{plan.middle_x + x * (1 + share * depth / plan.spacing * 0.75),
                     top + share * depth};
    };
    Sketch sketch;
    sketch.fill(
        Path{}.rectangle({1.0 * room.x, top}, {1.0 * room.right(), bottom}),
        Paint::vertical(top, bottom,
                        {{0, slabs, 0.9}, {0.45, slabs, 0.68}, {0.8, slabs, 0.18}, {1, slabs, 0}}));

    // The joints run towards a point behind the middle window. They fade row by row, since a
    // gradient would be worked out for the whole floor.
    const double line = std::max(0.5, plan.spacing / 480);
    const double slab = plan.spacing / 4;
    double back = 0;
    for (const double front : {0.08, 0.19, 0.34, 0.54, 0.8}) {
        Path joints;
        const int count = rounded_down(room.width / 2.0 / (at(slab, back).x - plan.middle_x));
        for (int joint = -count; joint <= count; ++joint)
            joints.move(at(joint * slab, back)).line(at(joint * slab, front));
        joints.move({1.0 * room.x, top + front * depth})
            .line({1.0 * room.right(), top + front * depth});
        sketch.stroke(std::move(joints), {theme.muted, 0.09 * (1 - eased(front))}, line);
        back = front;
    }
    sketch.fill(Path{}.rectangle({1.0 * room.x, top}, {1.0 * room.right(), top + 1.5 * line}),
                {theme.muted, 0.16});
    return std::move(sketch).finish();
}

}  // namespace hanoi
