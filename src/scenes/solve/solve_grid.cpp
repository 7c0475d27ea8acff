#include <utility>

#include "scenes/solve/solve_page.h"
#include "towers/ring_towers.h"
#include "ui/header.h"

namespace hanoi {
namespace {

constexpr int columns_for_solving = 100;
constexpr int least_columns = 60;

GridRows rows_for(const SolvePlan& plan, Captions captions, int tower_rows) {
    if (captions.detail != Detail::full)
        return {.towers = tower_rows,
                .has_mode_line = captions.detail == Detail::quiet || captions.clock};
    return {.header = 1, .towers = tower_rows, .footer = bar_count(plan), .has_echo = true};
}

class SolveInWindow : public SolvePage {
public:
    SolveInWindow(const UiContext& ui, Size size, const SolvePlan& plan, Captions captions)
        : view_(ui, size, need(ui.theme, size, plan, captions)),
          grid_(ui, {view_.size()}, plan, captions) {}

    void draw(Frame& frame, const SolveState& state, const Pose& pose, Instant now) override {
        view_.draw(frame, grid_.grid(state, pose, clock_minute(frame.hints, now)));
    }

private:
    static GridNeed need(const Theme& theme, Size size, const SolvePlan& plan, Captions captions) {
        GridNeed need = RingTowers::need(plan.most_disks(), plan.posts,
                                         theme.orientation.value_or(Orientation::upright));
        const bool is_wordy = captions.detail == Detail::full && size.width > size.height;
        need.size.width = std::max(need.size.width, is_wordy ? columns_for_solving : least_columns);
        need.size.height = rows_for(plan, captions, need.size.height).total(need.size.width);
        return need;
    }

    GridView view_;
    SolveGrid grid_;
};

}  // namespace

SolveGrid::SolveGrid(const UiContext& ui, const GridSpace& space, const SolvePlan& plan,
                     Captions captions)
    : ui_(ui),
      space_(space),
      plan_(plan),
      captions_(captions),
      layout_(ui.theme, space.size,
              rows_for(plan, captions,
                       RingTowers::rows_wanted(space.size, plan.most_disks(), plan.posts,
                                               ui.theme.orientation))) {}

void SolveGrid::write_chart(Grid& grid, const std::vector<Bar>& bars, int disks) const {
    const Theme& theme = ui_.theme;
    const Rect& box = layout_.footer();
    const int start = cells_of(bars.back().name) + 1;
    const int longest = box.width - start - cells_of(bars.back().cost) - 1;
    if (longest < 4) return;
    int rank = 0;
    for (const Bar& bar : bars) {
        const int y = box.y + rank++;
        const int length = std::max(1, rounded(longest * bar.length));
        const Colour ink = bar.disks == disks ? theme.text : theme.muted;
        const Colour colour = theme.disk_colour(rank, static_cast<int>(bars.size()));
        grid.write({0, y}, bar.name, {ink});
        for (int x = 0; x < length; ++x) {
            const bool is_done = x < rounded_down(length * bar.done);
            grid.put({start + x, y}, is_done ? U'#' : U'.', {is_done ? colour : theme.muted});
        }
        grid.write({start + length + 1, y}, bar.cost, {ink});
    }
}

Grid SolveGrid::words_of(const SolveState& state, Instant minute) const {
    const Language& language = ui_.language;
    const SolveWords words{language, plan_, state};
    Grid grid{space_.size, ui_.theme.background};
    const std::string name = language.tr("The Towers of Hanoi");
    const std::string rule = goal_and_rule(language, plan_.tower_of(state.disks));
    layout_.write_header(grid, {{language.tr("{0}: {1}", name, rule), rule, name}});
    write_chart(grid, words.bars, state.disks);
    layout_.write_echo(grid, {words.summary + ". " + words.doubling, words.summary});

    const std::string count = language.tr("{0} of {1}", words.made, words.total);
    const Wordings clock = clock_wordings(language, captions_, minute);
    if (captions_.detail == Detail::none) {
        layout_.write_mode_line(grid, {}, ui_.theme.text, clock);
    } else if (state.into_rest) {
        const std::string done = language.tr("Done");
        layout_.write_mode_line(grid, {language.tr("{0}: {1}", done, count), done},
                                ui_.theme.accent, clock);
    } else {
        layout_.write_mode_line(
            grid, {language.tr("{0}  ({1} left)", count, words.brief_left), count, words.tower},
            ui_.theme.text, clock);
    }
    return grid;
}

Grid SolveGrid::grid(const SolveState& state, const Pose& pose, Instant minute) {
    Grid grid = words_.get({state.key(), minute}, [&] { return words_of(state, minute); });
    RingTowers{layout_.towers(), state.disks, plan_.posts, ui_.theme.orientation}.draw(grid, pose,
                                                                                       ui_);
    return grid;
}

std::unique_ptr<SolvePage> make_solve_grid(const UiContext& ui, Size size, const SolvePlan& plan,
                                           Captions captions) {
    return std::make_unique<SolveInWindow>(ui, size, plan, captions);
}

}  // namespace hanoi
