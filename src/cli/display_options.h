#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "config/settings.h"
#include "display/runner.h"
#include "recording/recording.h"

namespace hanoi {

// The options of the modes that draw.

namespace option {

extern const Option<std::string> screenshot;
extern const Option<std::string> record;
extern const Option<std::uint32_t> window_id;
extern const Option<bool> add_to_xscreensaver;

}  // namespace option

/// Who is before the screen, which decides where the picture goes and what ends it.
enum class Audience { absent, user, passers_by };

OptionList display_options(Audience audience);

DisplayOptions read_display_options(const Settings& settings, Audience audience);

bool is_for_idle(const Settings& settings);

/// A host, `hanoi idle` and a later `window` or `fullscreen` all win over `terminal`.
bool is_for_the_terminal(const Settings& settings);

std::optional<HostWindow> read_host(const Settings& settings);

/// From `window` or `fullscreen`.
std::optional<bool> read_windowed(const Settings& settings);

/// Whether the scenes go into a screenshot or a video, and not onto the display.
bool is_for_a_file(const Settings& settings);

/// Shows the scenes on the display, or draws them into a file. `recording` gives the start and the
/// length of a video where no option does.
void present(const Settings& settings, Audience audience, const SceneSource& source,
             Recording recording = {});

}  // namespace hanoi
