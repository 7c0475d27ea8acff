#include "scenes/scene_list.h"

namespace hanoi {

const std::vector<const SceneType*>& all_scenes() {
    static const std::vector<const SceneType*> scenes{
#define HANOI_SCENE(name) &name##_scene(),
#include "scenes/scene_list.inc"
#undef HANOI_SCENE
    };
    return scenes;
}

}  // namespace hanoi
