#include "scenes/monks/the_end.h"
#include "ui/grid_layout.h"
#include "ui/grid_view.h"

namespace hanoi {
namespace {

constexpr Colour console_text{200, 206, 214};
constexpr Colour console_good{128, 230, 160};

struct BootLine {
    std::string task;
    std::string result;
};

std::vector<BootLine> boot_lines(const Language& language, const Schedule& schedule,
                                 const MonksState& state) {
    const bool final = state.end.final;
    const int disks = schedule.tower.disks;
    const std::string farewell =
        final ? language.tr("Welcome to world {}.", language.number(state.moment.round + 1))
              : language.tr("Welcome back. The monks carry on.");
    if (schedule.legend == Legend::old_hanoi) {
        return {
            {language.tr("The world has ended."), ""},
            {language.tr("Sweeping up"), language.tr("done")},
            {language.tr("Parting sea from sky"), language.tr("done")},
            {language.trn("Polishing {} disk", "Polishing {} disks", disks), language.tr("done")},
            {language.tr("Finding an easier task"), language.tr("none")},
            {language.tr("Waking the monks"), language.tr("gently")},
            {farewell, ""}};
    }
    return {{language.tr("The world was not shut down properly."), ""},
            {language.trn("Checking {} disk", "Checking {} disks", disks), language.tr("clean")},
            final ? BootLine{language.tr("Mounting tower on A"), language.tr("ok")}
                  : BootLine{language.tr("Unmounting the sign"), language.tr("forced")},
            {language.tr("Restoring the universe"), language.tr("mostly")},
            {language.tr("Starting air conditioning"), language.tr("ok")},
            {language.tr("Feeding the monks"), language.tr("denied")},
            {farewell, ""}};
}

int columns_of(const std::vector<BootLine>& lines) {
    int columns = 0;
    for (const BootLine& line : lines) {
        const int dots = line.result.empty() ? 0 : 5;
        columns = std::max(columns, cells_of(line.task) + dots + cells_of(line.result));
    }
    return columns;
}

}  // namespace

Grid boot_grid(Size size, const Language& language, const Schedule& schedule,
               const MonksState& state) {
    const auto lines = boot_lines(language, schedule, state);
    const int count = static_cast<int>(lines.size());
    const int columns = columns_of(lines);
    Grid grid{size, black};
    double lines_due = state.end.boot * (count - 0.9);  // the last line needs no time of its own
    if (columns > size.width || count > size.height) {
        if (lines_due > 0)
            write_wrapped(grid, Rect::of(size), lines.at(static_cast<std::size_t>(lines_due)).task,
                          {console_text});
        return grid;
    }
    Offset start{(size.width - columns) / 2, (size.height - count) / 2};
    for (const BootLine& line : lines) {
        if (lines_due <= 0) break;
        const Offset after =
            grid.write(start, line.task, {line.result.empty() ? white : console_text});
        if (!line.result.empty()) {
            const int result_x = start.x + columns - cells_of(line.result);
            const int typed = rounded((result_x - after.x - 2) * std::min(1.0, lines_due / 0.7));
            grid.write({after.x + 1, after.y}, std::string(static_cast<std::size_t>(typed), '.'),
                       {console_text});
            if (lines_due >= 0.75) grid.write({result_x, start.y}, line.result, {console_good});
        }
        ++start.y;
        lines_due -= 1;
    }
    return grid;
}

void draw_boot(Frame& frame, const UiContext& ui, const Schedule& schedule,
               const MonksState& state) {
    constexpr int rows_with_margins = 11;
    const int columns = columns_of(boot_lines(ui.language, schedule, state));
    GridView view{ui, frame.size, {{columns, rows_with_margins}, columns * 5 / 4}};
    frame.backdrop = {black, black};
    view.draw(frame, boot_grid(view.size(), ui.language, schedule, state));
}

}  // namespace hanoi
