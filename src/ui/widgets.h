#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "maths/game.h"
#include "ui/event.h"
#include "ui/metrics.h"
#include "ui/ui_context.h"

namespace hanoi {

struct Slider {
    int least = 0;
    int most = 1;
    int value = 0;
    std::function<void(int)> set;
    std::u32string_view less_keys;
    std::u32string_view more_keys;
    /// It has an arrow at each end in place of a track, and its last value leads to its first.
    bool steps_round = false;
};

/// A button, or a slider with its label.
struct Widget {
    std::string label;
    std::function<void()> act;
    char32_t hotkey = 0;
    bool enabled = true;
    bool lit = false;   ///< as the one to press next
    double weight = 1;  ///< its share of a row
    std::optional<Slider> slider;
    std::string detail;             ///< makes a tall button a tile, with this under a large label
    std::optional<bool> is_on;      ///< makes a button a switch
    std::optional<bool> is_chosen;  ///< makes it a tab, which is lit while it is chosen
    std::optional<bool> is_open;    ///< makes it the button of a menu
    std::string name;  ///< for a screen reader, if the label is a sign or a slider's value
    Rect box;

    /// Only takes up room.
    static Widget gap(double weight) { return {.weight = weight}; }
};

/// The controls of one screen, for mouse, touch and keyboard alike. The owner describes them anew
/// whenever it needs them; only the focus and a press in progress are kept here.
class Widgets {
public:
    explicit Widgets(const UiContext& ui) : ui_(ui) {}

    static int row_height(const Metrics& metrics) { return metrics.target(68); }

    void begin(const Metrics& metrics);
    /// In an empty row they are not seen, but their keys work.
    void add_row(Rect row, std::vector<Widget> widgets);

    /// Takes a place for them from the room: one row at its foot, or on a stacked screen as many as
    /// their labels need, which stand in a column at its side if the room is low.
    void add_controls(Rect& room, std::vector<Widget> widgets);

    /// Whether the event was theirs. Tab and the arrows move the focus; Enter or space acts.
    bool handle(const Event& event);

    bool has_focus() const { return focused().has_value(); }
    void drop_focus() { focus_.reset(); }

    void draw(Layer& layer) const;

private:
    std::optional<std::size_t> focused() const;
    bool handle_pointer(const Pointer& pointer);
    void work_slider(const Widget& widget, const Slider& slider, const Pointer& pointer);
    bool handle_key(const Key& key);
    bool handle_hotkey(const Key& key);
    bool step_focus(bool forwards);

    bool jump_focus(int direction);
    int width_for(const Widget& widget) const;
    int slider_label_width() const {
        return metrics_.type(TextRole::body) * (metrics_.is_stacked() ? 15 : 13) / 2;
    }
    Rect track_of(const Widget& widget) const;
    void draw_slider(Layer& layer, const Widget& widget) const;
    void draw_button(Layer& layer, const Widget& widget, int corner, bool is_pressed) const;
    void draw_stepper(Layer& layer, const Widget& widget) const;
    void draw_switch(Layer& layer, const Widget& widget) const;
    void draw_tile_words(Layer& layer, const Widget& widget) const;
    void draw_label(Layer& layer, const Widget& widget, Colour ink) const;

    UiContext ui_;
    Metrics metrics_{Size{}};
    std::vector<Widget> widgets_;
    std::optional<Rect> focus_;  ///< a place, since the widgets before it may come and go
    std::optional<std::size_t> pressed_;
};

/// Widgets of which some lead to another screen. They only note that, and respond() returns it, so
/// no screen is replaced from inside its own handler.
template <typename Next>
class Menu : public Widgets {
public:
    using Widgets::Widgets;

    void go_to(Next next) { next_ = std::move(next); }

    /// For a widget's `act`.
    std::function<void()> leads_to(Next next) {
        return [this, next = std::move(next)] { go_to(next); };
    }

    Response<Next> respond(const Event& event) {
        const bool used = handle(event);
        return {used, std::exchange(next_, std::nullopt)};
    }

private:
    std::optional<Next> next_;
};

/// The slider for the size of the tower; + and - work it too.
Widget disks_slider(const Language& language, int disks, std::function<void(int)> set,
                    int most = max_playable_disks);

}  // namespace hanoi
