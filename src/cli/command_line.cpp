#include "cli/command_line.h"

#include <algorithm>
#include <boost/program_options.hpp>
#include <format>
#include <utility>

#include "base/files.h"
#include "cli/display_options.h"
#include "config/parse.h"
#include "os/clock.h"
#include "os/user.h"

namespace hanoi {
namespace {

/// The kiosk's scoreboard file, if there is one and the user is root or has none of their own.
std::optional<std::filesystem::path> kiosk_scoreboard(const std::filesystem::path& own) {
    const auto folder = kiosk_data_folder();
    if (!folder || !is_present(*folder / own.filename()) ||
        (is_present(own) && !is_administrator()))
        return std::nullopt;
    return *folder / own.filename();
}

namespace po = boost::program_options;

std::string_view without_dashes(std::string_view word) {
    return word.substr(std::min(word.size(), word.find_first_not_of('-')));
}

/// Boost would take the word after a switch for its value, so a bare switch gets one here.
std::pair<std::string, std::string> read_bare_switch(const std::string& word) {
    if (word == "-h") return {std::string{option::help.name}, "yes"};
    const AnyOption* const option =
        word.starts_with("--") ? find_option(all_options(), word.substr(2)) : nullptr;
    if (option != nullptr && option->is_switch()) return {std::string{option->name}, "yes"};
    return {};
}

[[noreturn]] void refuse_unknown(std::string_view word) {
    word = word.substr(0, word.find('='));
    throw BadInput(std::format("there is no option {}; {}", in_quotes(word),
                               did_you_mean(without_dashes(word), names_of(all_options()),
                                            "hanoi --help lists them", "--")));
}

std::vector<po::option> split_arguments(std::vector<std::string> arguments) {
    po::options_description description;
    for (const AnyOption* const option : all_options()) {
        const std::string name{option->name};
        description.add_options()(name.c_str(), po::value<std::string>());
        if (option->also_one_dash) std::ranges::replace(arguments, "-" + name, "--" + name);
    }
    // No abbreviations: one that works today could become ambiguous with a new option.
    namespace style = po::command_line_style;
    try {
        return po::command_line_parser{arguments}
            .options(description)
            .style(style::allow_long | style::long_allow_adjacent | style::long_allow_next)
            .extra_parser(read_bare_switch)
            .allow_unregistered()
            .run()
            .options;
    } catch (const po::error_with_option_name& error) {
        const std::string word = error.get_option_name();
        const AnyOption* const option = find_option(all_options(), without_dashes(word));
        if (option == nullptr) refuse_unknown(word);
        throw BadInput(std::format("--{} needs a value: {} ({})", option->name,
                                   option->is_switch() ? "yes or no" : option->value_name,
                                   option->help));
    }
}

std::vector<Assignment> assignments_in(const std::vector<std::string>& arguments) {
    std::vector<Assignment> assignments;
    bool mode_named = false;
    for (const po::option& parsed : split_arguments(arguments)) {
        const std::string word =
            parsed.original_tokens.empty() ? "" : parsed.original_tokens.front();
        const std::string value = parsed.value.empty() ? "" : parsed.value.front();
        if (parsed.string_key.empty() && !word.starts_with('-')) {
            if (std::exchange(mode_named, true)) {
                throw BadInput(
                    std::format("{} is one word too many: only the mode stands without an option. "
                                "Put a value with spaces in quotes.",
                                in_quotes(word)));
            }
            assignments.push_back({std::string{option::mode.name}, value, "MODE"});
        } else if (find_option(all_options(), parsed.string_key) != nullptr) {
            assignments.push_back({parsed.string_key, value, "--" + parsed.string_key});
        } else {
            refuse_unknown(word);
        }
    }
    return assignments;
}

/// Null unless one is named.
const Mode* only_mode(const std::vector<Assignment>& assignments) {
    const Mode* mode = nullptr;
    for (const Assignment& each : assignments) {
        if (each.name != option::mode.name) continue;
        each.check(option::mode);
        const Mode* const earlier = std::exchange(mode, parse_mode(each.text));
        if (earlier != nullptr && earlier != mode)
            throw BadInput(std::format("{} and {} are two modes; give only one of them",
                                       earlier->name, mode->name));
    }
    return mode;
}

/// The host's variable gives the window unless the command line names one, or asks for something
/// else.
bool wants_hosts_window(const Settings& typed, const Mode* mode) {
    if (const auto host = read_host(typed)) return !host->id;
    return (mode == nullptr || mode->is_saver) && !typed.get(option::screenshot) &&
           !typed.get(option::record) && read_windowed(typed) != true &&
           typed.get(option::help) != true && typed.get(option::version) != true;
}

}  // namespace

Environment Environment::of_this_process() {
    const std::filesystem::path scores = user_data_folder() / "scores.db";
    return {system_time(),
            home_folder(),
            {system_config_folder() / "hanoi.conf", user_config_folder() / "hanoi.conf"},
            environment_variable("XSCREENSAVER_WINDOW"),
            scores,
            kiosk_scoreboard(scores),
            wanted_locales()};
}

std::vector<Assignment> read_command_line(const std::vector<std::string>& arguments,
                                          const Environment& environment) {
    std::vector<Assignment> assignments = assignments_in(arguments);
    const Mode* const mode = only_mode(assignments);
    const OptionList options = (mode == nullptr ? OptionList{} : mode->options) + all_options();
    for (const Assignment& each : assignments) each.check(*find_option(options, each.name));
    check_rivals(assignments, all_options());
    if (!environment.host_window.empty() && wants_hosts_window(Settings{assignments}, mode)) {
        assignments.push_back(
            {std::string{option::window_id.name}, environment.host_window, "XSCREENSAVER_WINDOW"});
        assignments.back().check(option::window_id);
    }
    return assignments;
}

}  // namespace hanoi
