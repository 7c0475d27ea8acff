#pragma once

#include "scenes/monks/monks_page.h"

#include "towers/ring_towers.h"
#include "ui/grid_layout.h"

namespace hanoi {

/// A row of equal cells, one per disk.
struct CellRow {
    Disk first;
    Disk last;
    int left = 0;   ///< of the first cell
    int pitch = 0;  ///< from one cell to the next
    int cell_width = 0;

    int left_of(Disk disk) const { return left + (disk.number - first.number) * pitch; }
};

/// A disk's wait in words, and where under its cell it begins.
struct WaitLabel {
    Disk disk;
    std::string text;
    int left = 0;
};

/// The monks' scene in characters, except during the darkness after an End.
class MonksGrid {
public:
    MonksGrid(const UiContext& ui, const GridSpace& space, const Schedule& schedule,
              Captions captions);

    Grid grid(const MonksState& state, FrameHints& hints);

private:
    void write_candles(Grid& grid, const MonksState& state) const;
    void write_header(Grid& grid, const MonksState& state) const;
    void write_countdown(Grid& grid, const MonksState& state) const;

    UiContext ui_;
    GridSpace space_;
    Schedule schedule_;
    Captions captions_;
    GridLayout layout_;
    RingTowers rings_;
    CellRow candles_;
    std::vector<WaitLabel> labels_;
    /// All but the towers.
    Cached<Grid, MonksState::ClockKey, MoveCount, std::optional<Move>, std::optional<Disk>, Int128,
           Instant, std::string>
        words_;
};

}  // namespace hanoi
