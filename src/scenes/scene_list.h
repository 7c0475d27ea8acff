#pragma once

#include <vector>

#include "ui/scene_type.h"

namespace hanoi {

// CMake writes the included file from the list in scenes/CMakeLists.txt.
#define HANOI_SCENE(name) const SceneType& name##_scene();
#include "scenes/scene_list.inc"
#undef HANOI_SCENE

/// In the order of the help, the default playlist and the home screen.
const std::vector<const SceneType*>& all_scenes();

}  // namespace hanoi
