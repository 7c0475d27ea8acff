#include <algorithm>

#include "options/legend.h"
#include "options/tower.h"
#include "scenes/solve/solve_scene.h"
#include "ui/scene_type.h"

namespace hanoi {
namespace {

/// Unless the configuration says otherwise, the tallest tower that gets solved in the time.
class SolveSlide : public Scene {
public:
    SolveSlide(const UiContext& ui, const SolvePlan& plan, Duration length, Captions captions)
        : plan_(fitted(plan, length)), scene_(ui, plan_, captions) {}

    Frame frame(Size size, Now now) override {
        const Duration solved =
            plan_.period * (plan_.moves_of(plan_.fewest_disks()) - plan_.head_start);
        return scene_.frame(size,
                            {now.wall, std::clamp(now.uptime - slide_pause, Duration{}, solved)});
    }

private:
    static SolvePlan fitted(SolvePlan plan, Duration length) {
        if (plan.disks) return plan;
        int disks = 3;
        while (disks < max_playable_disks &&
               plan.period * plan.moves_of(disks + 1) <= length - 2 * slide_pause)
            ++disks;
        plan.disks = disks;
        return plan;
    }

    SolvePlan plan_;
    SolveScene scene_;
};

SceneMaker prepare(const Settings& settings) {
    SolvePlan plan{.disks = settings.get(option::disks)};
    const Tower first = read_tower(settings, plan.fewest_disks());
    plan.goal = first.to;
    plan.posts = first.posts;
    settings.read(option::period, plan.period);
    plan.head_start = read_move(settings, first).value_or(0);
    return [plan, captions = read_captions(settings)](
               const SceneContext& context) -> std::unique_ptr<Scene> {
        // A kiosk has a clock of its own.
        const Captions own{captions.detail, captions.clock && !context.is_public()};
        if (context.slot)
            return std::make_unique<SolveSlide>(context.ui, plan, context.slot->length, own);
        return std::make_unique<SolveScene>(context.ui, plan, own);
    };
}

}  // namespace

const SceneType& solve_scene() {
    static const SceneType type{
        .name = "solve",
        .prepare = prepare,
        .mode = ModeKind::saver,
        .help = "screensaver: solves a tower, then a taller one (default)",
        .options = {&option::disks, &option::posts, &option::any_goal, &option::period,
                    &option::move, &option::at, &option::detail, &option::clock},
        .slide_time = std::chrono::seconds{35},
        .watch_label = translatable("Small towers")};
    return type;
}

}  // namespace hanoi
