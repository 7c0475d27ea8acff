#include "scenes/monks/monks_grid.h"

#include "crew/candles.h"
#include "language/wording.h"
#include "scenes/monks/the_end.h"
#include "schedule/sentences.h"
#include "ui/grid_layout.h"

namespace hanoi {
namespace {

constexpr int columns_for_words = 124;

/// With fewer columns there is no headline, as the letters are then large enough for the countdown
/// to be read in the mode line.
constexpr int least_columns_for_headline = 100;

GridRows rows_for(Captions captions, int tower_rows, bool has_headline) {
    if (captions.detail == Detail::none)
        return {.towers = tower_rows, .has_mode_line = captions.clock};
    const bool explains = captions.detail == Detail::full;
    return {.header = explains ? 3 : 1,
            .headline = has_headline ? 2 * (headline_rows + 1) : 0,
            .towers = tower_rows,
            .footer = explains ? 3 : 0,
            .has_echo = explains};
}

/// In characters confetti falls slowly and without end, so that a terminal is sent little.
void write_confetti(Grid& grid, const Rect& area, const Theme& theme, Duration time,
                    FrameHints& hints) {
    constexpr Duration row_time = std::chrono::milliseconds{333};
    constexpr int columns_a_piece = 50;
    hints.changes_in(row_time - time % row_time);
    const int fallen = static_cast<int>(time / row_time);
    for (int row = 0; row < std::min(area.height, fallen + 1); ++row) {
        Dice dice{static_cast<unsigned>(fallen - row)};
        for (int piece = 0; piece <= area.width / columns_a_piece; ++piece) {
            grid.put({area.x + rounded(dice.between(0, area.width - 1)), area.y + row},
                     (row + piece) % 2 == 0 ? U'*' : U'+',
                     {theme.disk_colour(rounded(dice.between(1, 7)), 7)});
        }
    }
}

/// As many as fit between 0 and `right`.
std::vector<WaitLabel> wait_labels(const Language& language, const Schedule& schedule,
                                   const CellRow& row, int right) {
    constexpr int gap = 2;
    const auto try_to_add = [&](std::vector<WaitLabel>& labels, Disk disk) {
        std::string text = disk.number == schedule.tower.disks
                               ? language.tr("once")
                               : rough_duration(language, wait_of(schedule, disk));
        const int width = cells_of(text);
        const int centred = row.left_of(disk) + (row.cell_width - width) / 2;
        const int left = std::max(0, std::min(centred, right - width));
        if (!labels.empty() && left < labels.back().left + cells_of(labels.back().text) + gap) {
            return false;
        }
        labels.push_back({disk, std::move(text), left});
        return true;
    };

    // The longest wait is the point of the row, so its label goes in whatever the stride.
    const Disk longest{
        std::max(row.first.number, std::min(row.last.number, schedule.tower.disks - 1))};
    for (int stride = 1;; ++stride) {
        std::vector<WaitLabel> labels;
        bool all_fit = true;
        for (Disk disk = row.first; disk < longest; disk.number += stride) {
            all_fit = all_fit && try_to_add(labels, disk);
        }
        if (!all_fit) continue;
        while (!try_to_add(labels, longest)) labels.pop_back();
        if (longest < row.last) try_to_add(labels, row.last);
        return labels;
    }
}

class MonksInWindow : public MonksPage {
public:
    MonksInWindow(const UiContext& ui, Size size, const Schedule& schedule, Captions captions)
        : view_(ui, size, need(ui.theme, schedule.tower, captions)),
          grid_(ui, {view_.size()}, schedule, captions) {}

    void draw(Frame& frame, const MonksState& state) override {
        shake(frame, state.end);
        view_.draw(frame, grid_.grid(state, frame.hints));
        frame.add_veil(black, state.end.dark);
    }

private:
    static GridNeed need(const Theme& theme, const Tower& tower, Captions captions) {
        GridNeed need = RingTowers::need(tower.disks, tower.posts,
                                         theme.orientation.value_or(Orientation::upright));
        need.size.width = std::max(need.size.width, columns_for_words);
        need.size.height = rows_for(captions, need.size.height, true).total(need.size.width);
        return need;
    }

    GridView view_;
    MonksGrid grid_;
};

}  // namespace

MonksGrid::MonksGrid(const UiContext& ui, const GridSpace& space, const Schedule& schedule,
                     Captions captions)
    : ui_(ui),
      space_(space),
      schedule_(schedule),
      captions_(captions),
      layout_(ui.theme, space.size,
              rows_for(captions,
                       RingTowers::rows_wanted(space.size, schedule.tower.disks,
                                               schedule.tower.posts, ui.theme.orientation),
                       space.has_blocks && space.size.width >= least_columns_for_headline)),
      rings_(layout_.towers(), schedule.tower.disks, schedule.tower.posts, ui.theme.orientation) {
    if (layout_.footer().empty()) return;
    const int disks = schedule.tower.disks;
    const int columns = space.size.width;
    const int pitch = std::clamp(columns / disks, 1, 12);
    candles_ = {Disk{1}, Disk{std::min(disks, columns)}, std::max(0, columns - pitch * disks) / 2,
                pitch, std::max(1, pitch - 1)};
    labels_ = wait_labels(ui.language, schedule, candles_, columns);
}

void MonksGrid::write_candles(Grid& grid, const MonksState& state) const {
    const Theme& theme = ui_.theme;
    const Rect& box = layout_.footer();
    for (Disk disk = candles_.first; disk <= candles_.last && !box.empty(); ++disk.number) {
        const Colour colour = state.marked == disk
                                  ? theme.alarm
                                  : theme.disk_colour(disk.number, schedule_.tower.disks);
        const int left = candles_.left_of(disk);
        const double flame =
            flame_of(disk, state.moment.moves_done, Pose{state.pose.position}, schedule_.period);
        grid.put({left + (candles_.cell_width - 1) / 2, box.y}, flame == 0 ? U'_' : U'i',
                 {mix(colour, theme.accent, flame)});
        const bool labelled = std::ranges::count(labels_, disk, &WaitLabel::disk) > 0;
        if (candles_.pitch > 2 || labelled) {
            const int x = std::min(left + std::max(0, candles_.cell_width - 2) / 2, box.width - 2);
            grid.write({x, box.y + 1}, std::format("{:02}", disk.number),
                       {labelled ? theme.text : theme.muted});
        }
    }
    for (const WaitLabel& label : labels_)
        grid.write({label.left, box.y + 2}, label.text, {theme.text});
}

void MonksGrid::write_header(Grid& grid, const MonksState& state) const {
    const Language& language = ui_.language;
    const Moment& moment = state.moment;
    const Figure figure = elapsed_figure(language, schedule_, moment);
    const std::string elapsed = elapsed_sentence(language, schedule_, moment);
    const std::string end =
        schedule_.tells_legend() && !state.at_rest
            ? language.tr("The End comes {}", end_note(language, schedule_, moment))
            : language.tr("The last move: {}",
                          moment_in_words(language, moment.last_move, schedule_.zone));
    const Wordings time{captions_.detail == Detail::full ? elapsed + ". " + end : elapsed, elapsed,
                        language.tr("{0}: {1}", figure.title, figure.value)};

    Wordings moves{moves_sentence(language, schedule_.tower.disks, moment.moves_done)};
    if (state.awaited) {
        const Instant lands = landing(schedule_, moment, moment.moves_done + 1);
        const std::string wait = wait_sentence(language, *state.awaited, lands, moment.now);
        moves.insert(moves.begin(), {moves.front() + ". " + wait, wait});
    } else if (!layout_.footer().empty()) {
        const std::string longer =
            moves.front() + ". " + doubling_sentence(language, schedule_.tower.disks);
        moves.insert(moves.begin(), {longer + " " + candles_sentence(language), longer});
    }
    const std::string name = language.tr("The Towers of Hanoi");
    const Wordings puzzle{language.tr("{0}: {1}", name, goal_and_rule(language, schedule_.tower)),
                          name};
    layout_.write_header(grid, layout_.header_rows() > 1 ? std::vector{puzzle, time, moves}
                                                         : std::vector<Wordings>{time});
}

void MonksGrid::write_countdown(Grid& grid, const MonksState& state) const {
    const Language& language = ui_.language;
    const Moment& moment = state.moment;
    const Span left = span_until(moment.end, moment.now);
    const std::string title = countdown_title(language, schedule_, moment);
    const std::string sentence = countdown_sentence(language, schedule_, moment);
    const Colour colour = state.last_minute ? ui_.theme.alarm : ui_.theme.text;
    const Wordings clock = clock_wordings(language, captions_, state.time);
    if (captions_.detail == Detail::none) return layout_.write_mode_line(grid, {}, colour, clock);
    layout_.write_mode_line(
        grid,
        state.at_rest ? Wordings{sentence}
                      : Wordings{sentence, exact_span(language, left), brief_span(language, left),
                                 rough_duration(language, moment.remaining())},
        colour, clock);

    Rect box = layout_.headline();
    if (box.empty()) return;
    // Solid blocks that stand all day would burn in at full brightness.
    const auto dimmed = [&](Colour ink) { return mix(ink, ui_.theme.background, 0.17); };
    const Colour accent = dimmed(ui_.theme.accent);
    if (state.at_rest) return write_headline(grid, box.inset(0, 2), sentence, accent);
    box.take_top(1);
    write_headline(grid, box.take_top(headline_rows), title, accent);
    write_headline(grid, box.take_bottom(headline_rows),
                   left.years >= 10'000 ? brief_span(language, left) : exact_span(language, left),
                   dimmed(colour));
}

Grid MonksGrid::grid(const MonksState& state, FrameHints& hints) {
    const Moment& moment = state.moment;
    const std::tuple shows{state.clock_key(),
                           moment.moves_done,
                           state.awaited,
                           state.marked,
                           seconds_up(schedule_.period - moment.into_move),
                           clock_minute(hints, state.time),
                           state.line};
    Grid grid = words_.get(shows, [&] {
        Grid words{space_.size, ui_.theme.background};
        write_header(words, state);
        write_countdown(words, state);
        write_candles(words, state);
        layout_.write_echo(words, {state.line});
        return words;
    });
    if (state.celebration)
        write_confetti(grid, layout_.towers(), ui_.theme, *state.celebration, hints);
    Pose pose = state.pose;
    if (captions_.detail == Detail::none) pose.sign.reset();
    rings_.draw(grid, pose, ui_);
    write_lightning(grid, ui_.theme, state.end, rings_, layout_.towers());
    return grid;
}

std::unique_ptr<MonksPage> make_monks_grid(const UiContext& ui, Size size, const Schedule& schedule,
                                           Captions captions) {
    return std::make_unique<MonksInWindow>(ui, size, schedule, captions);
}

}  // namespace hanoi
