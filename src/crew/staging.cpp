#include "crew/staging.h"

#include <algorithm>
#include <cmath>

namespace hanoi {
namespace {

// In a monk's units.
constexpr double seat_width = 46;
constexpr double seated_room = 94;  ///< with the floor behind him
constexpr double step_height = 50;
constexpr double beam_height = 21;
constexpr double under_the_gallery = beam_height + 17;

Colour timber(const Theme& theme, double light) {
    const Colour plain = mix({126, 84, 60}, theme.panel, theme.is_light() ? 0.3 : 0.5);
    return light >= 0 ? mix(plain, {255, 214, 160}, light)
                      : mix(plain, theme.is_light() ? black : theme.background, -light);
}

/// One bay of it.
Artwork gallery_artwork(double unit, double width, const Theme& theme) {
    const auto plank = [&](double top, double bottom) {
        return Path{}.rectangle(
            {0, std::round(top * unit)},
            {width, std::round(top * unit) + std::max(1.0, std::round((bottom - top) * unit))});
    };
    Sketch sketch;
    Path balusters;
    for (int count = 0; count < 6; ++count) {
        const double x = std::round(width * count / 6);
        balusters.rectangle(
            {x, -railing_height * unit},
            {x + std::max(1.0, std::round((count == 0 ? 7 : 3) * unit)), -back_of_the_deck * unit});
    }
    sketch.fill(std::move(balusters), timber(theme, theme.is_light() ? 0.3 : -0.42));
    sketch.fill(plank(-railing_height - 3, -railing_height + 3),
                timber(theme, theme.is_light() ? 0.1 : -0.15));
    sketch.fill(plank(-railing_height - 3, -railing_height - 2), timber(theme, 0.2));
    sketch.fill(plank(beam_height, beam_height + 14),
                Paint::vertical(beam_height * unit, (beam_height + 14) * unit,
                                {{0, black, theme.is_light() ? 0.2 : 0.45}, {1, black, 0}}));
    sketch.fill(plank(-back_of_the_deck - 5, 3),
                Paint::vertical(-14 * unit, 3 * unit,
                                {{0, timber(theme, -0.25)}, {1, timber(theme, 0.2)}}));
    sketch.fill(plank(3, beam_height),
                Paint::vertical(3 * unit, beam_height * unit,
                                {{0, timber(theme, -0.05)}, {1, timber(theme, -0.45)}}));
    sketch.fill(plank(beam_height - 2.5, beam_height), mix(theme.post, black, 0.4));
    return std::move(sketch).finish();
}

Artwork ladder_artwork(const Staging& staging, const Theme& theme) {
    const double foot = (staging.ladder_foot - staging.deck) / staging.unit;
    Sketch sketch;
    sketch.place({{}, staging.unit});
    sketch.fill(Path{}.ellipse({2, foot}, 30, 4), {black, 0.3});
    Path rungs;
    for (int rung = 1; foot - rung * rung_spacing > -58; ++rung)
        rungs.move({-20, foot - rung * rung_spacing}).line({20, foot - rung * rung_spacing});
    Path shadow = rungs;
    for (Point& point :
         shadow.move({-21, foot}).line({-21, 0}).move({21, foot}).line({21, 0}).points)
        point = point + Point{4, 3};
    sketch.stroke(std::move(shadow), {black, theme.is_light() ? 0.12 : 0.45}, 4.5);
    sketch.stroke(std::move(rungs), timber(theme, -0.08), 3.2);
    for (const double x : {-21.0, 21.0})
        sketch.stroke(
            Path{}.move({x, foot - 2}).line({x, -66}),
            Paint::horizontal(x - 3, x + 3, {{0, timber(theme, 0.24)}, {1, timber(theme, -0.2)}}),
            5.4);
    return std::move(sketch).finish();
}

/// Two struts, from a pillar up to the beam.
Artwork bracket_artwork(const HallPlan& hall, const Staging& staging, const Theme& theme) {
    const double reach = hall.spacing * 0.15;
    const double top = (beam_height + 2) * staging.unit;
    Sketch sketch;
    for (const double side : {-1.0, 1.0})
        sketch.stroke(Path{}
                          .move({side * reach, top})
                          .bend({side * reach * 0.4, top + reach * 0.12},
                                {side * reach * 0.24, top + reach * 0.66}),
                      timber(theme, side < 0 ? -0.3 : -0.45), hall.spacing * 0.018);
    sketch.fill(Path{}.rectangle({-reach * 0.42, top - 3 * staging.unit},
                                 {reach * 0.42, top + reach * 0.12}, reach * 0.04),
                timber(theme, -0.25));
    return std::move(sketch).finish();
}

}  // namespace

Staging::Staging(const Metrics& metrics, Rect& room, int seat_count, int label_height, int crowd) {
    const bool preview = metrics.arrangement == Arrangement::preview;
    const bool tall = room.height * 5 > room.width * 4 && room.width > 250;
    const int rows = tall ? std::clamp((seat_count + 15) / 16, 1, 3) : 1;
    seats_in_a_row = std::max(1, (seat_count + rows - 1) / rows);
    // Several rows leave an aisle to each ladder.
    const double widths = seats_in_a_row + (rows > 1 ? 2.4 : 0);
    unit = std::min({room.height / (preview ? 560.0 : 420.0 + 150 * rows),
                     room.width / (widths * seat_width), room.width / 800.0,
                     preview ? 1.0 : 0.98 * metrics.scale});
    unit *= std::clamp(8.0 / std::max(1, crowd), 0.45, 1.0);
    seat_pitch = std::min(room.width / widths, 170 * unit);
    left = -80 * unit - drift_reach(metrics.area.size());
    right = 2 * metrics.area.centre_x() - left;

    const int row_height = rounded((seated_room + step_height) * unit) + label_height;
    Rect rest = room.take_bottom(seat_count > 0 ? rows * row_height : 0);
    for (int seat = 0; seat < seat_count; ++seat) {
        const int place = seat % seats_in_a_row;
        if (place == 0) label_rows.push_back(rest.take_top(row_height).take_bottom(label_height));
        seats.push_back(
            on_whole_pixels({room.centre_x() + seat_pitch * (place - (seats_in_a_row - 1) / 2.0),
                             label_rows.back().y - step_height * unit}));
    }
    room.take_top(rounded((109 + under_the_gallery) * unit));
    room = room.inset(rounded(std::max(68 * unit, tall ? 0 : room.width * 0.068)), 0);
}

void Staging::fit_to(const TowersInHall& hall) {
    const TowerGeometry& towers = hall.solid_towers().geometry();
    deck = std::round(
        std::min(towers.lane_top, hall.plan() != nullptr ? hall.plan()->top : towers.lane_top) -
        under_the_gallery * unit);
    lane = seats.empty() ? towers.foot_y() : lane_of(seats.front());
    ladder_foot = std::min(lane, std::round(towers.floor_y + towers.plinth_thickness));
    post_spacing = towers.post_spacing;
    for (const Post post : first_posts(towers.posts)) posts.push_back(towers.x_of(post));
    const double reach = std::round(post_spacing * towers.posts * 0.515 + 36 * unit);
    ladders = {towers.middle_x - reach, towers.middle_x + reach};
}

void add_daises(Layer& layer, const Staging& staging, const Theme& theme) {
    const double unit = staging.unit;
    const auto in_a_row = static_cast<std::size_t>(staging.seats_in_a_row);
    for (std::size_t first = 0; first < staging.seats.size(); first += in_a_row) {
        const Point seat = staging.seats[first];
        const double left = -29;
        const double right =
            (staging.seats[std::min(first + in_a_row, staging.seats.size()) - 1].x - seat.x) /
                unit +
            29;
        const auto slab = [&](double top, double bottom, double inset) {
            return Path{}
                .move({left + inset, top})
                .line({right - inset, top})
                .line({right, bottom})
                .line({left, bottom})
                .close();
        };
        // In the shade under its edge the flames show best.
        const Colour shade =
            theme.is_light() ? timber(theme, -0.5) : mix(timber(theme, -0.6), black, 0.3);
        Sketch sketch;
        sketch.place({{}, unit});
        sketch.fill(slab(12, 42, 0),
                    Paint::vertical(12, 42, {{0, mix(shade, black, 0.5)}, {1, shade}}));
        sketch.fill(
            slab(-7, 10, 7),
            Paint::vertical(-7, 10, {{0, timber(theme, -0.45)}, {1, timber(theme, -0.05)}}));
        sketch.fill(slab(10, 13, 0), timber(theme, -0.32));
        sketch.fill(slab(41, 47, 0),
                    Paint::vertical(41, 47, {{0, timber(theme, -0.5)}, {1, timber(theme, -0.15)}}));
        layer.add(std::move(sketch).finish(), seat);
    }
    // Square and plump, to be taken for no disk.
    constexpr Colour velvet{146, 66, 76};
    Sketch plush;
    plush.place({{}, unit});
    plush.fill(
        Path{}
            .move({-19, -8})
            .bend({0, -11}, {19, -8})
            .bend({20, -1}, {25, 5})
            .bend({0, 11}, {-25, 5})
            .bend({-20, -1}, {-19, -8}),
        Paint::vertical(
            -9, 9, {{0, mix(velvet, black, 0.2)}, {0.5, velvet}, {1, mix(velvet, black, 0.55)}}));
    plush.fill(Path{}.ellipse({0, -2}, 2.4, 1.2), mix(velvet, black, 0.5));
    plush.fill(Path{}.circle({-24, 5}, 1.8).circle({24, 5}, 1.8), Colour{200, 156, 80});
    const Artwork cushion = std::move(plush).finish();
    for (const Point seat : staging.seats) layer.add(cushion, seat);
}

void add_woodwork(Layer& layer, const Staging& staging, const HallPlan* hall, const Theme& theme) {
    if (hall != nullptr) {
        const Artwork bracket = bracket_artwork(*hall, staging, theme);
        for (int pillar = 0; pillar <= HallPlan::windows; ++pillar)
            layer.add(bracket, {hall->pillar_x(pillar), staging.deck});
    }
    const int width = std::max(24, rounded(156 * staging.unit));
    const Artwork bay = gallery_artwork(staging.unit, width, theme);
    for (int x = rounded(staging.left); x < staging.right; x += width)
        layer.add(bay, {1.0 * x, staging.deck});
    const Artwork ladder = ladder_artwork(staging, theme);
    for (const double x : staging.ladders) layer.add(ladder, {x, staging.deck});
}

}  // namespace hanoi
