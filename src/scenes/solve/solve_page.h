#pragma once

#include <memory>

#include "options/appearance.h"
#include "scenes/solve/solve_plan.h"
#include "towers/pose.h"
#include "ui/grid_layout.h"
#include "ui/ui_context.h"

namespace hanoi {

/// One tower's bar in the chart.
struct Bar {
    int disks = 0;
    std::string name;
    std::string cost;
    double length = 0;  ///< as a share of the longest
    double done = 0;    ///< as a share of this bar
};

/// What `solve` says around the towers.
struct SolveWords {
    SolveWords(const Language& language, const SolvePlan& plan, const SolveState& state);

    std::string tower;  ///< `4 disks`
    std::string title;  ///< the same in capitals
    std::string made;   ///< `12`
    std::string total;  ///< `15`
    std::string of_total_moves;
    std::string formula;  ///< `2⁴ − 1`, or `with 4 posts`
    std::string summary;  ///< `4 disks: 2⁴ − 1 = 15 moves`
    std::string doubling;
    std::string time_left;
    std::string brief_left;

    std::vector<Bar> bars;
};

/// How `solve` looks in a window of one size.
class SolvePage {
public:
    virtual ~SolvePage() = default;
    virtual void draw(Frame& frame, const SolveState& state, const Pose& pose, Instant now) = 0;
};

/// How many bars the chart has.
int bar_count(const SolvePlan& plan);

std::unique_ptr<SolvePage> make_solve_poster(const UiContext& ui, Size size, const SolvePlan& plan,
                                             Captions captions);
std::unique_ptr<SolvePage> make_solve_grid(const UiContext& ui, Size size, const SolvePlan& plan,
                                           Captions captions);

/// `solve` in characters.
class SolveGrid {
public:
    SolveGrid(const UiContext& ui, const GridSpace& space, const SolvePlan& plan,
              Captions captions);

    Grid grid(const SolveState& state, const Pose& pose, Instant minute);

private:
    Grid words_of(const SolveState& state, Instant minute) const;
    void write_chart(Grid& grid, const std::vector<Bar>& bars, int disks) const;

    UiContext ui_;
    GridSpace space_;
    SolvePlan plan_;
    Captions captions_;
    GridLayout layout_;
    Cached<Grid, SolveState::WordsKey, Instant> words_;  ///< all but the towers
};

}  // namespace hanoi
