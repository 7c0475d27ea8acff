#pragma once

#include <map>
#include <tuple>

#include "crew/stance.h"
#include "frame/frame.h"

namespace hanoi {

/// A cap goes with a jacket and trousers, and all else with a robe.
enum class Headwear : std::uint8_t { hood, none, cap };

struct Costume {
    int number = 0;  ///< gives each his own skin, girth and features
    Colour cloth;
    Headwear headwear = Headwear::hood;
    int beard = 0;  ///< its length
    int shade = 0;  ///< from 0 to 3

    Colour shaded(Colour colour) const { return mix(colour, {20, 24, 48}, 0.075 * shade); }

    auto operator<=>(const Costume&) const = default;
};

/// Draws figures as jointed puppets: a head and a robe, which are kept as sprites in a few angles,
/// and limbs of cords, which move freely.
class Puppets {
public:
    /// `unit` is a hundredth of a figure's height, in pixels.
    Puppets(double unit, Colour ink) : unit_(unit), ink_(ink) {}

    void add(Layer& layer, Costume costume, const Actor& actor);

    // On the screen.
    Point hand_of(const Actor& actor, std::size_t hand) const;
    Point head_of(const Actor& actor) const;

    /// What `draw` sketches in a figure's units.
    template <typename Draw>
    Artwork prop(Draw draw) const {
        Sketch sketch;
        sketch.place({{}, unit_});
        draw(sketch);
        return std::move(sketch).finish();
    }

private:
    enum class Part : std::uint8_t { robe, head, book };
    using Key = std::tuple<Part, Costume, int, int>;

    template <typename Draw>
    const Artwork& kept(const Key& key, Draw draw);
    void add_arm(Layer& layer, const Costume& costume, const Actor& actor, std::size_t arm) const;
    void add_legs(Layer& layer, const Costume& costume, const Actor& actor) const;

    double unit_;
    Colour ink_;  ///< for snores
    std::map<Key, Artwork> parts_;
};

// Their parts, in puppet_parts.cpp.
Colour skin_of(const Costume& costume);
void sketch_robe(Sketch& sketch, const Costume& costume, double sit, double lean);
void sketch_head(Sketch& sketch, const Costume& costume, Expression face, double turn, Colour ink);
void sketch_book(Sketch& sketch, const Costume& costume);

/// A figure leans about this point, which sinks as he sits.
inline Point hip_of(double sit) {
    return {0, -26 + 22 * sit};
}

}  // namespace hanoi
