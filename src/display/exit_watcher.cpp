#include "display/exit_watcher.h"

#include "display/keyboard.h"

namespace hanoi {

bool ExitWatcher::travelled(const SDL_MouseMotionEvent& motion, bool settled) {
    const Offset window = window_places_[motion.windowID];
    if (!settled) pointer_rest_.forget();
    return pointer_rest_.has_travelled_to({window.x + motion.x, window.y + motion.y});
}

bool ExitWatcher::shows_a_person(const SDL_Event& event, bool settled) {
    switch (event.type) {
        case SDL_KEYDOWN: return settled && event.key.repeat == 0;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEWHEEL:
        case SDL_FINGERDOWN: return settled;
        case SDL_MOUSEMOTION: return travelled(event.motion, settled);
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_MOVED) {
                window_places_[event.window.windowID] = {event.window.data1, event.window.data2};
            }
            return false;
        default: return false;
    }
}

Reaction ExitWatcher::react_to_key(const SDL_KeyboardEvent& key) const {
    if (key.repeat != 0) return Reaction::none;
    // With or without Ctrl, as Ctrl+Q is a habit too.
    const Key meant = key_of({key.keysym.scancode, key.keysym.sym});
    if (meant.name == Key::Name::escape || meant.character == U'q') return Reaction::leave;
    const bool toggles = meant.character == U'f' && policy_ == ExitPolicy::window;
    return toggles ? Reaction::toggle_full_screen : Reaction::none;
}

Reaction ExitWatcher::react(const SDL_Event& event, Duration uptime) {
    if (event.type == SDL_QUIT) return Reaction::leave;
    if (policy_ == ExitPolicy::never) return Reaction::none;
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE) {
        return policy_ == ExitPolicy::escape_key ? Reaction::none : Reaction::leave;
    }
    if (policy_ == ExitPolicy::any_input) {
        if (!settled_at_) settled_at_ = uptime + settling_time;
        const bool settled = uptime >= *settled_at_;
        return shows_a_person(event, settled) ? Reaction::leave : Reaction::none;
    }
    return event.type == SDL_KEYDOWN ? react_to_key(event.key) : Reaction::none;
}

}  // namespace hanoi
