# Makes the folder a module, and registers the SceneType NAME_scene() that it defines. ALSO names any
# other SceneTypes of the folder, and USES any modules besides the usual ones. No scene may use another.
macro(hanoi_scene name)
    cmake_parse_arguments(scene "" "" "ALSO;USES" ${ARGN})
    if(scene_USES MATCHES scenes)
        message(FATAL_ERROR "scenes/${name} uses another scene; move what they share into a module")
    endif()
    hanoi_module(scenes/${name} towers options ${scene_USES})
    list(APPEND scene_targets hanoi_scenes_${name})
    foreach(type ${name} ${scene_ALSO})
        string(APPEND registry "HANOI_SCENE(${type})\n")
    endforeach()
endmacro()

# The list of scenes, in the order of the help, the default playlist and the home screen.
hanoi_scene(monks USES crew)
hanoi_scene(notices USES pictures)
hanoi_scene(puzzle)
hanoi_scene(solve USES crew)
hanoi_scene(learn ALSO recursion map binary growth race USES lesson os)
hanoi_scene(legend)
hanoi_scene(play USES game)
hanoi_scene(scores USES game)

add_library(hanoi_scenes STATIC scene_list.cpp)
hanoi_publish(hanoi_scenes scenes/scene_list.h)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/modules/hanoi_scenes/scenes/scene_list.inc CONTENT "${registry}")
# Privately, so that others see the list and nothing inside a scene.
target_link_libraries(hanoi_scenes PUBLIC hanoi_ui PRIVATE ${scene_targets})
