#pragma once

#include <string>

#include "ui/metrics.h"
#include "ui/ui_context.h"

namespace hanoi {

/// Adds a card with any title, and returns the room inside it.
Rect add_panel(Layer& layer, const UiContext& ui, const Metrics& metrics, const Rect& box,
               const std::string& title);

/// That room, without drawing anything.
Rect panel_inside(const Metrics& metrics, const Rect& box, bool has_title);

/// A line through the points with a head at the last one.
Stroke arrow_along(const std::vector<Point>& path, double width, Colour colour);

}  // namespace hanoi
