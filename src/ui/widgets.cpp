#include "ui/widgets.h"

#include <utility>

namespace hanoi {
namespace {

void slide(const Slider& slider, int value) {
    if (slider.steps_round && (value < slider.least || value > slider.most))
        value = value < slider.least ? slider.most : slider.least;
    value = std::clamp(value, slider.least, slider.most);
    if (value != slider.value) slider.set(value);
}

bool can_be_focused(const Widget& widget) {
    return widget.enabled && !widget.box.empty();
}

}  // namespace

Widget disks_slider(const Language& language, int disks, std::function<void(int)> set, int most) {
    return {.label = language.disks(disks),
            .weight = 3.2,
            .slider = Slider{1, most, disks, std::move(set), U"-", U"+="},
            .name = language.tr("Disks")};
}

void Widgets::begin(const Metrics& metrics) {
    metrics_ = metrics;
    widgets_.clear();
}

void Widgets::add_row(Rect row, std::vector<Widget> widgets) {
    if (widgets.empty()) return;
    const int gap = std::min(metrics_.space(Space::gap), row.width / 60);
    row.width += gap;
    const int least =
        std::min(metrics_.least_target + gap, row.width / static_cast<int>(widgets.size()));
    double weights = 0;
    for (const Widget& widget : widgets) weights += widget.weight;

    // Those whose share would be too narrow for a finger are served first.
    const double least_weight = weights * least / std::max(1, row.width);
    int rest = row.width;
    for (const Widget& widget : widgets) {
        if (widget.weight >= least_weight) continue;
        rest -= least;
        weights -= widget.weight;
    }
    for (Widget& widget : widgets) {
        int width = least;
        if (widget.weight >= least_weight) {
            width = rounded(rest * widget.weight / weights);
            rest -= width;
            weights -= widget.weight;
        }
        widget.box = row.take_left(width);
        widget.box.take_right(gap);
        if (widget.act || widget.slider) widgets_.push_back(std::move(widget));
    }
}

/// With the gap beside it.
int Widgets::width_for(const Widget& widget) const {
    const int height = row_height(metrics_);
    if (widget.slider) return slider_label_width() + height * 9 / 4;
    return std::max(
        height * 5 / 4,
        ui_.measure.width(widget.label, ui_.font(metrics_, TextRole::caption)) + height / 2);
}

void Widgets::add_controls(Rect& room, std::vector<Widget> widgets) {
    const int height = metrics_.arrangement == Arrangement::preview ? 0 : row_height(metrics_);
    if (!metrics_.is_stacked()) {
        add_row(room.take_bottom(height), std::move(widgets));
        room.take_bottom(height / 5);
        return;
    }

    const int gap = metrics_.space(Space::small);
    const bool is_low = room.width > room.height * 8 / 5;
    const int width = is_low ? room.width * 37 / 100 : room.width;
    std::vector<std::vector<Widget>> rows;
    int free = 0;
    for (Widget& widget : widgets) {
        const int wanted = width_for(widget);
        if (wanted > free) {
            rows.emplace_back();
            free = width;
        }
        free -= wanted;
        widget.weight = wanted;
        rows.back().push_back(std::move(widget));
    }
    const int needed = static_cast<int>(rows.size()) * (height + gap) - gap;
    Rect place = is_low ? room.take_right(width).take_bottom(needed) : room.take_bottom(needed);
    is_low ? room.take_right(2 * gap) : room.take_bottom(gap);
    for (std::vector<Widget>& row : rows) {
        add_row(place.take_top(height), std::move(row));
        place.take_top(gap);
    }
}

std::optional<std::size_t> Widgets::focused() const {
    for (std::size_t i = 0; i < widgets_.size(); ++i) {
        if (focus_ && widgets_[i].box.contains({focus_->centre_x(), focus_->centre_y()})) return i;
    }
    return std::nullopt;
}

bool Widgets::handle(const Event& event) {
    if (!has_focus()) focus_.reset();
    if (pressed_ >= widgets_.size()) pressed_.reset();
    if (const auto* const pointer = std::get_if<Pointer>(&event)) return handle_pointer(*pointer);
    return handle_key(std::get<Key>(event));
}

bool Widgets::handle_pointer(const Pointer& pointer) {
    using enum Pointer::Action;
    if (pointer.action == press) {
        focus_.reset();
        pressed_.reset();
        for (std::size_t i = 0; i < widgets_.size(); ++i) {
            if (widgets_[i].box.contains(pointer.at)) pressed_ = i;
        }
    }
    if (!pressed_) return false;
    const Widget& widget = widgets_[*pressed_];
    if (pointer.action == release || pointer.action == cancel) pressed_.reset();
    if (pointer.action == cancel) return false;

    if (widget.slider) {
        work_slider(widget, *widget.slider, pointer);
    } else if (pointer.action == release && widget.enabled && widget.box.contains(pointer.at)) {
        widget.act();
    }
    return true;
}

void Widgets::work_slider(const Widget& widget, const Slider& slider, const Pointer& pointer) {
    const Rect track = track_of(widget);
    if (pointer.value) {
        slide(slider, *pointer.value);
    } else if (slider.steps_round) {
        const bool back = pointer.at.x < widget.box.x + widget.box.width / 3;
        if (pointer.action == Pointer::Action::release && widget.box.contains(pointer.at))
            slide(slider, slider.value + (back ? -1 : 1));
    } else if (pointer.action == Pointer::Action::press &&
               pointer.at.x < track.x - widget.box.height / 2) {
        // A press on the label must not set it to its lowest value.
        pressed_.reset();
    } else {
        const double along = (pointer.at.x - track.x) / std::max(1.0, 1.0 * track.width);
        slide(slider, slider.least + rounded(along * (slider.most - slider.least)));
    }
}

bool Widgets::step_focus(bool forwards) {
    const std::size_t count = widgets_.size();
    std::size_t index = focused().value_or(forwards ? count - 1 : 0);
    for (std::size_t tried = 0; tried < count; ++tried) {
        index = (index + (forwards ? 1 : count - 1)) % count;
        if (!can_be_focused(widgets_[index])) continue;
        focus_ = widgets_[index].box;
        break;
    }
    return true;
}

/// To the nearest widget in a row above (-1) or below (1).
bool Widgets::jump_focus(int direction) {
    const Rect from = focus_.value_or(Rect{0, direction > 0 ? -1 : metrics_.area.bottom()});
    std::optional<std::pair<int, int>> nearest;
    for (const Widget& widget : widgets_) {
        const Rect& box = widget.box;
        const std::pair distance{(box.y - from.y) * direction,
                                 std::abs(box.centre_x() - from.centre_x())};
        if (can_be_focused(widget) && distance.first > 0 && (!nearest || distance < *nearest)) {
            nearest = distance;
            focus_ = box;
        }
    }
    return true;
}

bool Widgets::handle_key(const Key& key) {
    using enum Key::Name;
    const auto index = Widgets::focused();
    const Widget* const focused = index ? &widgets_[*index] : nullptr;
    if (!key.may_move_focus) return handle_hotkey(key);
    if (key.name == tab || key.name == back_tab) return step_focus(key.name == tab);
    if (key.name == up || key.name == down) return jump_focus(key.name == up ? -1 : 1);
    if (key.name == left || key.name == right) {
        if (focused == nullptr || !focused->slider) return step_focus(key.name == right);
        slide(*focused->slider, focused->slider->value + (key.name == right ? 1 : -1));
        return true;
    }
    if (focused != nullptr && (key.name == enter || key.character == U' ')) {
        if (focused->enabled && focused->act && !key.repeat) focused->act();
        if (const auto& slider = focused->slider; slider && slider->steps_round)
            slide(*slider, slider->value + 1);
        return true;
    }
    return handle_hotkey(key);
}

bool Widgets::handle_hotkey(const Key& key) {
    for (const Widget& widget : widgets_) {
        if (const auto& slider = widget.slider) {
            const bool less = slider->less_keys.find(key.character) != std::u32string_view::npos;
            if (!less && slider->more_keys.find(key.character) == std::u32string_view::npos)
                continue;
            slide(*slider, slider->value + (less ? -1 : 1));
            return true;
        }
        if (widget.hotkey != 0 && widget.hotkey == key.character) {
            if (widget.enabled && !key.repeat) widget.act();
            return true;
        }
    }
    return false;
}

}  // namespace hanoi
