#include <array>
#include <format>

#include "base/strings.h"
#include "cli/modes.h"

namespace hanoi {
namespace {

struct HelpGroup {
    std::string_view title;
    std::string_view options;
};

/// An option that none of these names comes last, among the general ones.
constexpr std::array<HelpGroup, 10> help_groups{{
    {"The tower", "disks posts to period move position view code"},
    {"The monks and their countdown", "legend since until span headline finale repeat sign at"},
    {"The look", "theme scenery motion place detail clock sideways language sound"},
    {"Where it draws", "window fullscreen terminal stay size monitor fps duration"},
    {"Pictures and videos", "screenshot record"},
    {"As your screensaver", "after show autostart add-to-xscreensaver root window-id"},
    {"The kiosk's show", "playlist title logo notices notices-report link invitation idle"},
    {"The kiosk's monitor", "hours closed rotate sleep-command wake-command"},
    {"The scoreboard", "name scores-file blocked-initials by remove remove-before"},
    {"Printing", "json csv count"},
}};

std::string group_text(std::string_view title, const OptionList& options) {
    std::string lines;
    for (const AnyOption* const option : options) {
        if (option->help.empty()) continue;
        const std::string usage = std::format("--{} {}", option->name, option->value_name);
        lines += std::format("  {:<26}{}\n", usage, option->help);
    }
    return lines.empty() ? "" : std::format("\n{}:\n{}", title, lines);
}

std::string options_text(OptionList left) {
    std::string text;
    for (const HelpGroup& group : help_groups) {
        OptionList members;
        for (const std::string& name : split(group.options, " ")) {
            if (const AnyOption* const option = find_option(left, name)) {
                members.push_back(option);
                std::erase(left, option);
            }
        }
        text += group_text(group.title, members);
    }
    return text + group_text("General", left);
}

}  // namespace

std::string help_text(const Mode* mode) {
    std::string text;
    if (mode != nullptr) {
        text = std::format("Usage: hanoi {} [options]\n{}\n", mode->name, mode->help);
    } else {
        text = "Usage: hanoi [MODE] [options]\nThe Towers of Hanoi, as a screensaver.\n\nModes:\n";
        for (const Mode& info : all_modes()) {
            text += std::format("  {:<10}{}\n", info.name, info.help);
        }
        text += "\nFor only the options of one mode, run hanoi MODE --help.\n";
    }
    text += options_text(mode == nullptr ? all_options() : mode->options);
    if (text.find("DURATION") != std::string::npos) {
        text +=
            "\nDURATION is seconds, or has a unit: 0.25, 250ms, 90s, 5min, 2h, 1d.\n"
            "WHEN is now, @SECONDS, or a date such as 2038-01-19, '2038-01-19 03:14' or\n"
            "2038-01-19T03:14:08Z; without a zone it is local time.\n";
    }
    return text;
}

}  // namespace hanoi
