#pragma once

#include <vector>

#include "ui/metrics.h"
#include "ui/ui_context.h"

namespace hanoi {

/// At a move a second.
Duration time_to_solve(int disks);

/// All disks are equally thick, so that 64 fill the box and a tower grows only as fast as their
/// number.
void add_pile(Layer& layer, const UiContext& ui, const Rect& box, int disks, double opacity = 1);

/// Towers of 10, 21, 32 and 64 disks side by side, each with how long it takes at a move a second.
/// Each has a layer of its own. They fade in one after another as `shown` runs from 0 to 4.
void draw_growth_chart(Frame& frame, const UiContext& ui, const Metrics& metrics, const Rect& box,
                       double shown = 4);

}  // namespace hanoi
