#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "kiosk/kiosk_options.h"
#include "kiosk/programme.h"
#include "scoreboard/async_scoreboard.h"
#include "scoreboard/names.h"

namespace hanoi {

/// The size that is assumed while no monitor is connected.
inline constexpr Size usual_screen{1920, 1080};

/// All that a kiosk's configuration decides, loaded and checked. It never changes: a reload makes
/// another, so a bad one is never half applied, and a visit keeps the one that it began with.
struct KioskSetup {
    struct PreparedScene {
        SceneMaker make;
        Theme theme;
    };

    KioskOptions options;
    Programme programme;
    Theme theme;
    std::map<const SceneType*, PreparedScene> scenes;  ///< without any that could not be loaded
    std::vector<Language> languages;
    std::vector<std::size_t> show_languages;  ///< indices of those that the show takes in turn
    std::shared_ptr<const Bitmap> logo;
    std::filesystem::path scores_file;
    InitialsRule initials;
    Findings findings;

    /// The scene's own, or the kiosk's for null.
    const Theme& theme_of(const SceneType* scene) const;

    /// The monks stand in for a scene that could not be loaded.
    std::unique_ptr<Scene> make_scene(const SceneType& scene, const UiContext& ui,
                                      StorageThread& storage,
                                      std::optional<Slot> slot = std::nullopt) const;
};

/// Reads every file that the kiosk needs but the notices, and does without what is faulty.
KioskSetup load_kiosk(const ModeSources& sources, Findings& findings);

}  // namespace hanoi
