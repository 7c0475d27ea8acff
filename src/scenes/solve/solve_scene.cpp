#include "scenes/solve/solve_scene.h"

#include "frame/frame.h"
#include "scenes/solve/solve_plan.h"
#include "ui/metrics.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

// The rest ends with the solved tower fading out and the next one fading in.
constexpr Duration fade = 350ms;
constexpr Duration fade_out_at = rest_between_towers - 2 * fade;
constexpr Duration fade_in_at = rest_between_towers - fade;

}  // namespace

SolveState SolvePlan::state_at(Duration uptime) const {
    const auto time_for = [&](int tower) { return period * moves_of(tower) + rest_between_towers; };
    Duration cycle{};
    for (int tower = fewest_disks(); tower <= most_disks(); ++tower) cycle += time_for(tower);

    SolveState state;
    Duration time = phase_of(uptime + period * head_start, cycle);
    for (state.disks = fewest_disks(); time >= time_for(state.disks); ++state.disks) {
        time -= time_for(state.disks);
    }
    const Duration working_time = period * moves_of(state.disks);
    if (time >= working_time) {
        state.moves_done = moves_of(state.disks);
        state.into_rest = time - working_time;
    } else {
        state.moves_done = static_cast<MoveCount>(time / period);
        state.into_move = time % period;
        state.time_left = working_time - time;
    }
    return state;
}

SolveScene::SolveScene(const UiContext& ui, const SolvePlan& plan, Captions captions)
    : ui_(ui), plan_(plan), captions_(captions), solver_(plan.tower_of(plan.fewest_disks())) {}

std::pair<SolveState, Pose> SolveScene::state_at(Duration uptime, FrameHints& hints) {
    const Pace pace{plan_.period, plan_.period};
    SolveState state = plan_.state_at(uptime);
    const auto after_tower =
        state.into_rest ? std::optional{std::pair{state.disks, *state.into_rest}} : std::nullopt;
    double opacity = 1;
    if (!state.into_rest) {
        hints.changes_in(pose_lasts(state.into_move, pace));
        hints.changes_in(until_next_second(-state.time_left));
    } else if (const Duration rested = *state.into_rest; rested < fade_in_at) {
        hints.changes_in(std::max(fade_out_at - rested, Duration{}));
        opacity = 1 - fade_in(rested - fade_out_at, fade);
    } else {
        hints.changes_in({});
        opacity = fade_in(rested - fade_in_at, fade);
        state = plan_.state_at(uptime + rest_between_towers - rested);
    }
    state.after_tower = after_tower;
    if (solver_.tower().disks != state.disks) solver_ = Solver{plan_.tower_of(state.disks)};
    Pose pose = pose_at(solver_, state.moves_done, state.into_move, pace);
    pose.opacity = opacity;
    return {state, pose};
}

Frame SolveScene::frame(Size size, Now now) {
    const auto make = ui_.theme.style == Style::solid ? make_solve_poster : make_solve_grid;
    const auto& page = page_.get(size, [&] { return make(ui_, size, plan_, captions_); });
    Frame frame = ui_.blank_frame(size);
    apply_drift(frame, now.wall);
    const auto [state, pose] = state_at(now.uptime, frame.hints);
    page->draw(frame, state, pose, now.wall);
    return frame;
}

GridFrame SolveScene::grid(const GridSpace& space, Now now) {
    SolveGrid& page = grid_.get(space, [&] { return SolveGrid{ui_, space, plan_, captions_}; });
    FrameHints hints;
    const auto [state, pose] = state_at(now.uptime, hints);
    return {page.grid(state, pose, clock_minute(hints, now.wall)), hints};
}

}  // namespace hanoi
