#pragma once

#include "frame/grid.h"
#include "ui/ui_context.h"

namespace hanoi {

/// How many cells a picture asks for.
struct GridNeed {
    Size size;
    int ample_columns = 0;  ///< it looks best with these, and gets them if the letters stay large
};

/// Shows grids in a window, with one size of cell.
class GridView {
public:
    /// Chooses the largest letters that meet the need, but none smaller than `least_font`.
    GridView(const UiContext& ui, const Rect& area, const GridNeed& need, int least_font);

    /// For a whole screen, whose words must stay legible.
    GridView(const UiContext& ui, Size screen, const GridNeed& need);

    Size size() const { return size_; }
    Rect pixels_of(const Rect& cells) const;

    /// Adds rows above the area.
    void grow_upwards(int rows);

    void draw(Frame& frame, const Grid& grid);

private:
    void add_grounds(Layer& layer, const Grid& grid, int y) const;
    void add_letters(Layer& layer, const Grid& grid, int y) const;
    void add_words(Layer& layer, std::span<const Cell> cells, const Rect& box) const;

    UiContext ui_;
    Font font_{Face::mono, 1, Spacing::grid};
    Size cell_;
    Size size_;
    Offset origin_;
    std::vector<CachedLayers<std::vector<Cell>, Colour>> rows_;
};

}  // namespace hanoi
