#pragma once

#include <functional>
#include <vector>

#include "frame/frame.h"
#include "frame/theme.h"
#include "maths/position.h"
#include "ui/metrics.h"

namespace hanoi {

/// Every position as a point, with A at the top, B at the left and C at the right.
class MapPicture {
public:
    MapPicture() = default;
    MapPicture(const Metrics& metrics, const Rect& box, int disks);

    /// The length of a move.
    double step() const { return step_; }
    Point point_of(const Position& position) const;
    Position position_at(Offset point) const;

    void add_lines(Layer& layer, const Theme& theme) const;
    void add_way(Layer& layer, Position start, const std::vector<Move>& moves, Colour colour,
                 double weight = 1) const;

private:
    using AddLine = std::function<void(Point from, Point by)>;

    Point steps(double to_b, double to_c) const;
    void subdivide(int disks, int least, Point top, const std::function<void(Point)>& add_triangle,
                   const AddLine& add_line) const;

    Metrics metrics_{Size{}};
    int disks_ = 1;
    double step_ = 1;
    Point top_;
};

}  // namespace hanoi
