#include "game/map_picture.h"

#include <cmath>
#include <numbers>
#include <utility>

#include "maths/position.h"

namespace hanoi {
namespace {

constexpr int longest_piece = 60;

/// A triangle of this many disks is one sprite, and larger maps repeat it.
constexpr int tile_disks = 4;
constexpr double triangle_height = std::numbers::sqrt3 / 2;

}  // namespace

MapPicture::MapPicture(const Metrics& metrics, const Rect& box, int disks)
    : metrics_(metrics), disks_(disks) {
    const double side = std::max(1.0, std::min(1.0 * box.width, box.height / triangle_height));
    step_ = side / static_cast<double>(moves_needed(disks));
    top_ = {1.0 * box.centre_x(), box.centre_y() - side * triangle_height / 2};
}

Point MapPicture::steps(double to_b, double to_c) const {
    return {(to_c - to_b) * step_ / 2, (to_b + to_c) * step_ * triangle_height};
}

Point MapPicture::point_of(const Position& position) const {
    const MapPlace place = place_on_map(position);
    return top_ + steps(place[1], place[2]);
}

Position MapPicture::position_at(Offset point) const {
    const double down = (point.y - top_.y) / (step_ * triangle_height);
    const double across = (point.x - top_.x) / step_;
    return position_on_map(
        {static_cast<double>(moves_needed(disks_)) - down, down / 2 - across, down / 2 + across},
        disks_);
}

/// Goes through the triangles of `least` disks that make up one of `disks`, and the lines
/// between them.
void MapPicture::subdivide(int disks, int least, Point top,
                           const std::function<void(Point)>& add_triangle,
                           const AddLine& add_line) const {
    if (disks == least) return add_triangle(top);
    const auto half = static_cast<double>(first_move_of(Disk{disks}));
    for (const Point corner : {Point{}, steps(half, 0), steps(0, half)}) {
        subdivide(disks - 1, least, top + corner, add_triangle, add_line);
    }
    add_line(top + steps(half - 1, 0), steps(1, 0));
    add_line(top + steps(0, half - 1), steps(0, 1));
    add_line(top + steps(half, half - 1), steps(-1, 1));
}

void MapPicture::add_lines(Layer& layer, const Theme& theme) const {
    Stroke tile{{},
                std::clamp(step_ / 5, 0.45, std::max(1.0, 2 * metrics_.scale)),
                mix(theme.panel, theme.muted, step_ < 8 ? 1 : 0.6)};
    const int least = std::min(disks_, tile_disks);
    subdivide(
        least, 0, {}, [](Point) {},
        [&](Point from, Point by) {
            tile.paths.push_back({from, from + by});
        });
    subdivide(
        disks_, least, top_, [&](Point top) { layer.add(tile, top); },
        [&](Point from, Point by) {
            layer.add(Stroke{{{{}, by}}, tile.width, tile.colour}, from);
        });
}

void MapPicture::add_way(Layer& layer, Position start, const std::vector<Move>& moves,
                         Colour colour, double weight) const {
    // In short pieces, since a sprite is as large as the rectangle around its line.
    Point origin = point_of(start);
    std::vector<Point> path{{}};
    for (const Move& move : moves) {
        start.place(move.disk, move.to);
        const Point at = point_of(start);
        path.push_back({at.x - origin.x, at.y - origin.y});
        if (std::hypot(path.back().x, path.back().y) < metrics_.px(longest_piece) &&
            &move != &moves.back())
            continue;
        layer.add(
            Stroke{{std::exchange(path, {{}})}, weight * std::max(2.0, 5 * metrics_.scale), colour},
            std::exchange(origin, at));
    }
}

}  // namespace hanoi
