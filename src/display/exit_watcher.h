#pragma once

#include <map>
#include <optional>

#include "calendar/instant.h"
#include "display/options.h"
#include "display/sdl.h"
#include "frame/geometry.h"
#include "ui/event.h"

namespace hanoi {

enum class Reaction { none, leave, toggle_full_screen };

/// Applies an ExitPolicy to the input.
class ExitWatcher {
public:
    /// A new window is sent the key that launched it, and the pointer's position as a movement.
    /// X starts to repeat a held key after 660 ms, and SDL takes the first repeat for a press.
    static constexpr Duration settling_time = std::chrono::milliseconds{700};

    explicit ExitWatcher(ExitPolicy policy) : policy_(policy) {}

    /// Restarts the settling time at the next event, which will be the new windows' first.
    void windows_appeared() {
        settled_at_.reset();
        pointer_rest_.forget();
    }

    Reaction react(const SDL_Event& event, Duration uptime);

private:
    bool shows_a_person(const SDL_Event& event, bool settled);
    bool travelled(const SDL_MouseMotionEvent& motion, bool settled);
    Reaction react_to_key(const SDL_KeyboardEvent& key) const;

    ExitPolicy policy_;
    std::optional<Duration> settled_at_;
    /// By window id. A window manager moves a new window about under the resting pointer.
    std::map<Uint32, Offset> window_places_;
    PointerRest pointer_rest_;
};

}  // namespace hanoi
