#include "ui/grid_layout.h"

#include "base/strings.h"

namespace hanoi {
namespace {

constexpr int least_rows_for_header = 10;
constexpr int least_rows_for_echo = 16;

/// The echo area at the bottom must hold the longest remark.
int echo_rows(int columns) {
    return columns >= 150 ? 1 : 2;
}

/// A part that has any rows takes one more, which keeps it apart from the towers.
int with_gap(int rows) {
    return rows > 0 ? rows + 1 : 0;
}

const std::string* first_to_fit(const Wordings& wordings, int columns) {
    const auto found = std::ranges::find_if(
        wordings, [&](const std::string& text) { return cells_of(text) <= columns; });
    return found == wordings.end() ? nullptr : &*found;
}

}  // namespace

int GridRows::total(int columns) const {
    return header + with_gap(headline) + towers + with_gap(footer) + (has_mode_line ? 1 : 0) +
           (has_echo ? echo_rows(columns) : 0);
}

GridLayout::GridLayout(const Theme& theme, Size size, const GridRows& wanted)
    : theme_(&theme), towers_(Rect::of(size)) {
    if (wanted.has_echo && size.height >= least_rows_for_echo)
        echo_ = towers_.take_bottom(echo_rows(size.width));
    mode_line_ = towers_.take_bottom(wanted.has_mode_line ? 1 : 0);

    int header = size.height >= least_rows_for_header ? std::min(1, wanted.header) : 0;
    int spare = towers_.height - header - wanted.towers;
    const auto grant = [&](int rows) {
        if (rows > spare) return 0;
        spare -= rows;
        return rows;
    };
    const int headline = grant(with_gap(wanted.headline));
    header += grant(wanted.header - header);
    const int footer = grant(with_gap(wanted.footer));

    header_ = towers_.take_top(header);
    if (headline > 0) headline_ = towers_.take_top(headline).take_top(wanted.headline);
    if (footer > 0) footer_ = towers_.take_bottom(footer).take_bottom(wanted.footer);
}

void GridLayout::write_header(Grid& grid, const std::vector<Wordings>& lines) const {
    constexpr std::string_view comment = ";; ";
    int y = header_.y;
    for (const Wordings& line : lines) {
        const std::string* const text = first_to_fit(line, header_.width - cells_of(comment));
        if (text != nullptr && y < header_.bottom())
            grid.write({0, y++}, std::string{comment} + *text, {theme_->accent});
    }
}

void GridLayout::write_mode_line(Grid& grid, const Wordings& wordings, Colour colour,
                                 const Wordings& clock) const {
    if (mode_line_.empty()) return;
    constexpr std::string_view buffer_name = " U:%%-  *Hanoi*  ";
    grid.clear(mode_line_, theme_->panel);
    Rect room = mode_line_;
    if (const std::string* const time = first_to_fit(clock, room.width / 3))
        grid.write({room.take_right(cells_of(*time) + 2).x + 1, room.y}, *time, {theme_->text});
    if (wordings.empty()) return;
    const std::string* const fitting = first_to_fit(wordings, room.width);
    const std::string& text = fitting == nullptr ? wordings.back() : *fitting;
    const int spare = room.width - cells_of(text);
    const Offset start = spare >= cells_of(buffer_name)
                             ? grid.write({0, mode_line_.y}, buffer_name, {theme_->muted})
                             : Offset{std::max(0, spare / 2), mode_line_.y};
    grid.write(start, text, {colour});
}

void GridLayout::write_echo(Grid& grid, const Wordings& wordings) const {
    for (const std::string& text : wordings) {
        if (write_wrapped(grid, echo_, text, {theme_->text})) return;
    }
}

bool write_wrapped(Grid& grid, const Rect& box, const std::string& text, const Ink& ink) {
    std::vector<std::string> lines;
    for (const std::string& word : split(text, " ")) {
        if (!lines.empty() && cells_of(lines.back()) + 1 + cells_of(word) <= box.width) {
            lines.back() += " " + word;
        } else if (cells_of(word) <= box.width && std::ssize(lines) < box.height) {
            lines.push_back(word);
        } else {
            return false;
        }
    }
    int y = box.y;
    for (const std::string& line : lines) grid.write({box.x, y++}, line, ink);
    return true;
}

}  // namespace hanoi
