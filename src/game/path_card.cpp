#include "game/path_card.h"

#include "game/map_picture.h"
#include "maths/shortest_way.h"
#include "ui/panel.h"

namespace hanoi {
namespace {

constexpr int least_card_side = 120;

}  // namespace

void PathCard::lay_out(Widgets& widgets, const Metrics& metrics, const Rect& box, const Game& game,
                       std::function<void()> play_taller) {
    metrics_ = metrics;
    box_ = std::min(box.width, box.height) < least_card_side ? Rect{} : box;
    inside_ = panel_inside(metrics, box_, true);
    aside_ = {};
    const int height = Widgets::row_height(metrics);
    if (inside_.width > inside_.height * 4 / 3)
        aside_ = inside_.take_right(std::max(inside_.width / 4, 7 * height / 2));
    if (game.start().disks() == max_playable_disks) return;
    Rect& foot = aside_.empty() ? inside_ : aside_;
    widgets.add_row(foot.take_bottom(height), {{.label = ui_.language.tr("One more disk"),
                                                .act = std::move(play_taller),
                                                .hotkey = U'o',
                                                .lit = true}});
    foot.take_bottom(metrics.space(Space::small));
}

void PathCard::add(Layer& layer, const Game& game) const {
    const Language& language = ui_.language;
    const Theme& theme = ui_.theme;
    add_panel(layer, ui_, metrics_, box_, language.tr("YOUR WAY THROUGH ALL POSITIONS"));
    const std::vector<Move> shortest = shortest_moves(game.start(), game.goal());
    Rect room = inside_;
    const int line = metrics_.row(aside_.empty() ? TextRole::body : TextRole::heading);
    Rect key =
        aside_.empty() ? room.take_bottom(line) : aside_.inset(0, (aside_.height - 2 * line) / 2);
    const MapPicture map{
        metrics_, room.inset(2 * metrics_.row(TextRole::caption), metrics_.space(Space::gap)),
        game.start().disks()};
    map.add_lines(layer, theme);
    const auto label = [&](const Position& position, std::string name) {
        const Point at = map.point_of(position);
        const int height = metrics_.row(TextRole::caption);
        const bool is_right = at.x >= room.centre_x();
        Rect box{rounded(at.x) + (is_right ? height / 2 : -height * 7 / 2),
                 rounded(at.y) - height * 3 / 4, 3 * height, height};
        ui_.label(layer, metrics_, std::move(name),
                  {ui_.font(metrics_, TextRole::caption), theme.muted,
                   is_right ? Align::left : Align::right},
                  box.intersection(inside_));
    };
    label(game.start(), language.tr("start"));
    label(game.position(), language.tr("goal"));
    const auto add_way = [&](const std::vector<Move>& moves, Colour colour, double weight,
                             std::string name, Rect box) {
        map.add_way(layer, game.start(), moves, colour, weight);
        const Rect sample = box.take_left(metrics_.space(Space::wide));
        const int width = metrics_.px(5 * weight);
        layer.fill({sample.x, sample.centre_y() - width / 2, sample.width, width}, colour,
                   width / 2);
        ui_.write(layer, std::move(name),
                  {ui_.font(metrics_, aside_.empty() ? TextRole::body : TextRole::lead), theme.text,
                   Align::left},
                  box.inset(metrics_.space(Space::small), 0));
    };
    add_way(shortest, theme.accent, 2.4,
            language.tr("shortest: {}", language.number(shortest.size())),
            aside_.empty() ? key.take_right(key.width / 2) : key.take_bottom(line));
    add_way(game.record(), theme.alarm, 1,
            language.tr("yours: {}", language.number(game.record().size())), key);
}

void PathCard::draw(Frame& frame, const Game& game) {
    if (!box_.empty())
        layer_.draw(frame, {box_, game.record(), ui_.language.name()},
                    [&](Layer& layer) { add(layer, game); });
}

}  // namespace hanoi
