#include <algorithm>
#include <cmath>
#include <vector>

#include "frame/artwork.h"
#include "frame/look.h"
#include "scenes/monks/the_end.h"
#include "ui/metrics.h"

namespace hanoi {
namespace {

/// Halves every segment again and again, pushing each new middle aside.
std::vector<Point> jagged(Dice& dice, Point from, Point to, int halvings) {
    std::vector<Point> path{from, to};
    double push = std::hypot(to.x - from.x, to.y - from.y) * 0.12;
    for (int round = 0; round < halvings; ++round) {
        std::vector<Point> finer{from};
        for (std::size_t i = 1; i < path.size(); ++i) {
            const double x = (path[i - 1].x + path[i].x) / 2 + push * dice.between(-1, 1);
            const double y = (path[i - 1].y + path[i].y) / 2 + push * 0.3 * dice.between(-1, 1);
            finer.push_back({x, y});
            finer.push_back(path[i]);
        }
        path = std::move(finer);
        push *= 0.62;
    }
    return path;
}

/// A forked bolt from one point to another. The same seed gives the same shape on every machine.
std::vector<std::vector<Point>> bolt_paths(unsigned seed, Point from, Point to) {
    Dice dice{seed};
    std::vector<std::vector<Point>> paths{jagged(dice, from, to, 5)};
    const double height = to.y - from.y;
    double side = 1;
    for (const std::size_t fork : {7U, 12U, 18U}) {
        const Point start = paths.front()[fork];
        const double aside = side * height * (0.24 + 0.08 * dice.between(-1, 1));
        const double down = height * (0.3 + 0.1 * dice.between(-1, 1));
        paths.push_back(jagged(dice, start, {start.x + aside, start.y + down}, 4));
        side = -side;
    }
    return paths;
}

constexpr Colour lit_sky{132, 150, 232};

/// A cell is this many times as high as wide.
constexpr double cell_aspect = 2;

/// One stroke a row, as near to the path as a slope of one cell a row allows.
void write_bolt(Grid& grid, const std::vector<Point>& path, const Rect& room, Colour colour) {
    std::size_t next = 0;
    int x = rounded(path.front().x * cell_aspect);
    for (int y = rounded(path.front().y); y < std::min(rounded(path.back().y), room.bottom());
         ++y) {
        while (next + 1 < path.size() && path[next].y < y + 1) ++next;
        const int step = std::clamp(rounded(path[next].x * cell_aspect) - x, -1, 1);
        constexpr std::u32string_view strokes = U"/|\\";
        const int stroke = step + 1;
        grid.put({x + std::min(step, 0), y}, strokes[static_cast<std::size_t>(stroke)], {colour});
        x += step;
    }
}

/// A white core in a wide blue glow, thickest where it comes from.
void sketch_bolt(Sketch& sketch, const std::vector<std::vector<Point>>& paths, double width) {
    for (const auto& [spread, opacity] :
         {std::pair{7.0, 0.07}, {4.5, 0.12}, {2.4, 0.3}, {1.0, 1.0}}) {
        for (const std::vector<Point>& points : paths) {
            Path path;
            path.move(points.front());
            for (const Point point : points) path.line(point);
            const double share = &points == &paths.front() ? 1 : 0.36;
            sketch.stroke(std::move(path),
                          {spread == 1 ? mix(white, lit_sky, 0.12) : lit_sky, opacity},
                          std::max(1.0, width * share) * spread);
        }
    }
}

void add_bolt(Layer& layer, const Rect& room, const Flash& flash, Point from, Point to,
              double boldness) {
    Sketch sketch;
    sketch_bolt(sketch, bolt_paths(flash.seed, from, to),
                boldness * std::min(room.width / 3, room.height) / 100);
    layer.add(std::move(sketch).finish(), {}, std::sqrt(flash.light));
}

/// The first near flash is for the sign, if there is one.
bool strikes_sign(const EndState& state) {
    return state.flash && state.flash->is_first && state.sign;
}

Post struck_post(const Flash& flash) {
    return all_posts.at(flash.seed % all_posts.size());
}

}  // namespace

void tint(Frame& frame, const Theme& theme, const EndState& state) {
    Backdrop& wall = frame.backdrop;
    wall.centre = mix(wall.centre, mix(theme.background, theme.alarm, 0.16), state.omen.storm);
    if (state.flash && state.flash->near) {
        wall.centre = mix(wall.centre, lit_sky, 0.45 * state.flash->light);
        wall.edge = mix(wall.edge, lit_sky, 0.14 * state.flash->light);
    }
}

void shake(Frame& frame, const EndState& state) {
    const double reach = drift_reach(frame.size);
    frame.drift = {frame.drift.x + rounded(state.shake.x * reach),
                   frame.drift.y + rounded(state.shake.y * reach)};
}

void draw_distant_lightning(Frame& frame, const EndState& state, const TowersInHall& hall,
                            const Rect& room) {
    Layer& layer = frame.new_layer();
    if (!state.flash) return;
    const Flash& flash = *state.flash;
    const double side = flash.seed % 2 == 0 ? 1 : -1;
    const HallPlan* const plan = hall.plan();
    if (plan == nullptr) {
        const double x = room.centre_x() + side * room.width / 6;
        if (!flash.near)
            add_bolt(layer, room, flash, {x - side * room.width / 30, room.y + room.height * 0.08},
                     {x, room.y + room.height * 0.8}, 0.5);
        return;
    }
    // Before an End the middle window is hidden by nearly the whole tower.
    const int struck = flash.seed % 2 == 0 ? 0 : HallPlan::windows - 1;
    const double width = plan->window_width();
    for (int window = 0; window < HallPlan::windows; ++window) {
        Sketch sketch;
        sketch.clip(plan->arch(window));
        sketch.fill(plan->arch(window, 2),
                    Paint::vertical(plan->top, plan->sill(),
                                    {{0, lit_sky, window == struck || flash.near ? 0.55 : 0.2},
                                     {1, lit_sky, 0.06}}));
        const double x = plan->window_x(window);
        if (window == struck && !flash.near)
            sketch_bolt(
                sketch,
                bolt_paths(flash.seed, {x + side * width * 0.08, plan->top},
                           {x + side * width * 0.3, plan->sill() - plan->window_height() * 0.28}),
                width / 60);
        layer.add(std::move(sketch).finish(), {}, std::sqrt(flash.light));
    }
}

void draw_strike(Frame& frame, const EndState& state, const TowersInHall& hall, const Rect& room) {
    if (state.act != Act::strike && state.act != Act::dawn) return;
    Layer& layer = frame.new_layer();
    if (const auto& flash = state.flash) {
        // Each comes down through the roof.
        const TowerView& towers = hall.towers();
        const bool first = strikes_sign(state);
        const Rect column = towers.column(first ? Post::A : struck_post(*flash));
        const Point to =
            first ? towers.sign_place()
                  : pixel(column.centre_x() + column.width / 4, column.bottom() - column.width / 8);
        const Point from{column.centre_x() - column.width * 0.1, -2.0 * drift_reach(frame.size)};
        layer.add(Glow{{column.width / 3, column.width / 6}, mix(white, lit_sky, 0.4), 0.1}, to,
                  flash->light);
        add_bolt(layer, room, *flash, from, to, first ? 2.4 : 1.8);
    }
    frame.add_veil(black, state.dark);
}

void write_lightning(Grid& grid, const Theme& theme, const EndState& state,
                     const RingTowers& towers, const Rect& room) {
    if (!state.flash) return;
    const Flash& flash = *state.flash;
    const Rect column = towers.column(struck_post(flash));
    Offset to{column.centre_x() + column.width / 4, column.bottom() - 1};
    if (strikes_sign(state)) to = towers.sign_place();
    if (!flash.near) to.y = room.y + room.height * 2 / 3;
    const Point goal{to.x / cell_aspect, 1.0 * to.y};
    const Point from{goal.x - (to.y - room.y) / 5.0, 1.0 * room.y};
    for (const auto& path : bolt_paths(flash.seed, from, goal))
        write_bolt(grid, path, room, flash.near ? theme.text : mix(theme.text, lit_sky, 0.6));
}

}  // namespace hanoi
