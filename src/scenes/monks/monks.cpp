#include "options/appearance.h"
#include "options/legend.h"
#include "scenes/monks/journey_scene.h"
#include "ui/scene_type.h"

namespace hanoi {
namespace {

SceneMaker prepare(const Settings& settings) {
    return [schedule = read_schedule(settings), captions = read_captions(settings)](
               const SceneContext& context) -> std::unique_ptr<Scene> {
        // A kiosk has a clock of its own.
        const Captions own{captions.detail, captions.clock && !context.is_public()};
        if (context.slot) return std::make_unique<MonksScene>(context.ui, schedule, own);
        return std::make_unique<JourneyScene>(
            context.ui, schedule, own,
            context.is_public() ? JourneyScene::Owner::kiosk : JourneyScene::Owner::saver);
    };
}

}  // namespace

const SceneType& monks_scene() {
    static const SceneType type{
        .name = "monks",
        .prepare = prepare,
        .mode = ModeKind::saver,
        .help = "screensaver: the legend, with its countdown",
        .options = legend_options() + OptionList{&option::detail, &option::clock},
        .kiosk_options = legend_options() + OptionList{&option::language},
        .slide_time = std::chrono::minutes{3},
        .home_label = translatable("Watch"),
        .home_detail = translatable("The monks and their countdown"),
        .watch_label = translatable("The monks")};
    return type;
}

}  // namespace hanoi
