#pragma once

#include <string>

#include "config/settings.h"
#include "language/language.h"
#include "os/autostart.h"

namespace hanoi {

namespace option {

extern const Option<Duration> after;
extern const Option<std::string> show;
extern const Option<bool> autostart;

}  // namespace option

/// The time that is set, or else the system's, or else the usual one.
Duration absence_in(const Settings& settings);

std::string blanking_warning(const Language& language, const Blanking& blanking);

}  // namespace hanoi
