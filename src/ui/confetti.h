#pragma once

#include "frame/grid.h"
#include "ui/ui_context.h"

namespace hanoi {

enum class Confetti { some, plenty, plenty_in_a_glow };

/// `time` after it was thrown. Plenty is three times as much, for longer.
void draw_confetti(Frame& frame, const UiContext& ui, Duration time, Confetti amount);

}  // namespace hanoi
