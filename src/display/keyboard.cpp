// SDL reports a key and the text that it types as separate events, and an input method may hold
// back, reorder or swallow either. This file joins them into one Key by looking ahead in SDL's
// queue. The input method is on only in a text field, or it would take the keys of the game. On X11
// SDL then gives no text at all, so the window system announces each key's character first.

#include "display/keyboard.h"

#include <memory>
#include <optional>
#include <utility>

#include "base/strings.h"
#include "base/unicode.h"

namespace hanoi {
namespace {

std::optional<Key::Name> name_of_key(const SDL_Keysym& key) {
    using enum Key::Name;
    switch (key.sym) {
        case SDLK_RETURN:
        case SDLK_KP_ENTER: return enter;
        case SDLK_ESCAPE: return escape;
        case SDLK_BACKSPACE: return backspace;
        case SDLK_TAB: return (key.mod & KMOD_SHIFT) != 0 ? back_tab : tab;
        case SDLK_PAGEUP:  // a lecturer's remote control sends the page keys
        case SDLK_LEFT: return left;
        case SDLK_PAGEDOWN:
        case SDLK_RIGHT: return right;
        case SDLK_UP: return up;
        case SDLK_DOWN: return down;
        case SDLK_HOME: return home;
        case SDLK_END: return end;
        default: return std::nullopt;
    }
}

char32_t character_of(const SDL_Keysym& key, std::string_view text) {
    const auto typed = static_cast<char32_t>(text.size() == 1 ? lowered(text).front() : 0);
    if (key.sym == SDLK_KP_PLUS || typed == U'+') return U'+';
    if (key.sym == SDLK_KP_MINUS || typed == U'-') return U'-';
    // By their place, since French and Czech keyboards have the digits on Shift.
    for (const int first : {SDL_SCANCODE_1, SDL_SCANCODE_KP_1}) {
        const int digit = static_cast<int>(key.scancode) - first;
        if (digit >= 0 && digit < 3) return U'1' + static_cast<char32_t>(digit);
    }
    if ((key.mod & (KMOD_CTRL | KMOD_LALT | KMOD_GUI)) != 0) return 0;
    // A Russian or Greek keyboard has the Latin letters printed on it too, in the American order.
    if (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z) {
        const SDL_Keycode latin = SDLK_a + (key.scancode - SDL_SCANCODE_A);
        if (SDL_GetScancodeFromKey(latin) == SDL_SCANCODE_UNKNOWN)
            return static_cast<char32_t>(latin);
    }
    if (typed != 0) return typed;
    if (text == "؟") return U'?';
    return (key.sym & SDLK_SCANCODE_MASK) == 0 ? static_cast<char32_t>(key.sym) : 0;
}

/// The next event of the keyboard, which stays in the queue.
Uint32 next_keyboard_event() {
    SDL_Event next;
    return SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTEDITING_EXT) == 1
               ? next.type
               : 0;
}

SDL_Event take_keyboard_event() {
    SDL_Event next{};
    SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_KEYDOWN, SDL_TEXTEDITING_EXT);
    return next;
}

bool is_hangul(char32_t letter) {
    return (letter >= U'ㄱ' && letter <= U'ㆎ') || (letter >= U'가' && letter <= U'힣');
}

}  // namespace

Key key_of(const SDL_Keysym& key, std::string_view text) {
    if (const auto name = name_of_key(key)) return {*name};
    return {.character = character_of(key, text), .text = std::string{text}};
}

Keyboard::Keyboard(bool types_without_input_method)
    : types_without_input_method_(types_without_input_method) {
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    stop_input_method();
}

void Keyboard::stop_input_method() {
    SDL_StopTextInput();
    composition_.clear();
    if (types_without_input_method_) SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
}

void Keyboard::set_text_field(std::optional<Rect> field) {
    const std::optional<Rect> before = std::exchange(field_, field);
    if (field == before) return;
    if (!field) return stop_input_method();
    if (!before) SDL_StartTextInput();
    const SDL_Rect place{field->x, field->y, field->width, field->height};
    SDL_SetTextInputRect(&place);
}

/// On X11 SDL takes any key that comes again very quickly for a repeat. But only the key that was
/// pressed last can repeat, and only after it has been held for a while.
bool Keyboard::is_repeat(const SDL_KeyboardEvent& key) {
    constexpr Uint32 shortest_hold_in_milliseconds = 100;
    const bool repeat = key.repeat != 0 && key.keysym.scancode == last_press_.keysym.scancode &&
                        key.timestamp - last_press_.timestamp >= shortest_hold_in_milliseconds;
    if (!repeat) last_press_ = key;
    return repeat;
}

void Keyboard::add_text(const SDL_Event& event, std::vector<Key>& keys) {
    const auto compose = [&](const std::string& text) {
        if (!text.empty()) is_korean_ = is_hangul(decode_utf8(text).back());
        if (std::exchange(composition_, text) != text) keys.push_back({.composition = text});
    };
    if (event.type == SDL_TEXTINPUT) {
        compose("");
        keys.push_back({.text = event.text.text});
    } else if (event.type == SDL_TEXTEDITING) {
        compose(event.edit.text);
    } else if (event.type == SDL_TEXTEDITING_EXT) {
        const std::unique_ptr<char, decltype(&SDL_free)> text{event.editExt.text, SDL_free};
        compose(text.get());
    }
}

void Keyboard::add_following_text(std::vector<Key>& keys) {
    while (next_keyboard_event() > SDL_KEYDOWN) add_text(take_keyboard_event(), keys);
}

/// IBus's Hangul takes every key, and sends back those that are no letters by a signal that SDL
/// does not hear. Without this, Enter, Backspace and the space bar would be dead.
/// https://github.com/mike-fabian/ibus-typing-booster/issues/580
std::vector<Key> Keyboard::from_offered_key(char32_t character) {
    const bool is_letter = (character | 0x20U) >= U'a' && (character | 0x20U) <= U'z';
    if (!is_korean_ || is_letter || character == 0 || character > U'~' ||
        next_keyboard_event() == SDL_KEYDOWN || (character == U'\b' && !composition_.empty()))
        return {};
    std::vector<Key> keys;
    add_following_text(keys);
    keys.push_back(key_of({.sym = static_cast<SDL_Keycode>(character)},
                          printable(encode_utf8({&character, 1}))));
    return keys;
}

std::vector<Key> Keyboard::from_key(const SDL_KeyboardEvent& press) {
    // SDL queues what a key types right after the key. As one event, the two cannot end up on
    // different screens.
    std::string text = std::exchange(announced_, {});
    if (key_of(press.keysym).name == Key::Name::character && next_keyboard_event() == SDL_TEXTINPUT)
        text = take_keyboard_event().text.text;
    Key key = key_of(press.keysym, text);
    key.repeat = is_repeat(press);

    // IBus lets through the key that ends a composition, and its text arrives only behind that key.
    // https://github.com/libsdl-org/SDL/issues/11894
    std::vector<Key> keys;
    if (!composition_.empty() || SDL_HasEvent(SDL_TEXTEDITING) == SDL_TRUE)
        add_following_text(keys);
    keys.push_back(std::move(key));
    return keys;
}

std::vector<Key> Keyboard::translate(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN) return from_key(event.key);
    if (event.type == offered_key_event)
        return from_offered_key(static_cast<char32_t>(event.user.code));
    std::vector<Key> keys;
    if (event.type == key_character_event)
        announced_ = printable(encode_utf8(std::u32string{static_cast<char32_t>(event.user.code)}));
    add_text(event, keys);
    return keys;
}

}  // namespace hanoi
