#include "settings_window/settings_scene.h"

#include "base/overloaded.h"

namespace hanoi {
namespace {

constexpr int choices_width = 560;

}  // namespace

SettingsScene::SettingsScene(SaverFiles& files, TextMeasure& measure)
    : files_(files), measure_(measure) {
    follow_files();
}

void SettingsScene::follow_files() {
    if (setup_ == files_.setup()) return;
    preview_.reset();
    setup_ = files_.setup();
    theme_ = setup_->theme;
    language_ = setup_->language;
    preview_ = setup_->make_saver({ui()});
    ground_.forget();
    controls_.forget();
}

Widget SettingsScene::picker_for(const Choice& choice) {
    if (choice.values.empty()) return {.label = "–", .act = [] {}, .enabled = false};
    const auto set = [this, choice](int index) {
        widgets_.go_to(Choose{choice, static_cast<std::size_t>(index)});
    };
    return {.label = choice.values.at(choice.current).label,
            .slider = Slider{.most = static_cast<int>(choice.values.size()) - 1,
                             .value = static_cast<int>(choice.current),
                             .set = set,
                             .steps_round = true}};
}

void SettingsScene::add_actions(const Metrics& metrics, Rect& room, Layout& layout) {
    const int height = Widgets::row_height(metrics);
    const bool on = setup_->starts_when_away;
    const Rect last_row = room.take_bottom(height);
    layout.note = room.take_bottom(metrics.row(TextRole::body, 2) + metrics.space(Space::small));
    widgets_.add_row(room.take_bottom(height), {{.label = language_.tr("Start when I am away"),
                                                 .act = widgets_.leads_to(StartWhenAway{!on}),
                                                 .weight = 1.6,
                                                 .is_on = on},
                                                picker_for(absence_choice(*setup_))});
    widgets_.add_row(last_row,
                     {{.label = language_.tr("Try it now"),
                       .act = widgets_.leads_to(Open{setup_->saver->name}),
                       .lit = true},
                      {.label = language_.tr("Learn"), .act = widgets_.leads_to(Open{"learn"})},
                      {.label = language_.tr("Play"), .act = widgets_.leads_to(Open{"play"})}});
    room.take_bottom(metrics.space(Space::wide));
}

SettingsScene::Layout SettingsScene::lay_out(const Metrics& metrics) {
    widgets_.begin(metrics);
    Layout layout;
    Rect room = metrics.area.inset(0, metrics.space(Space::gap));
    const std::vector<Choice> choices = saver_choices(*setup_);
    const int count = static_cast<int>(choices.size());
    const int height = Widgets::row_height(metrics);
    Rect column;
    if (metrics.arrangement == Arrangement::wide) {
        column = room.take_right(metrics.px(choices_width));
        room.take_right(metrics.space(Space::wide));
        add_actions(metrics, room, layout);
    } else {
        add_actions(metrics, room, layout);
        column = room.take_bottom(
            std::min(room.height * 3 / 4, count * (height + metrics.space(Space::small))));
        room.take_bottom(metrics.space(Space::margin));
    }
    const int row_height = std::min(height, column.height / count - metrics.space(Space::tiny));
    for (int i = 0; i < count; ++i) {
        const Choice& choice = choices[static_cast<std::size_t>(i)];
        Rect row{column.x, column.y + (column.height - row_height) * i / (count - 1), column.width,
                 row_height};
        layout.labels.emplace_back(choice.label, row.take_left(row.width * 3 / 10));
        row.take_left(metrics.space(Space::gap));
        widgets_.add_row(row, {picker_for(choice)});
    }
    layout.preview = room.no_wider_than(2 * room.height);
    return layout;
}

void SettingsScene::add_controls(Layer& layer, const Metrics& metrics, const Layout& layout) const {
    const Font font = ui().font(metrics, TextRole::body);
    const int line = metrics.space(Space::line);
    const Rect border = layout.preview.inset(-line);
    layer.outline(border, theme_.muted, ui().corner(2 * line), line, 0.5);
    for (const auto& [label, box] : layout.labels)
        ui().write(layer, label, {font, theme_.muted, Align::right}, box);
    if (!setup_->note.empty()) {
        ui().write_wrapped(layer, setup_->note, {font, theme_.alarm}, layout.note);
    } else {
        ui().write_wrapped(
            layer,
            setup_->starts_when_away
                ? language_.tr(
                      "It leaves at any key or move of the mouse, and never interrupts a film.")
                : language_.tr("Switch this on to make it your screensaver."),
            {font, theme_.muted}, layout.note);
    }
    widgets_.draw(layer);
}

Frame SettingsScene::frame(Size size, Now now) {
    follow_files();
    const Metrics metrics{size};
    Frame controls;
    controls_.draw(controls, size, [&](Layer& layer) {
        const Layout layout = lay_out(metrics);
        preview_area_ = layout.preview;
        add_controls(layer, metrics, layout);
    });
    Frame frame = ui().blank_frame(size);
    frame.backdrop = {theme_.background, theme_.background};
    if (const Rect area = preview_area_; area.width >= 64 && area.height >= 48) {
        Frame saver = preview_->frame(area.size(), now);
        ground_.draw(frame, size, [&](Layer& layer) {
            layer.add(Glow{{area.width * 3 / 4, area.height * 3 / 4}, theme_.glow},
                      pixel(area.centre_x(), area.centre_y()), 1, area);
        });
        mover_.move(saver, {area.x + saver.drift.x, area.y + saver.drift.y}, area);
        frame.add_layers(saver.layers);
        frame.changes_in(saver.hints.lasts);
    }
    frame.add_layers(controls.layers);
    return frame;
}

bool SettingsScene::handle(const Event& event, Size size, Now /*now*/) {
    follow_files();
    lay_out(Metrics{size});
    const auto [used, wish] = widgets_.respond(event);
    if (used) controls_.forget();
    if (wish) {
        std::visit(Overloaded{[&](const Choose& step) { files_.choose(step.choice, step.index); },
                              [&](StartWhenAway start) { files_.start_when_away(start.on); },
                              [&](Open open) { files_.open(open.mode); }},
                   *wish);
    }
    return used;
}

}  // namespace hanoi
