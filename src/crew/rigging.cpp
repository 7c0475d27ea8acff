#include "crew/rigging.h"

namespace hanoi {
namespace {

constexpr double rope_width = 3.3;
constexpr Colour iron{196, 202, 214};

void sketch_wheel(Sketch& sketch) {
    sketch.fill(Path{}.circle({0, -3}, 7.5), mix(iron, black, 0.7));
    sketch.fill(Path{}.circle({0, -3}, 6.2),
                Paint::radial({-2, -5}, 10, {{0, iron}, {1, mix(iron, black, 0.45)}}));
    sketch.fill(Path{}.circle({0, -3}, 2), mix(iron, black, 0.7));
}

}  // namespace

Rigging::Rigging(const Staging& staging, const TowerGeometry& towers, const Puppets& puppets,
                 const Theme& theme)
    : staging_(staging),
      towers_(towers),
      theme_(theme),
      hemp_(theme.is_light() ? Colour{192, 128, 44} : Colour{232, 178, 88}),
      wheel_(puppets.prop(sketch_wheel)),
      hook_(puppets.prop([](Sketch& sketch) {
          sketch.stroke(Path{}.ellipse({0, -3}, 2.8, 3.6), iron, 2);
      })) {}

void Rigging::add_rope(Layer& layer, const Labourer& labourer, Point grip, Point face) const {
    const double unit = staging_.unit;
    const Actor& actor = labourer.actor;
    const auto add = [&](Point from, Point to) {
        layer.add_cord(from, to, rope_width * unit, hemp_);
    };
    if (labourer.is_helper)
        return add(grip - Point{12 * actor.stance.turn, -4} * unit,
                   grip + Point{44 * actor.stance.turn, 2} * unit);

    const double found = std::min(1.0, labourer.rope / turning_share);
    const Point on_rail{std::clamp(face.x, grip.x - 130 * unit, grip.x + 130 * unit),
                        staging_.rail()};
    const Point bend = between(grip, on_rail, found);
    add(grip, bend);
    const double lowered = std::max(0.0, labourer.rope - turning_share) / (1 - turning_share);
    if (lowered > 0 && on_rail.x != face.x)
        add(bend, between(bend, {face.x, bend.y}, std::min(1.0, 3 * lowered)));
    add_trolley(layer, labourer.load, {face.x, std::lerp(staging_.rail(), face.y, lowered)}, found);
}

// A rope is always the same cord, clipped to its length, so that only its end is painted again as
// it runs.
void Rigging::add_trolley(Layer& layer, Disk disk, Point hooks, double opacity) const {
    const double unit = staging_.unit;
    const Point middle = on_whole_pixels({hooks.x, staging_.rail()});
    const Point half{std::round(0.86 * towers_.radius(disk)), 0};
    const Cord whole{{0, staging_.lane - staging_.deck}, 0.8 * rope_width * unit, hemp_};
    const Rect length = Rect::between(rounded(staging_.left), rounded(middle.y),
                                      rounded(staging_.right), rounded(hooks.y));
    for (const Point end : {middle - half, middle + half}) {
        layer.add(whole, end, 1, length);
        if (hooks.y > middle.y + 8 * unit) layer.add(hook_, on_whole_pixels({end.x, hooks.y}));
    }
    layer.add_cord(middle - half, middle + half, 6 * unit,
                   theme_.disk_colour(disk.number, towers_.disks), opacity);
    for (const Point end : {middle - half, middle + half}) layer.add(wheel_, end, opacity);
}

void Rigging::add_common_rope(Layer& layer, Point last) const {
    const Point end = last - Point{0, 38 * staging_.unit};
    layer.add_cord({staging_.ladders[0], end.y}, end, rope_width * staging_.unit, hemp_);
}

}  // namespace hanoi
