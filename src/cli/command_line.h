#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "calendar/instant.h"
#include "cli/modes.h"

namespace hanoi {

/// What a run depends on besides its arguments.
struct Environment {
    Instant now;
    std::filesystem::path home;
    /// Each goes over the one before. They may be absent.
    std::vector<std::filesystem::path> config_files;
    std::string host_window;  ///< XSCREENSAVER_WINDOW
    std::filesystem::path scores_file;
    /// The one that `scores` takes instead, where the machine runs a kiosk.
    std::optional<std::filesystem::path> kiosk_scores_file;
    std::vector<std::string> locales;
    std::vector<std::string> command;  ///< for `wait`, which reads no option in it
    std::map<std::filesystem::path, std::string> unsaved_files;  ///< texts to try in place of files

    static Environment of_this_process();
};

/// What the arguments after the program's name assign, in their order, and then what a screensaver
/// host adds through the environment. Throws BadInput for an unknown option, a bad value or a
/// contradiction. Whether the mode has each option is not known yet, since a file may name it.
std::vector<Assignment> read_command_line(const std::vector<std::string>& arguments,
                                          const Environment& environment);

}  // namespace hanoi
