#pragma once

#include <SDL.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "display/sdl.h"
#include "ui/event.h"

namespace hanoi {

/// What a key means on any layout. `text` is what it types, if that is known.
Key key_of(const SDL_Keysym& key, std::string_view text = {});

/// A window system that types nothing outside a text field announces each key's character with
/// this event, in `user.code`, just before the key.
inline constexpr Uint32 key_character_event = SDL_USEREVENT;
/// The same inside a text field, where an input method may then take the key.
inline constexpr Uint32 offered_key_event = SDL_USEREVENT + 1;

/// Turns SDL's keys and text into a scene's, and lets an input method work only in a text field.
class Keyboard {
public:
    /// `types_without_input_method` is whether SDL can give text and leave the input method out.
    explicit Keyboard(bool types_without_input_method);

    /// In the window's points.
    void set_text_field(std::optional<Rect> field);

    /// It may take later events from SDL's queue too.
    std::vector<Key> translate(const SDL_Event& event);

private:
    void stop_input_method();
    bool is_repeat(const SDL_KeyboardEvent& key);
    std::vector<Key> from_key(const SDL_KeyboardEvent& press);
    std::vector<Key> from_offered_key(char32_t character);
    void add_following_text(std::vector<Key>& keys);
    void add_text(const SDL_Event& event, std::vector<Key>& keys);

    bool types_without_input_method_;
    std::optional<Rect> field_;
    SDL_KeyboardEvent last_press_{};
    std::string announced_;
    std::string composition_;
    bool is_korean_ = false;  ///< what was composed last
};

}  // namespace hanoi
