#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "config/config_file.h"
#include "kiosk/kiosk_setup.h"
#include "ui/scene_type.h"

namespace hanoi {

class Request;

/// A mode's work, with all its settings read and its files loaded.
using Task = std::function<void()>;

/// What a fault in a file does to a mode. In a screensaver host it always carries on.
enum class OnFaults {
    stop,
    carry_on,  ///< since nobody is there to mend it
    report,    ///< in a way of its own
};

struct Mode {
    std::string_view name;
    std::string_view help;
    OptionList options;
    /// Shows and prints nothing yet. Throws BadInput.
    std::function<Task(const Request&, Findings&)> prepare;
    std::vector<Section::Loan> loans;
    bool is_saver = false;
    bool draws = false;
    bool has_section = true;
    bool reloads = false;  ///< at SIGHUP
    OnFaults on_faults = OnFaults::stop;

    Section section() const { return {name, options, loans}; }
};

namespace option {

// Every mode has these.
extern const Option<const Mode*> mode;
extern const Option<std::string> config;
extern const Option<bool> help;
extern const Option<bool> version;

}  // namespace option

/// The scenes that are modes, and then all the others.
const std::vector<Mode>& all_modes();

/// Throws BadValue.
const Mode* parse_mode(std::string_view text);

/// The general option of every name.
const OptionList& all_options();

const Vocabulary& vocabulary();

// Each mode has a file of its own.

/// The mode that shows one scene.
Mode scene_mode(const SceneType& scene);

Mode idle_mode();
Mode settings_mode();
Mode status_mode();
Mode moves_mode();
Mode scores_mode();
Mode wait_mode();
Mode kiosk_mode();
/// It takes the kiosk's options, so that a value can be tried before it goes into a file.
Mode check_mode();

/// Throws BadInput.
KioskSetup load_kiosk(const Request& request, Findings& findings);

/// A folder that is missing is a fault, and one that hangs is not. A kiosk that starts does not
/// ask, since the folder's disk may come later.
void check_notices_folder(const Settings& settings, Findings& findings);

/// Ends the program with a command's own status.
struct CommandEnded {
    int status = 0;
};

/// Removes `[--] COMMAND...` from the arguments and returns the command, if the mode is `wait`.
std::vector<std::string> take_command(std::vector<std::string>& arguments);

/// For one mode, or with null for all.
std::string help_text(const Mode* mode);

}  // namespace hanoi
