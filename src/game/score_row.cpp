#include "game/score_row.h"

#include "base/unicode.h"
#include "language/wording.h"

namespace hanoi {

std::string board_title(const Language& language, int disks, bool is_of_week) {
    return is_of_week ? language.trn("This week's best with {} disk",
                                     "This week's best with {} disks", disks)
                      : language.trn("The best with {} disk", "The best with {} disks", disks);
}

std::string busy_note(const Language& language) {
    return language.tr("Waiting for the scoreboard, which another program is using.");
}

void add_score_row(Layer& layer, const UiContext& ui, const Metrics& metrics, Rect box,
                   const Score& score, bool own) {
    const Language& language = ui.language;
    const Theme& theme = ui.theme;
    layer.fill(box, own ? theme.accent : theme.panel, ui.corner(metrics.space(Space::gap)),
               own ? 1 : 0.35);
    layer.say({Role::text,
               std::format("{}. {}: {}, {}", score.rank, shown_name(language, score),
                           language.moves(score.moves), game_time(language, score.time)),
               box});
    box = box.inset(metrics.space(metrics.is_stacked() ? Space::tiny : Space::margin), 0);
    const int width = box.width;
    const auto cell = [&](const Rect& place, const std::string& text, Align align, Colour colour) {
        const Font font = ui.font(own ? Face::bold : Face::regular, metrics.type(TextRole::body));
        ui.write(layer, text, {font, own ? ink_on(theme.accent) : colour, align, 1, Role::none},
                 place.inset(metrics.space(Space::tiny), 0));
    };
    cell(box.take_left(width / 10), score.rank == 0 ? "" : language.number(score.rank), Align::left,
         theme.muted);
    if (metrics.arrangement == Arrangement::wide) {
        cell(box.take_right(width / 4), date_in_words(language, score.at, Zone::local),
             Align::right, theme.muted);
    }
    const auto figure = [&](const std::string& text, int usual_width) {
        const int needed = ui.measure.width(text, ui.font(Face::bold, metrics.least_type)) +
                           2 * metrics.space(Space::tiny);
        cell(box.take_right(std::clamp(needed, usual_width, 2 * usual_width)), text, Align::right,
             theme.text);
    };
    figure(game_time(language, score.time), box.width * 23 / 100);
    figure(language.moves(score.moves), box.width / 3);
    cell(box, shown_name(language, score), Align::left, theme.text);
}

}  // namespace hanoi
