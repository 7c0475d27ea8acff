#pragma once

#include "config/settings.h"
#include "schedule/schedule.h"

namespace hanoi {

// The options that tie the monks' tower to the clock.

/// A WHEN; none for `now`, which depends on `--at`.
using When = std::optional<Instant>;

When parse_when_or_now(std::string_view text);

namespace option {

extern const Option<When> at;

}  // namespace option

/// All that read_schedule() reads.
OptionList legend_options();

/// Whether `span` applies. One from a file gives way to `--since` or `--until` on the command line.
bool has_span(const Settings& settings);

/// Throws BadAssignment for a span that does not suit the tower.
Schedule read_schedule(const Settings& settings);
void warn_of_unmeant_times(const Settings& settings, Findings& findings);

Legend read_legend(const Settings& settings);

/// The real time, or the one that `--at` pretends.
Instant read_start_time(const Settings& settings);

}  // namespace hanoi
