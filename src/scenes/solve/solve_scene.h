#pragma once

#include "scenes/solve/solve_page.h"
#include "ui/scene.h"

namespace hanoi {

/// Solves one tower after another.
class SolveScene : public Scene {
public:
    SolveScene(const UiContext& ui, const SolvePlan& plan, Captions captions = {});

    Frame frame(Size size, Now now) override;
    GridFrame grid(const GridSpace& space, Now now) override;

private:
    std::pair<SolveState, Pose> state_at(Duration uptime, FrameHints& hints);

    UiContext ui_;
    SolvePlan plan_;
    Captions captions_;
    Solver solver_;
    Cached<std::unique_ptr<SolvePage>, Size> page_;
    Cached<SolveGrid, GridSpace> grid_;
};

}  // namespace hanoi
