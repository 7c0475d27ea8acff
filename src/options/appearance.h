#pragma once

#include <string>
#include <vector>

#include "config/settings.h"
#include "frame/theme.h"
#include "language/catalogues.h"
#include "ui/header.h"

namespace hanoi {

// The theme, the scenery and the language. What cannot be loaded gives way to the default.

namespace option {

extern const Option<std::string> theme;
extern const Option<std::string> language;
extern const Option<bool> scenery;
extern const Option<Motion> motion;
extern const Option<Place> place;
extern const Option<bool> clock;
extern const Option<bool> sideways;
extern const Option<Detail> detail;
extern const Option<bool> sound;
extern const Option<int> fps;

}  // namespace option

/// With no theme named, `style` picks the default.
Theme read_theme(const Settings& settings, Findings& findings, Style style = Style::solid);

std::optional<Orientation> read_orientation(const Settings& settings);

/// The hall is furnished as in the legend that `legends` names.
Scenery read_scenery(const Settings& settings, const Settings& legends);

inline Captions read_captions(const Settings& settings) {
    return {settings.get(option::detail).value_or(Detail::full),
            settings.get(option::clock) == true};
}

/// Those that came with the program, and the administrator's.
Catalogues installed_catalogues();

/// Those of `--language`, else the first of the locales that has a catalogue, else English.
std::vector<std::string> read_language_codes(const Settings& settings, const Catalogues& catalogues,
                                             const std::vector<std::string>& locales,
                                             Findings& findings);

Language read_language(const Settings& settings, const std::vector<std::string>& locales,
                       Findings& findings);

}  // namespace hanoi
