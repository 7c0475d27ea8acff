#pragma once

#include "frame/grid.h"
#include "frame/theme.h"

namespace hanoi {

/// The same thing in ever fewer words. The first that fits is shown.
using Wordings = std::vector<std::string>;

/// How many rows each part of a GridLayout would like.
struct GridRows {
    int header = 0;
    int headline = 0;
    int towers = 0;
    int footer = 0;
    bool has_echo = false;
    bool has_mode_line = true;

    int total(int columns) const;
};

/// The layout of a saver in characters, after an Emacs window: comments at the top, a headline, the
/// towers, a footer, the mode line and the echo area. The towers get their rows first.
class GridLayout {
public:
    GridLayout(const Theme& theme, Size size, const GridRows& wanted);

    // The first two may be empty.
    const Rect& headline() const { return headline_; }
    const Rect& footer() const { return footer_; }
    const Rect& towers() const { return towers_; }
    int header_rows() const { return header_.height; }

    /// Each line becomes a Lisp comment. Those for which there is no row are left out.
    void write_header(Grid& grid, const std::vector<Wordings>& lines) const;
    /// Any clock goes at its right end, in as many words as there is room for.
    void write_mode_line(Grid& grid, const Wordings& wordings, Colour colour,
                         const Wordings& clock = {}) const;

    void write_echo(Grid& grid, const Wordings& wordings) const;

private:
    const Theme* theme_;
    Rect header_;
    Rect headline_;
    Rect towers_;
    Rect footer_;
    Rect mode_line_;
    Rect echo_;
};

/// Breaks the text at its spaces. False, with nothing written, if the box is too small.
bool write_wrapped(Grid& grid, const Rect& box, const std::string& text, const Ink& ink);

inline constexpr int headline_rows = 3;

/// Writes the text in the middle of the box's top rows, in large capitals made of half blocks. If a
/// letter has no large form, only the numbers are large. If that does not fit, all is small.
void write_headline(Grid& grid, const Rect& box, std::string_view text, Colour colour);

}  // namespace hanoi
