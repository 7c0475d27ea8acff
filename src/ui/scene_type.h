#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "config/settings.h"
#include "ui/scene.h"
#include "ui/ui_context.h"

namespace hanoi {

// Declared and not included, so that a scene links SQLite or the picture reader only if it uses
// one.
class AsyncScoreboard;
class InitialsRule;
class NoticeBoard;
struct Notice;

/// Time to take in a slide before anything moves, and again after.
inline constexpr Duration slide_pause = std::chrono::milliseconds{1500};

/// A slide's stretch of time in a kiosk's playlist. The scene's uptime counts from its start.
struct Slot {
    Instant start;
    Duration length{};
    Int128 cycle = 0;      ///< how often the playlist has run
    bool invites = false;  ///< passers-by can touch the screen
    // For the scene `notices`.
    std::shared_ptr<const Notice> notice;
    NoticeBoard* board = nullptr;
};

/// What a student has on a device of their own. Each throws std::runtime_error with the cause.
struct Desk {
    std::function<std::string()> read_progress;  ///< empty if there is none yet
    std::function<void(const std::string&)> write_progress;
    std::function<void(const std::string&)> copy;  ///< to the clipboard
};

/// What a scene is made with, besides its options.
struct SceneContext {
    UiContext ui;
    std::shared_ptr<const AsyncScoreboard> scoreboard;  ///< a saver may get none
    const InitialsRule* initials = nullptr;  ///< for a public scoreboard; it outlives the scene
    std::optional<Slot> slot;                ///< if it is to be a slide
    /// The system lays a field of its own over a frame's text field, and has a keyboard for it.
    bool has_system_field = false;
    std::optional<Desk> desk;  ///< none in a kiosk or a screenshot

    /// Whether it is for a kiosk.
    bool is_public() const { return initials != nullptr; }
};

/// Is called for each monitor, slot and visit, and outlives the scenes that it makes.
using SceneMaker = std::function<std::unique_ptr<Scene>(const SceneContext&)>;

/// The `prepare` of a slide with no options, which is made from a UiContext and its length.
template <typename Slide>
SceneMaker prepare_plain_slide(const Settings& /*settings*/) {
    return [](const SceneContext& context) {
        return std::make_unique<Slide>(context.ui,
                                       context.slot ? context.slot->length : Slide::usual_length);
    };
}

enum class ModeKind {
    none,
    saver,        ///< fills the monitors, leaves on input, and runs in a screensaver host
    interactive,  ///< opens a window, and takes the input
};

/// How a scene describes itself. The folder scenes/NAME defines `NAME_scene()`, which returns this.
struct SceneType {
    std::string_view name;
    /// Reads the options and loads any files, before anything is shown. Throws BadInput.
    SceneMaker (*prepare)(const Settings&) = nullptr;

    // As `hanoi NAME`, with the section [NAME].
    ModeKind mode = ModeKind::none;
    std::string_view help;
    OptionList options;

    // In a kiosk. Its labels are translatable().
    OptionList kiosk_options;  ///< those that `hanoi kiosk` and [kiosk] set for it
    std::string_view section;  ///< the mode whose settings and theme it takes, if it is none itself
    std::optional<Duration> slide_time;  ///< its usual one; none if it is no slide
    bool is_in_default_playlist = true;
    std::string_view home_label;  ///< gives it a tile on the home screen
    std::string_view home_detail;
    std::string_view watch_label;  ///< gives it a tab among the things to watch
};

}  // namespace hanoi
