#pragma once

#include <string>

#include "config/config_file.h"
#include "config/day_list.h"
#include "config/opening_hours.h"
#include "frame/geometry.h"
#include "kiosk/programme.h"

namespace hanoi {

namespace option {

extern const Option<Playlist> playlist;
extern const Option<OpeningHours> hours;
extern const Option<std::string> logo;
extern const Option<std::string> notices;
extern const Option<bool> notices_report;
extern const Option<bool> invitation;
extern const Option<std::string> blocked_initials;

}  // namespace option

struct KioskOptions {
    Playlist playlist = default_playlist();
    OpeningHours hours;
    DayList closed;
    std::string title;
    std::string notices;  ///< the folder, if there is one
    bool notices_report = false;
    std::string link;  ///< a web_address(), if there is one
    Duration idle = std::chrono::seconds{60};
    bool invitation = true;
    bool clock = false;
    Turn turn = Turn::none;
    std::string sleep_command;
    std::string wake_command;
};

/// The kiosk's own, and those that it sets for its scenes.
OptionList kiosk_options();

/// Those of the latter that it also reads from their scenes' sections.
std::vector<Section::Loan> kiosk_loans();

KioskOptions read_kiosk_options(const Settings& settings);

}  // namespace hanoi
