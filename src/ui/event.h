#pragma once

#include <cmath>
#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "frame/geometry.h"

namespace hanoi {

/// The mouse or the first finger, in the frame's pixels.
struct Pointer {
    enum class Action {
        press,
        move,
        release,
        cancel,  ///< the window lost it, so a press will have no release
    };

    Action action = Action::move;
    Offset at;
    bool is_finger = false;
    /// What a screen reader sets a slider to, since it cannot drag.
    std::optional<int> value;
};

struct Key {
    enum class Name {
        character,
        enter,
        escape,
        backspace,
        tab,
        back_tab,
        left,
        right,
        up,
        down,
        home,
        end
    };

    Name name = Name::character;
    char32_t character = 0;  ///< as a shortcut: in lower case, and Latin on any layout
    bool repeat = false;

    /// What it types, after the layout. Text from an input method is a Key with nothing else.
    std::string text;
    /// What an input method is now composing. That too is a Key with nothing else.
    std::optional<std::string> composition;
    /// False on a web page, where the browser has the focus.
    bool may_move_focus = true;

    /// Shift and its like, which mean nothing alone.
    bool is_modifier() const { return name == Name::character && character == 0 && text.empty(); }
};

using Event = std::variant<Pointer, Key>;

/// A press, or a key that is no repeat. A trembling mouse or a jammed key is not a person.
inline bool is_deliberate(const Event& event) {
    if (const auto* const key = std::get_if<Key>(&event)) return !key->repeat;
    return std::get<Pointer>(event).action == Pointer::Action::press;
}

/// What somebody last used. Beside a mouse there is usually a keyboard too.
enum class Input { any, touch, keyboard };

inline void note_input(const Event& event, Input& last) {
    if (!is_deliberate(event)) return;
    const auto* const pointer = std::get_if<Pointer>(&event);
    last = pointer == nullptr ? Input::keyboard : (pointer->is_finger ? Input::touch : Input::any);
}

/// Whether the event is a deliberate press of that key.
inline bool is_press_of(Key::Name name, const Event& event) {
    const auto* const key = std::get_if<Key>(&event);
    return key != nullptr && key->name == name && !key->repeat;
}

/// What a part of a scene made of an event. A change of screen is for its owner to carry out.
template <typename Next>
struct Response {
    bool used = false;
    std::optional<Next> next;
};

/// Tells a pointer that somebody moves from one that lies still. A new window is told where the
/// pointer is as if it had moved there, and a mouse may tremble.
class PointerRest {
public:
    /// Measured from where it came to rest, so trembling all night adds up to nothing.
    bool has_travelled_to(Offset place) {
        const Offset rest = rest_.value_or(place);
        const bool has_travelled = std::hypot(place.x - rest.x, place.y - rest.y) > slack;
        rest_ = has_travelled ? place : rest;
        return has_travelled;
    }

    void forget() { rest_.reset(); }

private:
    static constexpr int slack = 10;

    std::optional<Offset> rest_;
};

}  // namespace hanoi
