#pragma once

#include <string>
#include <vector>

#include "ui/ui_context.h"

namespace hanoi {

/// Sets a headline and what follows it, as large as fits. Lines with tabs stand in columns, and a
/// web address on a line of its own also gets a QR code.
void add_text_notice(Layer& layer, const UiContext& ui, const Metrics& metrics,
                     const std::vector<std::string>& lines);

}  // namespace hanoi
