#include "scenes/notices/text_notice.h"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <numeric>

#include "base/strings.h"
#include "ui/qr_code.h"

namespace hanoi {
namespace {

constexpr int text_width = 1560;
constexpr int rule_width = 160;
constexpr int largest_code = 440;
constexpr std::size_t most_codes = 4;

/// One line of the file. With a single cell it is a paragraph.
using Cells = std::vector<std::string>;

/// A spreadsheet leaves a tab for each empty cell, and a typist presses Tab until things line up.
/// Only a typist makes a line with more cells than the fullest line has full ones.
std::vector<Cells> table_rows(const std::vector<std::string>& lines) {
    std::vector<Cells> rows;
    std::size_t columns = 1;
    for (const std::string& line : lines) {
        const std::string_view kept = web_address(trimmed(line)) ? trimmed(line) : line;
        boost::split(rows.emplace_back(), kept, boost::is_any_of("\t"));
        columns = std::max(columns, split(line, "\t").size());
    }
    const bool is_typed =
        std::ranges::any_of(rows, [&](const Cells& cells) { return cells.size() > columns; });
    for (Cells& cells : rows) {
        if (is_typed) {
            const bool is_indented = cells.front().empty();
            std::erase(cells, "");
            if (is_indented) cells.insert(cells.begin(), columns - cells.size(), "");
        }
        if (cells.size() > 1) cells.resize(columns);
    }
    return rows;
}

class Setter {
public:
    Setter(const UiContext& ui, const Metrics& metrics, const std::vector<Cells>& rows,
           double scale, const Rect& room)
        : ui_(ui),
          metrics_(metrics),
          rows_(rows),
          room_(room),
          body_size_(std::max(1, rounded(metrics.type(TextRole::title) * scale * 0.85))),
          headline_size_(
              std::max(1, rounded(metrics.type(TextRole::headline) * std::sqrt(scale) * 0.9))) {
        measure_columns();
    }

    /// A table whose cells would wrap at every other word is better smaller.
    bool fits() const {
        Layer unseen;
        return !is_cramped_ && set(unseen, 0) <= room_.height;
    }

    /// Returns the height that it takes.
    int set(Layer& layer, int top) const {
        int y = top;
        for (const Cells& cells : rows_) {
            const bool is_first = &cells == &rows_.front();
            const Pen pen = pen_for(cells);
            if (cells.size() > 1) {
                y = set_cells(layer, cells, pen, y);
                continue;
            }
            y = set_text(layer, cells.front(), pen, {room_.x, y, room_.width, 0});
            if (is_first && rows_.size() > 1) {
                const int width = metrics_.px(rule_width);
                layer.fill({room_.centre_x() - width / 2, y + headline_size_ / 2, width,
                            metrics_.space(Space::tiny)},
                           ui_.theme.muted);
            }
            if (rows_.size() > 1) y += is_first ? headline_size_ : body_size_ * 2 / 3;
        }
        return y - top;
    }

private:
    Pen pen_for(const Cells& cells) const {
        const bool is_first = &cells == &rows_.front();
        return {ui_.font(is_first ? Face::bold : Face::regular,
                         is_first && cells.size() == 1 ? headline_size_ : body_size_),
                is_first ? ui_.theme.accent : ui_.theme.text,
                cells.size() == 1 ? Align::centre : Align::left};
    }

    int table_width() const {
        return std::accumulate(widths_.begin(), widths_.end(), 0) +
               body_size_ * (static_cast<int>(widths_.size()) - 1);
    }

    /// The widest columns give way first, and wrap.
    void measure_columns() {
        for (const Cells& cells : rows_) {
            if (cells.size() == 1) continue;
            widths_.resize(cells.size());
            for (std::size_t column = 0; column < cells.size(); ++column)
                widths_[column] = std::max(widths_[column],
                                           ui_.measure.width(cells[column], pen_for(cells).font));
        }
        while (!is_cramped_ && table_width() > room_.width) {
            int& widest = *std::ranges::max_element(widths_);
            widest -= widest / 50 + 1;
            is_cramped_ = widest < (room_.width > room_.height ? 11 : 7) * body_size_;
        }
    }

    /// These two return where they end.
    int set_text(Layer& layer, const std::string& text, const Pen& pen, Rect row) const {
        row.height = pen.font.size * 5 / 4;
        for (std::string& line : break_lines(ui_.measure, text, pen.font, row.width)) {
            ui_.write(layer, std::move(line), pen, row);
            row.y += row.height;
        }
        return row.y;
    }

    int set_cells(Layer& layer, const Cells& cells, const Pen& pen, int top) const {
        const int left = room_.centre_x() - table_width() / 2;
        const int gap = body_size_ / 3;
        if (&cells != &rows_.front() && (&cells - 1)->size() > 1) {
            // A row with nothing in its first cell goes on from the one above.
            if (cells.front().empty()) {
                top -= 2 * gap;
            } else {
                layer.fill({left, top - gap, table_width(), metrics_.space(Space::line)},
                           ui_.theme.muted, 0, 0.35);
            }
        }
        int bottom = top;
        int x = left;
        for (std::size_t column = 0; column < cells.size(); x += widths_[column++] + body_size_)
            bottom =
                std::max(bottom, set_text(layer, cells[column], pen, {x, top, widths_[column], 0}));
        return bottom + 2 * gap;
    }

    const UiContext& ui_;
    const Metrics& metrics_;
    const std::vector<Cells>& rows_;
    Rect room_;
    int body_size_;
    int headline_size_;
    std::vector<int> widths_;
    bool is_cramped_ = false;
};

/// Beside the words, or under them on an upright screen.
void add_codes(Layer& layer, const UiContext& ui, const Metrics& metrics,
               const std::vector<Cells>& rows, Rect& room) {
    std::vector<std::pair<std::string, QrCode>> codes;
    for (const Cells& cells : rows) {
        const auto address = cells.size() == 1 ? web_address(cells.front()) : std::nullopt;
        if (address && codes.size() < most_codes) codes.emplace_back(cells.front(), *address);
    }
    if (codes.empty()) return;
    const bool is_beside = room.width > room.height;
    const int count = static_cast<int>(codes.size());
    const int gap = 2 * metrics.space(Space::wide);
    const int caption = count > 1 ? metrics.row(TextRole::body) : 0;
    const int side = std::min(metrics.px(largest_code),
                              (is_beside ? room.height : room.width) / count - gap - caption);
    const int pitch = side + gap + caption;
    Rect strip = is_beside ? room.take_right(side).inset(0, (room.height - count * pitch) / 2)
                           : room.take_bottom(pitch).inset((room.width - count * pitch) / 2, 0);
    if (is_beside) room.take_right(gap);
    for (const auto& [text, code] : codes) {
        Rect box = (is_beside ? strip.take_top(pitch) : strip.take_left(pitch)).inset(0, gap / 2);
        ui.write(layer, text, {ui.font(metrics, TextRole::body), ui.theme.text},
                 box.take_bottom(caption));
        code.add(layer, box);
    }
}

}  // namespace

void add_text_notice(Layer& layer, const UiContext& ui, const Metrics& metrics,
                     const std::vector<std::string>& lines) {
    const std::vector<Cells> rows = table_rows(lines);
    const bool has_table = std::ranges::any_of(rows, [](auto& cells) { return cells.size() > 1; });
    const int spare = has_table ? 0 : std::max(0, metrics.area.width - metrics.px(text_width));
    Rect room = metrics.area.inset(std::max(spare / 2, metrics.space(Space::wide)), 0);
    add_codes(layer, ui, metrics, rows, room);
    double scale = 1;
    while (scale > 0.02 && !Setter{ui, metrics, rows, scale, room}.fits()) scale *= 0.92;
    const Setter setter{ui, metrics, rows, scale, room};
    Layer unseen;
    setter.set(layer, room.y + std::max(0, room.height - setter.set(unseen, 0)) * 2 / 5);
}

}  // namespace hanoi
