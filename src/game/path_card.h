#pragma once

#include <functional>
#include <tuple>

#include "maths/game.h"
#include "ui/widgets.h"

namespace hanoi {

/// After a win: the player's way on the map beside the shortest one, and the offer of one more
/// disk.
class PathCard {
public:
    explicit PathCard(const UiContext& ui) : ui_(ui) {}

    /// Comes before draw(), whenever the widgets are described.
    void lay_out(Widgets& widgets, const Metrics& metrics, const Rect& box, const Game& game,
                 std::function<void()> play_taller);
    void draw(Frame& frame, const Game& game);

private:
    void add(Layer& layer, const Game& game) const;

    UiContext ui_;
    Metrics metrics_{Size{}};
    Rect box_;
    Rect inside_;
    Rect
        aside_;  ///< for the key and the button, if the card is so wide that they go beside the map
    /// With the language's name, since a kiosk's visitor may choose another.
    CachedLayers<Rect, std::vector<Move>, std::string> layer_;
};

}  // namespace hanoi
