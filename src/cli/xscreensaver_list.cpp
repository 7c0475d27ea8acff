#include "cli/xscreensaver_list.h"

#include <algorithm>
#include <format>

#include "base/files.h"
#include "base/strings.h"

namespace hanoi {
namespace {

namespace fs = std::filesystem;

/// Where the setting that begins at `start` ends. A backslash carries it on to the next line.
std::size_t end_of_setting(std::string_view text, std::size_t start) {
    for (std::size_t end = text.find('\n', start); end != std::string_view::npos;
         end = text.find('\n', end + 1)) {
        std::string_view line = text.substr(0, end);
        if (line.ends_with('\r')) line.remove_suffix(1);
        if (!line.ends_with('\\')) return std::max(start, line.size());
    }
    return text.size();
}

/// Its start and end. Of two XScreenSaver takes the last.
std::optional<std::pair<std::size_t, std::size_t>> find_setting(std::string_view text,
                                                                std::string_view name) {
    std::optional<std::pair<std::size_t, std::size_t>> found;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = end_of_setting(text, start);
        const std::string_view setting = text.substr(start, end - start);
        if (lowered(trimmed(setting.substr(0, setting.find(':')))) == name) found = {start, end};
        start = std::min(text.find('\n', end), text.size()) + 1;
    }
    return found;
}

std::string value_of(std::string_view text, std::string_view name) {
    const auto setting = find_setting(text, name);
    const std::size_t start = setting ? text.find(':', setting->first) : text.size();
    return setting && start < setting->second
               ? std::string{text.substr(start + 1, setting->second - start - 1)}
               : "";
}

/// A file with no list counts its one saver in the system's list. With a list, XScreenSaver takes
/// any number beyond that for no choice at all, so the system's must be copied.
std::string list_to_begin_with(std::string_view text, std::string_view system_text) {
    const std::string selected{trimmed(value_of(text, "selected"))};
    if (lowered(trimmed(value_of(text, "mode"))) != "one" || selected.empty() ||
        selected.starts_with('-'))
        return "";
    std::string list = value_of(system_text, "*programs");
    if (list.empty())
        throw std::runtime_error(
            "the saver that ~/.xscreensaver chooses would be lost, since XScreenSaver's own list "
            "was not found; change any setting in xscreensaver-settings, and try again");
    return list;
}

std::string system_settings() {
    for (const std::string folder : {"/etc", "/usr/share", "/usr/lib"}) {
        if (const fs::path file = folder + "/X11/app-defaults/XScreenSaver"; is_present(file))
            return read_small_file(file);
    }
    return {};
}

bool lists_hanoi(std::string_view list) {
    return std::ranges::any_of(split(list, " \t\r\n\\:"), [](const std::string& word) {
        return word == "hanoi" || word.ends_with("/hanoi");
    });
}

}  // namespace

std::optional<std::string> with_program_listed(std::string_view text, const std::string& command,
                                               std::string_view system_text) {
    const std::string entry = std::format("\t\t\"Hanoi Monks\" \t{} \\n\\\n", command);
    const auto list = find_setting(text, "programs");
    const bool is_empty =
        value_of(text, "programs").find_first_not_of("\\ \t\r\n") == std::string::npos;
    if (const std::string first = is_empty ? list_to_begin_with(text, system_text) : "";
        !list || !first.empty()) {
        const std::string listed =
            std::format("{}{}programs:{}", text, text.empty() ? "" : "\n\n", first);
        return with_program_listed(listed, command, {}).value_or(listed + "\n");
    }

    const auto [start, end] = *list;
    if (lists_hanoi(text.substr(start, end - start))) return std::nullopt;
    // At the end, since `selected:` counts the programs from the top.
    const std::size_t last = text.find_last_not_of(" \t\r\n\\", end - 1) + 1;
    const std::string_view before = text.substr(0, last);
    const bool closed = before.ends_with("\\n") || before.ends_with(':');
    const std::string_view after = text.substr(end);
    return std::format("{}{}\\\n{}{}", before, closed ? "" : " \\n", entry,
                       after.empty() ? "\n" : after);
}

std::string add_to_xscreensaver(const fs::path& home, const fs::path& program) {
    if (home.empty()) throw std::runtime_error("HOME is not set, so there is no ~/.xscreensaver");
    const std::string name = program == "/usr/bin/hanoi" ? "hanoi" : program.string();
    if (name.find_first_of(" \t\n\\\"'$&;<>|()*?[]`") != std::string::npos) {
        throw std::runtime_error("XScreenSaver cannot start " + in_quotes(name) +
                                 "; install hanoi in a folder with a plainer name");
    }
    const fs::path file = home / ".xscreensaver";
    const auto text = with_program_listed(fs::exists(file) ? read_small_file(file) : "",
                                          name + " --root", system_settings());
    if (!text) return "Hanoi Monks is already listed in " + file.string() + ".\n";
    write_file(file, *text);
    return "Added Hanoi Monks to " + file.string() + ". Pick it in xscreensaver-settings.\n";
}

}  // namespace hanoi
