#pragma once

#include <string>

#include "language/language.h"
#include "scoreboard/names.h"
#include "scoreboard/scoreboard.h"
#include "ui/metrics.h"
#include "ui/ui_context.h"

namespace hanoi {

std::string board_title(const Language& language, int disks, bool is_of_week);

/// For while another program keeps the scoreboard locked.
std::string busy_note(const Language& language);

/// The player's own row is lit.
void add_score_row(Layer& layer, const UiContext& ui, const Metrics& metrics, Rect box,
                   const Score& score, bool own);

}  // namespace hanoi
