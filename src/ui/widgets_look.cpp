#include "base/unicode.h"
#include "ui/widgets.h"

namespace hanoi {
namespace {

/// At the start of a word, if one begins with it.
std::size_t place_of_hotkey(std::u32string letters, char32_t hotkey) {
    for (char32_t& letter : letters) letter |= 0x20U;
    const std::size_t initial = (U' ' + letters).find(std::u32string{U' ', hotkey});
    return initial != std::u32string::npos ? initial : letters.find(hotkey);
}

Meaning meaning_of(const Widget& widget) {
    Meaning meaning{
        Role::button,   widget.name.empty() ? widget.label : widget.name, widget.box,
        widget.enabled, widget.is_on ? widget.is_on : widget.is_chosen,   widget.is_open};
    if (!widget.detail.empty()) meaning.words += ": " + widget.detail;
    if (const auto& slider = widget.slider) {
        meaning.role = Role::slider;
        meaning.range = {slider->least, slider->most, slider->value, widget.label};
    }
    return meaning;
}

/// The widget says its own words.
Pen label_pen(Font font, Colour colour, Align align = Align::centre) {
    return Pen{font, colour, align}.silent();
}

}  // namespace

Rect Widgets::track_of(const Widget& widget) const {
    Rect track = widget.box.inset(widget.box.height / 3, 0);
    if (!widget.label.empty()) track.take_left(std::min(slider_label_width(), track.width * 3 / 5));
    return track.inset(0, (track.height - metrics_.space(Space::small)) / 2);
}

void Widgets::draw_slider(Layer& layer, const Widget& widget) const {
    const Theme& theme = ui_.theme;
    const Slider& slider = *widget.slider;
    const Rect track = track_of(widget);
    const int knob = widget.box.height / 4;
    ui_.write(
        layer, widget.label, label_pen(ui_.font(metrics_, TextRole::body), theme.text),
        Rect::between(widget.box.x, widget.box.y, track.x - knob * 5 / 4, widget.box.bottom()));
    const int x = track.x + track.width * (slider.value - slider.least) /
                                std::max(1, slider.most - slider.least);
    layer.fill(track, mix(theme.panel, theme.muted, 0.3), track.height);
    layer.add(Box{track.size(), theme.accent, track.height}, pixel(track.x, track.y), 1,
              Rect{track.x, track.y, x - track.x + 1, track.height});
    layer.fill({x - knob, track.centre_y() - knob, 2 * knob, 2 * knob}, theme.accent,
               ui_.corner(knob));
}

void Widgets::draw_stepper(Layer& layer, const Widget& widget) const {
    Rect inside = widget.box;
    const Pen arrow = label_pen(ui_.font(metrics_, TextRole::heading), ui_.theme.accent);
    ui_.write(layer, "‹", arrow, inside.take_left(inside.height * 3 / 4));
    ui_.write(layer, "›", arrow, inside.take_right(inside.height * 3 / 4));
    ui_.write(layer, widget.label, label_pen(ui_.font(metrics_, TextRole::body), ui_.theme.text),
              inside);
}

void Widgets::draw_switch(Layer& layer, const Widget& widget) const {
    const Theme& theme = ui_.theme;
    const bool on = widget.is_on == true;
    Rect inside = widget.box.inset(widget.box.height / 5);
    const Rect track = inside.take_left(inside.height * 9 / 5);
    Rect ends = track.inset(track.height / 7);
    const Rect knob = on ? ends.take_right(ends.height) : ends.take_left(ends.height);
    layer.outline(track, on ? theme.accent : theme.muted, ui_.corner(track.height / 2),
                  on ? 0 : metrics_.space(Space::line));
    layer.fill(knob, on ? ink_on(theme.accent) : theme.muted, ui_.corner(knob.height / 2));
    inside.take_left(metrics_.space(Space::margin));
    ui_.write(layer, widget.label,
              label_pen(ui_.font(metrics_, TextRole::lead, Face::bold), theme.text, Align::left),
              inside);
}

void Widgets::draw_label(Layer& layer, const Widget& widget, Colour ink) const {
    const std::u32string letters = decode_utf8(widget.label);
    const Rect inside = widget.box.inset(widget.box.height / 8, 0);
    const Font font = ui_.fitted(
        widget.label,
        ui_.font(Face::regular,
                 metrics_.type(letters.size() == 1 ? TextRole::heading : TextRole::body)),
        inside.width);
    if (font.size < metrics_.least_type)
        return ui_.write_wrapped(layer, widget.label,
                                 label_pen(ui_.font(Face::regular, metrics_.least_type), ink),
                                 inside);
    const Rect words = ui_.write(layer, widget.label, label_pen(font, ink), inside);

    // The letter that works it is underlined.
    if (ui_.input() == Input::touch) return;
    const std::size_t hot = place_of_hotkey(letters, widget.hotkey);
    if (hot == std::u32string::npos) return;
    const int left = ui_.measure.width(encode_utf8(letters.substr(0, hot)), font);
    layer.fill(
        {words.x + left, words.centre_y() + font.size * 11 / 20,
         ui_.measure.width(encode_utf8(letters.substr(hot, 1)), font), metrics_.space(Space::line)},
        ink, 0, 0.6);
}

void Widgets::draw_tile_words(Layer& layer, const Widget& widget) const {
    Rect inside = widget.box.inset(widget.box.height / 8);
    ui_.write(layer, widget.label,
              label_pen(ui_.font(metrics_, TextRole::title, Face::light), ui_.theme.accent),
              inside.take_top(inside.height * 11 / 20));
    ui_.write_wrapped(layer, widget.detail,
                      label_pen(ui_.font(metrics_, TextRole::body), ui_.theme.text), inside);
}

void Widgets::draw_button(Layer& layer, const Widget& widget, int corner, bool is_pressed) const {
    const Theme& theme = ui_.theme;
    // A stacked screen has tabs and buttons side by side, so there only the button to press is
    // filled.
    const bool is_ringed = widget.is_chosen == true && metrics_.is_stacked();
    const bool is_lit = widget.is_chosen.value_or(widget.lit) && !is_ringed;
    Colour ground = is_lit ? theme.accent : mix(theme.panel, theme.text, 0.06);
    if (is_pressed && widget.enabled) ground = mix(ground, theme.text, 0.2);
    // What cannot be used is only an outline.
    layer.outline(widget.box, ground, corner, widget.enabled ? 0 : metrics_.space(Space::line));
    if (is_ringed) layer.outline(widget.box, theme.accent, corner, metrics_.space(Space::tiny));
    const Colour ink = is_lit ? ink_on(ground) : (widget.enabled ? theme.text : theme.muted);
    if (widget.slider) {
        draw_stepper(layer, widget);
    } else if (widget.is_on) {
        draw_switch(layer, widget);
    } else if (widget.detail.empty()) {
        draw_label(layer, widget, ink);
    } else {
        draw_tile_words(layer, widget);
    }
}

void Widgets::draw(Layer& layer) const {
    const Theme& theme = ui_.theme;
    const auto focus = focused();
    for (std::size_t i = 0; i < widgets_.size(); ++i) {
        const Widget& widget = widgets_[i];
        if (widget.box.empty()) continue;
        layer.say(meaning_of(widget));
        const int corner =
            ui_.corner(widget.box.height / (widget.box.width > 2 * widget.box.height &&
                                                    widget.detail.empty() && !metrics_.is_stacked()
                                                ? 2
                                                : 5));
        if (focus == i) {
            const int line = metrics_.space(Space::line);
            const Rect ring = widget.box.inset(-2 * line);
            layer.outline(ring, theme.text, ui_.corner(corner + 2 * line), line);
        }
        if (widget.slider && !widget.slider->steps_round) {
            draw_slider(layer, widget);
            continue;
        }
        draw_button(layer, widget, corner, pressed_ == i);
    }
}

}  // namespace hanoi
