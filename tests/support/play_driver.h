#pragma once

#include "game/play_scene.h"
#include "support/scene_driver.h"

namespace hanoi {

struct PlayDriver : SceneDriver {
    explicit PlayDriver(const PlayOptions& options = {}, Size screen = full_hd,
                        const std::string& theme = "silicon", Language language = {})
        : SceneDriver(screen, theme, std::move(language)), scene(context(), options) {}

    Scene& seen() override { return scene; }

    Offset over(char post) const {
        return {size.width * (2 * (post - 'A') + 1) / 6, size.height / 2};
    }
    std::string position() const { return scene.session().game().position().letters(); }
    std::size_t moves() const { return scene.session().game().record().size(); }
    std::vector<Score> scores(int disks = 3) {
        storage.settle();
        return games_in(scoreboard, disks);
    }

    PlayScene scene;
};

inline constexpr std::string_view three_disks_solved = "13123213212313";

}  // namespace hanoi
