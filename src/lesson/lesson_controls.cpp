#include <algorithm>
#include <array>
#include <cmath>

#include "base/unicode.h"
#include "lesson/lesson.h"
#include "lesson/lesson_view.h"
#include "ui/panel.h"

namespace hanoi {
namespace {

/// Each step of the slider halves it.
constexpr Duration slowest_period = std::chrono::seconds{4};
constexpr int fastest_step = 7;

/// The speed as a multiple of one move a second. `--period` need not be one of the slider's steps.
std::string speed_name(const Language& language, Duration period) {
    constexpr Duration second = std::chrono::seconds{1};
    if (period == 4 * second) return "×¼";
    if (period == 2 * second) return "×½";
    const auto figure = [&](Duration large, Duration small) {
        const Int128 tenths = nearest_multiple(10 * large, small);
        if (tenths >= 100 || tenths % 10 == 0)
            return language.number(nearest_multiple(large, small));
        return language.tr("{0}.{1}", tenths / 10, tenths % 10);
    };
    return period <= second ? "×" + figure(second, period) : "×1/" + figure(period, second);
}

std::vector<Widget> joined_rows(std::vector<Widget> first, const std::vector<Widget>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

constexpr int key_row_height = 72;
constexpr int key_help_width = 980;

}  // namespace

void Lesson::toggle_playing() {
    Playback& playback = state_.playback;
    if (playback.is_playing()) return playback.pause();
    playback.play(state_.now);
}

void Lesson::switch_sides() {
    input_ = InputGoesTo::controls;
    state_.playback.pause();
    if (state_.session) {
        state_.session.reset();
        state_.playback.play(state_.now);
    } else if (view_ == View::exercises && exercises_.status().most_disks == 0) {
        state_.start_game();
    } else {
        widgets_.go_to(state_.playback.tower());
    }
}

std::vector<Widget> Lesson::transport_widgets(bool is_brief) {
    const Language& language = ui_.language;
    if (is_page(view_) || is_locked()) return {};
    if (state_.session) return {{language.tr("Restart"), [this] { state_.start_game(); }, U'r'}};

    Playback& playback = state_.playback;
    const bool begun = playback.made() > 0 || playback.new_calls() > 0;
    const bool unfinished = playback.made() < playback.total();
    const auto arrow = [&](std::string label, std::string name, bool enabled,
                           std::function<void()> act) {
        const double weight = decode_utf8(label).size() == 1 ? 0.5 : 1;
        return Widget{.label = std::move(label),
                      .act = std::move(act),
                      .enabled = enabled,
                      .weight = weight,
                      .name = std::move(name)};
    };
    const std::string back = language.tr("Back");
    const std::string step = language.tr("Step");
    std::vector<Widget> buttons{
        arrow(is_brief ? "←" : "← " + back, back, begun,
              [this] { state_.playback.step_back(state_.now); }),
        {.label = playback.is_playing() ? language.tr("Pause") : language.tr("Auto-play"),
         .act = [this] { toggle_playing(); },
         .lit = playback.is_playing()},
        arrow(is_brief ? "→" : step + " →", step, unfinished,
              [this] { state_.playback.step_forward(state_.now); })};
    if (view_ == View::recursion)
        buttons.push_back({.label = language.tr("Step by call"),
                           .act = [this] { state_.playback.step_by_call(state_.now); },
                           .hotkey = U'c',
                           .enabled = unfinished,
                           .weight = 1.3});
    if (is_brief && (view_ == View::recursion || view_ == View::exercises)) return buttons;
    buttons.insert(buttons.begin(), arrow("⇤", language.tr("To the start"), begun,
                                          [&playback] { playback.jump_to(0); }));
    buttons.push_back(arrow("⇥", language.tr("To the end"), unfinished,
                            [&playback] { playback.jump_to(playback.total()); }));
    return buttons;
}

Widget Lesson::speed_slider() {
    const int speed = std::clamp(
        rounded(std::log2(fraction(slowest_period, state_.playback.period()))), 0, fastest_step);
    const auto set = [this](int chosen) {
        state_.playback.set_period(slowest_period / (1 << chosen), state_.now);
    };
    return {
        .label = ui_.language.tr("Speed {}", speed_name(ui_.language, state_.playback.period())),
        .weight = 2.6,
        .slider = Slider{0, fastest_step, speed, set, U",<", U".>"},
        .name = ui_.language.tr("Speed")};
}

std::vector<Widget> Lesson::playback_sliders() {
    if (is_page(view_) || is_locked() || state_.session) return {};
    Playback& playback = state_.playback;
    const Slider scrubber{
        0, static_cast<int>(playback.total()), static_cast<int>(playback.made()),
        [&playback](int made) { playback.jump_to(static_cast<MoveCount>(made)); }};
    const bool is_alone = input_ == InputGoesTo::menu;
    return {{.label = is_alone ? ui_.language.tr("Move {}", playback.made()) : "",
             .weight = is_alone ? 2.6 : 4,
             .slider = scrubber,
             .name = ui_.language.tr("Moves made")},
            speed_slider()};
}

std::string view_name(const Language& language, View view) {
    constexpr std::array names{translatable("The idea"), translatable("Recursion"),
                               translatable("Binary"),   translatable("Three rules"),
                               translatable("Map"),      translatable("Growth"),
                               translatable("The race"), translatable("Try this")};
    return language.tr(names.at(static_cast<std::size_t>(view)));
}

std::vector<Widget> Lesson::view_tabs() {
    std::vector<Widget> tabs;
    for (int index = 0; index <= static_cast<int>(View::exercises); ++index) {
        const auto view = static_cast<View>(index);
        tabs.push_back({.label = view_name(ui_.language, view),
                        .act = [this, view] { choose(view); },
                        .weight = 1.3,
                        .is_chosen = view == view_});
    }
    return tabs;
}

std::vector<Widget> Lesson::panel_tabs() {
    const Language& language = ui_.language;
    if (view_ == View::exercises) {
        const int index = exercises_.index();
        const std::string mark =
            exercises_.is_solved(index)
                ? "✓ "
                : (index < exercises_.count() ? std::format("{}. ", index + 1) : "");
        return {{.label = mark + exercises_.title(index),
                 .weight = 4,
                 .slider = Slider{0,
                                  exercises_.count(),
                                  index,
                                  [this](int chosen) { exercises_.begin(chosen, state_); },
                                  {},
                                  {},
                                  true},
                 .name = language.tr("Exercise")}};
    }
    const std::array<std::vector<std::string_view>, 7> names{
        {{translatable("Three steps"), translatable("The count")},
         {translatable("Tree"), translatable("Program"), translatable("Stack")},
         {translatable("The bits"), translatable("The monks")},
         {translatable("Next disk"), translatable("The rules")},
         {translatable("Map"), translatable("About it")},
         {translatable("Compare"), translatable("The tower")},
         {}}};
    std::vector<Widget> tabs;
    for (const std::string_view name : names.at(static_cast<std::size_t>(view_))) {
        const auto panel = static_cast<Panel>(tabs.size());
        tabs.push_back({.label = language.tr(name),
                        .act = [this, panel] { panel_ = panel; },
                        .weight = 1.4,
                        .is_chosen = panel == panel_});
    }
    return tabs.empty() ? std::vector{Widget::gap(2.8)} : tabs;
}

std::optional<Widget> Lesson::tower_slider() {
    const int most = view_ == View::exercises ? exercises_.status().most_disks : max_playable_disks;
    if (is_page(view_) || most == 0) return std::nullopt;
    return disks_slider(
        ui_.language, state_.playback.tower().disks, [this](int chosen) { set_disks(chosen); },
        most);
}

Widget Lesson::sides_button() {
    return {
        .label = state_.session ? ui_.language.tr("Watch") : ui_.language.tr("Play it yourself"),
        .act = [this] { switch_sides(); },
        .hotkey = U'y',
        .enabled = has_towers(ExerciseStatus::Towers::free),
        .weight = 1.7};
}

Widget Lesson::menu_button(bool is_open) {
    return {
        .label = is_open ? ui_.language.tr("Close") : ui_.language.tr("Menu"),
        .act = [this, is_open] { input_ = is_open ? InputGoesTo::controls : InputGoesTo::menu; },
        .is_open = is_open};
}

/// While it is closed its rows are empty, so that their keys still work.
void Lesson::describe_menu(const Metrics& metrics, bool is_open) {
    const std::vector<Widget> tabs = view_tabs();
    const std::ptrdiff_t columns = metrics.is_sideways() ? 4 : 2;
    std::vector<std::vector<Widget>> rows;
    for (auto first = tabs.begin(); first != tabs.end(); first += columns)
        rows.emplace_back(first, first + columns);
    if (const auto disks = tower_slider()) rows.push_back({*disks});
    for (const Widget& slider : playback_sliders()) {
        if (!metrics.is_sideways() || rows.back().size() > 1) rows.emplace_back();
        rows.back().push_back(slider);
    }
    rows.push_back({menu_button(true), sides_button()});

    const int gap = metrics.space(Space::gap);
    const int count = static_cast<int>(rows.size());
    const int pitch = std::min((metrics.area.height + gap) / count,
                               metrics.target(lesson_button_height) * 2 + gap);
    Rect room = is_open ? Rect{metrics.area}.take_bottom(count * pitch - gap) : Rect{};
    for (std::vector<Widget>& row : rows) {
        widgets_.add_row(room.take_top(pitch - gap), std::move(row));
        room.take_top(gap);
    }
}

void Lesson::describe_stacked(const LessonLayout& layout) {
    std::vector<Widget> own = transport_widgets(true);
    if (view_ == View::exercises) {
        const auto disks = tower_slider();
        if (!own.empty() && has_towers(ExerciseStatus::Towers::free)) own.push_back(sides_button());
        if (!shows_towers(layout)) own = disks ? std::vector{*disks} : std::vector<Widget>{};
    }
    widgets_.add_row(layout.common_row, joined_rows({menu_button(false)}, panel_tabs()));
    widgets_.add_row(layout.view_row, std::move(own));
    describe_menu(layout.metrics, false);
}

void Lesson::describe_widgets(const Parts& parts) {
    const LessonLayout& layout = parts.layout;
    if (input_ == InputGoesTo::menu) return describe_menu(layout.metrics, true);
    if (layout.metrics.is_stacked()) {
        describe_stacked(layout);
    } else {
        std::vector<Widget> others{tower_slider().value_or(Widget::gap(3.2)), sides_button()};
        if (ui_.input() != Input::touch)
            others.push_back({.label = "?",
                              .act = [this] { input_ = InputGoesTo::key_help; },
                              .weight = 0.5,
                              .name = ui_.language.tr("Keys")});
        widgets_.add_row(layout.common_row, joined_rows(view_tabs(), others));
        widgets_.add_row(layout.view_row, joined_rows(transport_widgets(false),
                                                      state_.session ? std::vector{Widget::gap(6)}
                                                                     : playback_sliders()));
    }
    parts.view->add_widgets(widgets_);
}

void add_key_help(Layer& layer, const UiContext& ui, const Metrics& metrics) {
    const Language& language = ui.language;
    const std::vector<std::pair<std::string, std::string>> keys{
        {"←  →", language.tr("a move back, a move on")},
        {"c", language.tr("the next call of the recursion")},
        {language.tr("Space"), language.tr("auto-play or pause")},
        {language.tr("Home, End"), language.tr("the start, the last move")},
        {"−  +", language.tr("a disk fewer, a disk more")},
        {",  .", language.tr("slower, faster")},
        {"v", language.tr("the next view")},
        {"y", language.tr("watch, or play it yourself")},
        {"l", language.tr("the program in the next language")},
        {"A  B  C", language.tr("the posts, when you play")},
        {language.tr("Tab, Enter"), language.tr("go to a button, press it")},
        {"?", language.tr("this page; any key closes it")}};
    const int count = static_cast<int>(keys.size());
    const int pitch = std::min(metrics.px(key_row_height), metrics.area.height / (count + 2));
    const Rect card =
        metrics.area.inset(std::max(0, metrics.area.width - metrics.px(key_help_width)) / 2,
                           (metrics.area.height - (count + 2) * pitch) / 2);
    Rect rest = add_panel(layer, ui, metrics, card, language.tr("KEYS"));
    layer.say({Role::button, language.tr("Close"), card});
    const Font font = ui.font(Face::regular,
                              std::max(std::min(metrics.least_type, pitch * 3 / 4), pitch * 4 / 9));
    for (const auto& [key, action] : keys) {
        Rect row = rest.take_top(pitch);
        ui.write(layer, key, {font, ui.theme.accent, Align::right},
                 row.take_left(row.width * 3 / 10));
        row.take_left(pitch * 2 / 3);
        ui.write_wrapped(layer, action, {font, ui.theme.text, Align::left}, row);
    }
}

}  // namespace hanoi
