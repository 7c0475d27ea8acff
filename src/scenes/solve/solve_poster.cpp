#include <utility>

#include "crew/crew.h"
#include "scenes/solve/solve_page.h"
#include "ui/header.h"

namespace hanoi {
namespace {

/// A taller tower has too many monks for the gallery, and seats for them instead of the chart.
constexpr int most_disks_without_seats = 8;

class SolvePoster : public SolvePage {
public:
    SolvePoster(const UiContext& ui, const Metrics& metrics, const SolvePlan& plan,
                Captions captions)
        : ui_(ui),
          plan_(plan),
          metrics_(metrics),
          header_(metrics, captions),
          options_{.flight = plan.period,
                   .has_seats =
                       plan.most_disks() > most_disks_without_seats && plan.posts == usual_posts,
                   .most_disks = plan.most_disks(),
                   .is_labelled = captions.detail != Detail::none,
                   .may_use_floor = false},
          room_(header_.below) {
        if (metrics.arrangement == Arrangement::preview || options_.has_seats) return;
        const bool tall = room_.height > room_.width * 4 / 5;
        if (captions.detail == Detail::full)
            chart_ =
                room_.take_bottom(bar_count(plan) * (tall ? metrics.row(TextRole::lead)
                                                          : metrics.type(TextRole::body) * 6 / 5));
        // The floor shows between the towers and what is below them.
        room_.take_bottom(metrics.space(Space::margin) * (chart_.empty() ? 3 : 2));
    }

    void draw(Frame& frame, const SolveState& state, const Pose& pose, Instant now) override {
        Crew& crew = crew_.get(state.disks, [&] {
            return Crew{ui_,
                        metrics_,
                        room_,
                        {.tower = plan_.tower_of(state.disks), .period = plan_.period},
                        options_};
        });
        Work work{plan_.period * state.moves_done + state.into_move};
        if (const auto rest = state.after_tower)
            work.changeover = {rest->first, plan_.disks_after(rest->first),
                               fraction(rest->second, rest_between_towers)};
        crew.draw_hall(frame, now);
        crew.draw(frame, pose, work, now);
        clock_.draw(frame, ui_, header_, now);
        if (header_.digits.empty()) return;
        words_.draw(frame, state.key(), [&](Layer& layer) {
            const SolveWords words{ui_.language, plan_, state};
            add_puzzle_words(layer, ui_, metrics_, header_.puzzle,
                             goal_and_rule(ui_.language, plan_.tower_of(state.disks)));
            add_headline(layer, words);
            add_figure(layer, ui_, metrics_, header_.figure,
                       {ui_.language.tr("TIME LEFT"), words.time_left});
            if (!chart_.empty()) add_chart(layer, words.bars, state.disks);
        });
    }

private:
    void add_headline(Layer& layer, const SolveWords& words) const {
        const Theme& theme = ui_.theme;
        if (metrics_.arrangement == Arrangement::preview) {
            const Rect& box = header_.digits;
            const std::string both = words.made + " " + ui_.language.tr("of {}", words.total);
            const Font font{Face::bold, box.height * 4 / 5, Spacing::tabular};
            const bool fits = ui_.fitted(both, font, box.width).size >= std::min(font.size, 10);
            ui_.write(layer, fits ? both : words.tower, {font, theme.text}, box);
            return;
        }
        const int lead = metrics_.type(TextRole::lead);
        ui_.write(layer, words.title, {{Face::bold, lead, Spacing::wide}, theme.accent},
                  header_.title);
        add_quantities(layer, ui_, header_.digits,
                       {{words.made, words.of_total_moves + " (" + words.formula + ")"}},
                       theme.text);
        if (!header_.puzzle.empty())
            ui_.write(layer, words.doubling, {{Face::regular, lead}, theme.accent},
                      header_.subtitle);
    }

    void add_chart(Layer& layer, const std::vector<Bar>& bars, int disks) const {
        const Theme& theme = ui_.theme;
        const Font font{Face::regular, metrics_.type(TextRole::body)};
        const int gap = metrics_.space(Space::gap);
        const int row_height = chart_.height / static_cast<int>(bars.size());
        const int name_width = ui_.measure.width(bars.back().name, font) + font.size / 4;
        const int longest =
            std::max(chart_.width / 4, chart_.width - name_width - 2 * gap -
                                           ui_.measure.width(bars.back().cost, font));
        Rect rest = chart_;
        for (const Bar& bar : bars) {
            const Colour ink = bar.disks == disks ? theme.text : theme.muted;
            Rect row = rest.take_top(row_height);
            ui_.write(layer, bar.name, {font, ink, Align::right}, row.take_left(name_width));
            row.take_left(gap);
            const Rect track =
                row.take_left(std::max(2, rounded(longest * bar.length))).inset(0, row_height / 4);
            const int corner = metrics_.space(Space::tiny);
            layer.fill(track, theme.panel, corner);
            const Colour colour = theme.disk_colour(bar.disks - bars.front().disks + 1,
                                                    static_cast<int>(bars.size()));
            layer.add(Box{track.size(), colour, corner}, pixel(track.x, track.y), 1,
                      Rect{track.x, track.y, rounded(track.width * bar.done), track.height});
            row.take_left(gap);
            ui_.write(layer, bar.cost, {font, ink, Align::left}, row);
        }
    }

    UiContext ui_;
    SolvePlan plan_;
    Metrics metrics_;
    HeaderLayout header_;
    CrewOptions options_;
    Rect room_;
    Rect chart_;
    Cached<Crew, int> crew_;
    HeaderClock clock_;
    CachedLayers<SolveState::WordsKey> words_;
};

}  // namespace

std::unique_ptr<SolvePage> make_solve_poster(const UiContext& ui, Size size, const SolvePlan& plan,
                                             Captions captions) {
    return std::make_unique<SolvePoster>(ui, Metrics{size}, plan, captions);
}

}  // namespace hanoi
