#pragma once

#include <optional>
#include <vector>

#include "game/game_view.h"
#include "scoreboard/async_scoreboard.h"
#include "ui/scene_type.h"
#include "ui/widgets.h"

namespace hanoi {

/// A stored game, played again at an even pace.
class ReplayScreen {
public:
    enum class Next { scores, again };

    ReplayScreen(const SceneContext& context, const Score& score);

    Response<Next> respond(const Event& event, const Metrics& metrics);
    void draw(Frame& frame, const Metrics& metrics, Now now);

    void rewind() { session_ = GameSession{Position{score_.disks}, Post::C}; }

private:
    void lay_out(const Metrics& metrics);

    UiContext ui_;
    AsyncScoreboard scoreboard_;
    Score score_;
    Pending<std::vector<Move>> record_;
    GameSession session_;
    GameView view_;
    Menu<Next> widgets_;
};

}  // namespace hanoi
