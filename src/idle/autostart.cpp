#include <algorithm>

#include "base/files.h"
#include "base/strings.h"
#include "config/ini.h"
#include "idle/idle_signal.h"
#include "os/autostart.h"
#include "os/user.h"

namespace hanoi {
namespace {

/// The user's XDG autostart entry for `hanoi idle`.
std::filesystem::path entry_file() {
    return user_config_folder().parent_path() / "autostart/hanoi-idle.desktop";
}

/// A backslash is escaped once for the command and once for the file.
std::string exec_word(const std::string& word) {
    const bool needs_quotes =
        word.empty() || word.find_first_of(" \t\n\"'\\><~|&;$*?#()`") != std::string::npos;
    std::string escaped;
    for (const char letter : word) {
        switch (letter) {
            case '\\': escaped += R"(\\\\)"; break;
            case '\n': escaped += R"(\n)"; break;
            case '%': escaped += "%%"; break;
            case '"':
            case '`':
            case '$': escaped += R"(\\)"; [[fallthrough]];
            default: escaped += letter;
        }
    }
    return needs_quotes ? '"' + escaped + '"' : escaped;
}

}  // namespace

bool is_autostart_on() {
    // The desktops' own settings switch an entry off with these keys.
    const auto switches_off = [](const IniLine& line) {
        return (line.key == "hidden" && line.value == "true") ||
               (line.key == "x-gnome-autostart-enabled" && line.value == "false");
    };
    Findings ignored;
    bool is_on = false;
    ignored.attempt(
        [&] { is_on = std::ranges::none_of(read_ini(entry_file(), ignored), switches_off); });
    return is_on;
}

std::optional<std::chrono::seconds> system_absence() {
    return std::nullopt;
}

/// The watch reads its time from the options or the files.
std::expected<void, std::string> switch_autostart_on(std::chrono::seconds /*after*/,
                                                     const CommandLine& options) {
    CommandLine command = own_command({"idle"});
    command.insert(command.end(), options.begin(), options.end());
    std::string exec;
    for (const std::string& word : command) exec += (exec.empty() ? "" : " ") + exec_word(word);
    std::filesystem::create_directories(entry_file().parent_path());
    write_file(entry_file(),
               "[Desktop Entry]\nType=Application\nName=Hanoi Monks\n"
               "Comment=Shows the screensaver while you are away\nIcon=hanoi\n"
               "TryExec=" +
                   command.front() + "\nExec=" + exec + "\n");
    try {
        stop_running_instance();
        check_idle_signal();
        start_detached(command);
        return {};
    } catch (const std::runtime_error& error) {
        return std::unexpected{error.what()};
    }
}

void switch_autostart_off() {
    std::filesystem::remove(entry_file());
    stop_running_instance();
}

}  // namespace hanoi
