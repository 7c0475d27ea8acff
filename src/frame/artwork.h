#pragma once

#include <compare>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <random>
#include <utility>
#include <vector>

#include "frame/colour.h"
#include "frame/geometry.h"

namespace hanoi {

/// Outlines made of straight lines and cubic curves.
class Path {
public:
    enum class Verb : char { move, line, curve, close };

    Path& move(Point to) { return add(Verb::move, {to}); }
    Path& line(Point to) { return add(Verb::line, {to}); }
    Path& curve(Point first, Point second, Point to) {
        return add(Verb::curve, {first, second, to});
    }
    /// A curve that is pulled towards one point.
    Path& bend(Point towards, Point to);
    Path& close() { return add(Verb::close, {}); }

    // Each adds a closed outline. All run clockwise, so that those that overlap fill as one.
    Path& ellipse(Point centre, double across, double down);
    Path& circle(Point centre, double radius) { return ellipse(centre, radius, radius); }
    Path& rectangle(Point top_left, Point bottom_right, double corner = 0);

    std::vector<Verb> verbs;
    std::vector<Point> points;

private:
    Path& add(Verb verb, std::initializer_list<Point> more);
};

/// A plain colour, or a gradient.
struct Paint {
    struct Stop {
        double at = 0;
        Colour colour;
        double opacity = 1;
    };

    Paint(Colour colour, double opacity = 1) : stops{{0, colour, opacity}} {}
    Paint(Point start, Point end, std::vector<Stop> along)
        : stops(std::move(along)), from(start), to(end) {}

    static Paint vertical(double top, double bottom, std::vector<Stop> stops) {
        return {{0, top}, {0, bottom}, std::move(stops)};
    }
    static Paint horizontal(double left, double right, std::vector<Stop> stops) {
        return {{left, 0}, {right, 0}, std::move(stops)};
    }
    static Paint radial(Point centre, double radius, std::vector<Stop> stops);

    std::vector<Stop> stops;
    Point from;
    Point to;
    bool is_radial = false;  ///< round `from`, out to `to`
};

struct Shape {
    enum class Use : char { fill, stroke, clip };

    Use use = Use::fill;
    Path path;  ///< a clip with an empty one ends the last clip
    Paint paint;
    double line_width = 0;
};

/// A look made of shapes. Two are compared by a hash of their shapes, which keeps that as cheap as
/// for the simple looks.
struct Artwork {
    std::shared_ptr<const std::vector<Shape>> shapes;
    Rect bounds;
    std::uint64_t hash = 0;

    bool operator==(const Artwork& other) const { return hash == other.hash; }
    std::strong_ordering operator<=>(const Artwork& other) const { return hash <=> other.hash; }
};

/// Collects the shapes of an Artwork, from back to front.
class Sketch {
public:
    /// From the sketch's own units to pixels: turned clockwise by `angle`, scaled, then moved.
    struct Transform {
        Point origin;
        double scale = 1;
        double angle = 0;

        Point apply(Point point) const;
        /// For a part whose own origin is at `point`.
        Transform at(Point point, double turn = 0, double more_scale = 1) const {
            return {apply(point), scale * more_scale, angle + turn};
        }
    };

    /// Holds for the shapes that follow.
    void place(const Transform& transform) { transform_ = transform; }

    void fill(Path path, Paint paint) {
        add({Shape::Use::fill, std::move(path), std::move(paint)});
    }
    void stroke(Path path, Paint paint, double width) {
        add({Shape::Use::stroke, std::move(path), std::move(paint), width});
    }

    /// Keeps the shapes that follow inside the path, until the next call.
    void clip(Path path) { add({Shape::Use::clip, std::move(path), black}); }
    void unclip() { clip({}); }

    Artwork finish() &&;

private:
    void add(Shape shape);

    Transform transform_;
    std::vector<Shape> shapes_;
    Rect clip_;
    Rect bounds_;
    std::uint64_t hash_ = 0;
};

/// The same numbers for the same seed on every machine, which the standard's distributions are not.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    double between(double least, double most) {
        return least + (most - least) * static_cast<double>(engine_() % 2001) / 2000;
    }

private:
    std::mt19937 engine_;
};

}  // namespace hanoi
