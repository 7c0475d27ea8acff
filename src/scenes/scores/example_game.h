#pragma once

#include "game/game_view.h"
#include "ui/header.h"

namespace hanoi {

/// Stands in for an empty scoreboard: a finger plays a game, with a slip or two, over a slot of
/// that length.
class ExampleGame {
public:
    ExampleGame(const UiContext& ui, Duration length) : ui_(ui), length_(length), view_(ui) {}

    void draw(Frame& frame, Now now);

private:
    /// When the finger comes down for the touch of that index.
    Duration time_of(std::size_t touch) const;
    void add_finger(Frame& frame, Duration now) const;

    UiContext ui_;
    Duration length_;
    GameSession session_{Position{3}, Post::C};
    std::size_t touches_made_ = 0;
    GameView view_;
    CachedLayers<Size> heading_;
};

}  // namespace hanoi
