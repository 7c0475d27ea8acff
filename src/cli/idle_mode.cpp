#include <filesystem>

#include "base/errors.h"
#include "cli/modes.h"
#include "cli/request.h"
#include "os/autostart.h"
#include "settings_window/idle_options.h"

namespace hanoi {
namespace {

/// Those of the options that are on the command line, for a program that starts in another folder.
CommandLine passed_on(const Settings& settings, const OptionList& options) {
    CommandLine words;
    for (const AnyOption* const option : options) {
        if (!settings.has_from(Origin::command_line, *option)) continue;
        const std::string& text = settings.find(*option)->text;
        words.insert(words.end(),
                     {"--" + std::string{option->name},
                      option == &option::config ? std::filesystem::absolute(text).string() : text});
    }
    return words;
}

void warn_of_blanking(Duration after) {
    if (const auto blanking = find_blanking(); blanking && blanking->after <= after)
        log_to_stderr("warning: " + blanking_warning(Language{}, *blanking));
}

void set_autostart(bool on, const Settings& settings) {
    if (!on) return switch_autostart_off();
    const Duration after = absence_in(settings);
    const auto result =
        switch_autostart_on(std::chrono::ceil<std::chrono::seconds>(after),
                            passed_on(settings, {&option::after, &option::show, &option::config}));
    if (!result)
        log_to_stderr("warning: it starts at the next login, but not now: " + result.error());
    warn_of_blanking(after);
}

Task prepare_idle(const Request& request, Findings& findings) {
    const Settings settings = request.settings();
    CommandLine saver = passed_on(settings, {&option::config});
    saver.insert(saver.begin(), {settings.get(option::show).value_or("monks"), "--for-idle"});
    return [=] {
        for (const std::string& fault : findings.faults()) log_to_stderr("left out: " + fault);
        if (const auto on = settings.get(option::autostart)) return set_autostart(*on, settings);
        const Duration after = absence_in(settings);
        watch_for_idleness(std::chrono::ceil<std::chrono::milliseconds>(after), own_command(saver),
                           [=] { warn_of_blanking(after); });
    };
}

}  // namespace

Mode idle_mode() {
    return {.name = "idle",
            .help = "stays running, and shows the saver while you are away",
            .options = {&option::after, &option::show, &option::autostart},
            .prepare = prepare_idle,
            .on_faults = OnFaults::carry_on};
}

}  // namespace hanoi
