#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "frame/artwork.h"
#include "frame/bitmap.h"
#include "frame/colour.h"
#include "frame/font.h"
#include "frame/geometry.h"

// A look says all about a thing but where it is, so the painter draws each look once and keeps it.

namespace hanoi {

/// The height of a circle that lies flat, as a share of its width on the screen.
inline constexpr double foreshortening = 0.15;

/// One line. Its origin is the left end of the baseline.
struct Text {
    std::string letters;
    Font font;
    Colour colour;
    int width = 0;

    auto operator<=>(const Text&) const = default;
};

/// Its origin is the top left corner.
struct Box {
    Size size;
    Colour colour;
    int corner = 0;
    int outline = 0;  ///< the width of the line; 0 fills the box

    auto operator<=>(const Box&) const = default;
};

/// An ellipse that fades out towards its edge: a shadow or a light. Its origin is the centre.
struct Glow {
    Size radii;
    Colour colour;
    double core = 0;  ///< the share of the radius that is at full strength

    auto operator<=>(const Glow&) const = default;
};

enum class Finish : std::uint8_t { metal, matte };

enum class Lighting { from_left, from_right };

/// A disk or a plinth. Its origin is the centre of the top face.
struct Cylinder {
    double radius = 0;
    double thickness = 0;
    double hole = 0;
    Colour colour;
    Finish finish = Finish::metal;
    std::string label;
    int label_size = 0;
    std::optional<Colour> outline;
    /// Leaves out what a rod of this radius hides as it passes through the hole.
    int rod_gap = 0;
    Lighting lighting = Lighting::from_left;

    auto operator<=>(const Cylinder&) const = default;
};

/// A post. Its origin is the centre of the hole in which it stands.
struct Rod {
    int radius = 0;
    double height = 0;
    double hole = 0;
    Colour colour;
    Finish finish = Finish::metal;
    Lighting lighting = Lighting::from_left;

    auto operator<=>(const Rod&) const = default;
};

/// A board with words on it. Its origin is the centre.
struct Placard {
    Size size;
    std::vector<std::string> lines;
    int font_size = 0;
    Colour board;
    Colour ink;
    double lean = -0.06;  ///< clockwise, in radians
    double upright = 1;   ///< less as it falls on its back

    auto operator<=>(const Placard&) const = default;
};

/// Lines through points, which are relative to the origin.
struct Stroke {
    std::vector<std::vector<Point>> paths;
    double width = 1;
    Colour colour;

    auto operator<=>(const Stroke&) const = default;
};

/// A straight line with round ends, shaded like a rope or a limb. Its origin is one end. It is
/// painted with no sprite, so it costs nothing to have another in every frame.
struct Cord {
    Point end;
    double width = 1;
    Colour colour;

    auto operator<=>(const Cord&) const = default;
};

/// Its origin is the top left corner.
struct Picture {
    std::shared_ptr<const Bitmap> bitmap;
    Size size;

    auto operator<=>(const Picture&) const = default;
};

using Look = std::variant<Text, Box, Glow, Cylinder, Rod, Placard, Stroke, Cord, Artwork, Picture>;

/// The pixels that a look may touch, relative to its origin. The painter clips to them.
Rect extent(const Look& look);

}  // namespace hanoi
