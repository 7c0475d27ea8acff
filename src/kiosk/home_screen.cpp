#include "kiosk/home_screen.h"

#include <algorithm>

#include "kiosk/banner.h"
#include "scenes/scene_list.h"
#include "towers/tower_view.h"

namespace hanoi {
namespace {

constexpr int language_row_height = 100;
constexpr int language_button_width = 240;
constexpr int tile_height = 230;
constexpr int room_for_languages = 150;
constexpr int link_width = 300;

}  // namespace

void HomeScreen::add_languages(const Metrics& metrics, Rect& room) {
    const std::size_t per_row = room.width > room.height ? 8 : 5;
    const std::size_t rows = (languages_.size() + per_row - 1) / per_row;
    const int pitch =
        std::min(metrics.px(language_row_height), room.height * 3 / 4 / static_cast<int>(rows));
    Rect strip = room.take_bottom(pitch * static_cast<int>(rows));
    for (std::size_t first = 0; first < languages_.size(); first += per_row) {
        std::vector<Widget> row;
        for (std::size_t index = first; index < std::min(first + per_row, languages_.size());
             ++index) {
            row.push_back({.label = languages_[index].name(),
                           .act = widgets_.leads_to(index),
                           .is_chosen = languages_[index].name() == ui_.language.name()});
        }
        const int spare = std::max(
            0, strip.width - static_cast<int>(row.size()) * metrics.px(language_button_width));
        widgets_.add_row(strip.take_top(pitch).inset(spare / 2, pitch / 9), std::move(row));
    }
}

HomeScreen::Layout HomeScreen::lay_out(const Metrics& metrics) {
    Rect room = metrics.area;
    const bool tall = room.height > room.width;
    Layout layout{room.take_top(metrics.row(TextRole::title)),
                  room.take_top(metrics.row(TextRole::lead, tall ? 2 : 1))};

    const std::size_t per_row = tall ? 2 : all_scenes().size();
    std::vector<std::vector<Widget>> rows;
    // The notices come last, so that the other tiles keep their order with or without them.
    std::vector<const SceneType*> scenes = all_scenes();
    std::erase(scenes, &notices_scene());
    if (has_notices_) scenes.push_back(&notices_scene());
    for (const SceneType* const scene : scenes) {
        if (scene->home_label.empty()) continue;
        if (rows.empty() || rows.back().size() == per_row) rows.emplace_back();
        rows.back().push_back({.label = ui_.language.tr(scene->home_label),
                               .act = widgets_.leads_to(scene),
                               .detail = ui_.language.tr(scene->home_detail)});
    }

    widgets_.begin(metrics);
    const int height = std::min(metrics.px(tile_height), room.height / 4);
    Rect lower =
        room.take_bottom(std::min(room.height * 3 / 4, height * static_cast<int>(rows.size()) +
                                                           metrics.px(room_for_languages)));
    for (const std::vector<Widget>& row : rows) {
        if (&row != &rows.front()) lower.take_top(metrics.space(Space::gap));
        widgets_.add_row(lower.take_top(height), row);
    }
    add_languages(metrics, lower);
    room.take_bottom(metrics.space(Space::wide));
    if (!link_.empty()) {
        const int side = metrics.px(link_width);
        const int height_with_words = side + metrics.row(TextRole::body, 2);
        layout.link = tall ? room.take_bottom(std::min(height_with_words, room.height / 2))
                           : room.take_right(side).no_taller_than(height_with_words);
        const int gap = metrics.space(Space::wide);
        tall ? room.take_bottom(gap) : room.take_right(gap);
        if (!tall) room.take_left(side + gap);
    }
    layout.towers = room;
    return layout;
}

Frame HomeScreen::frame(Size size) {
    const Language& language = ui_.language;
    const Metrics metrics{size};
    const Layout layout = lay_out(metrics);
    Frame frame = ui_.blank_frame(size);
    Layer& words = frame.new_layer();
    ui_.write(
        words, language.tr("The Towers of Hanoi"),
        Pen{ui_.font(metrics, TextRole::title, Face::light), ui_.theme.text}.as(Role::heading),
        layout.title);
    ui_.write_wrapped(
        words,
        language.tr("Move the whole tower to {}, one disk at a time, never a larger on a smaller.",
                    letter(Post::C)),
        {ui_.font(metrics, TextRole::lead), ui_.theme.muted}, layout.rule);
    widgets_.draw(frame.new_layer());
    if (!link_.empty()) {
        code_.draw(frame, size, [&](Layer& layer) {
            Rect box = layout.link;
            ui_.write_wrapped(layer, link_words(language),
                              {ui_.font(metrics, TextRole::body), ui_.theme.text},
                              box.take_bottom(metrics.row(TextRole::body, 2)));
            QrCode{link_}.add(layer, box);
        });
    }

    // As the game that a touch on them begins.
    Pose pose{Position{3}};
    pose.ghost = Ghost{Post::C, 0.3};
    if (layout.towers.height >= 24)
        make_tower_view(ui_, layout.towers, pose.position.disks())->draw(frame, pose);
    return frame;
}

Response<HomeScreen::Choice> HomeScreen::respond(const Event& event, Size size) {
    const Layout layout = lay_out(Metrics{size});
    const auto* const pointer = std::get_if<Pointer>(&event);
    if (pointer != nullptr && is_deliberate(event) && layout.towers.contains(pointer->at))
        return {true, &play_scene()};
    return widgets_.respond(event);
}

}  // namespace hanoi
