#include "crew/candles.h"

namespace hanoi {
namespace {

/// A candle that would change sooner than this glows evenly, and does not flicker.
constexpr Duration shortest_burn = std::chrono::milliseconds{400};
constexpr double flame_steps = 4;

void sketch_candle(Sketch& sketch, Colour wax) {
    sketch.fill(Path{}.ellipse({0, 14}, 8, 2.2), mix(wax, {120, 84, 30}, 0.6));
    sketch.fill(Path{}.rectangle({-4.5, 1.5}, {4.5, 14}, 1.5),
                Paint::horizontal(-4.5, 4.5, {{0.2, wax}, {1, mix(wax, black, 0.35)}}));
    sketch.stroke(Path{}.move({0, 2}).line({0.4, -1.5}), mix(wax, black, 0.5), 1.2);
}

}  // namespace

double flame_of(Disk monk, MoveCount moves_done, const Pose& pose, Duration period) {
    if (period * first_move_of(monk) < shortest_burn && moves_done > 0 &&
        moves_done < moves_needed(pose.position.disks()))
        return 0.5;
    if (!pose.flight || pose.flight->move.disk < monk)
        return (moves_done & first_move_of(monk)) != 0 ? 1 : 0;
    const int mover = pose.flight->move.disk.number;
    const double change = eased((pose.flight->progress - 0.85 * monk.number / mover) / 0.15);
    return monk.number == mover ? change : 1 - change;
}

Candles::Candles(const Staging& staging, const Puppets& puppets)
    : burning_(puppets.prop([&](Sketch& sketch) {
          constexpr Colour fire{255, 176, 56};
          sketch.fill(
              Path{}.circle({0, -5}, 30),
              Paint::radial({0, -5}, 30,
                            {{0, fire, 0.62}, {0.3, fire, 0.3}, {0.65, fire, 0.08}, {1, fire, 0}}));
          sketch_candle(sketch, {236, 214, 170});
          const auto flame = [](double size) {
              return Path{}
                  .move({0, 0.5})
                  .curve({-8 * size, -2 * size}, {-3 * size, -11 * size}, {0.6, -16 * size})
                  .curve({3 * size, -11 * size}, {8 * size, -2 * size}, {0, 0.5});
          };
          sketch.fill(flame(1), fire);
          sketch.fill(flame(0.66), Colour{255, 238, 176});
      })) {
    const Artwork cold = puppets.prop([&](Sketch& sketch) {
        sketch_candle(sketch, Colour{132, 126, 124});
    });
    Layer& layer = unlit_.fill();
    for (const Point seat : staging.seats) {
        wicks_.push_back(on_whole_pixels(seat + Point{0, 30 * staging.unit}));
        layer.add(cold, wicks_.back());
    }
}

void Candles::draw(Frame& frame, MoveCount moves_done, const Pose& pose, Duration period) {
    std::array<std::uint8_t, max_disks> levels{};
    for (std::size_t i = 0; i < wicks_.size(); ++i)
        levels.at(i) = static_cast<std::uint8_t>(rounded(
            flame_steps * flame_of(Disk{static_cast<int>(i) + 1}, moves_done, pose, period)));
    unlit_.draw(frame);
    flames_.draw(frame, levels, [&](Layer& layer) {
        for (std::size_t i = 0; i < wicks_.size(); ++i)
            layer.add(burning_, wicks_[i], levels.at(i) / flame_steps);
    });
}

}  // namespace hanoi
