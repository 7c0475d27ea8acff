#include "game/play_scene.h"
#include "options/tower.h"
#include "scoreboard/names.h"

namespace hanoi {
namespace {

SceneMaker prepare(const Settings& settings) {
    return [options = read_play_options(settings)](const SceneContext& context) {
        return std::make_unique<PlayScene>(context, options);
    };
}

}  // namespace

const SceneType& play_scene() {
    static const SceneType type{
        .name = "play",
        .prepare = prepare,
        .mode = ModeKind::interactive,
        .help = "the puzzle, with timer and scoreboard",
        .options = {&option::playable_disks, &option::goal, &option::playable_position,
                    &option::name, &option::scores_file},
        .home_label = translatable("Play"),
        .home_detail = translatable("Move the disks yourself")};
    return type;
}

}  // namespace hanoi
