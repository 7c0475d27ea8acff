#include "cli/modes.h"

#include "config/parse.h"
#include "scenes/scene_list.h"

namespace hanoi {

namespace option {

constexpr Option<const Mode*> mode{
    {"mode", "MODE", "another way to give the mode", Scope::not_in_sections}, parse_mode};
constexpr Option<std::string> config{
    {"config", "FILE", "read this instead of the usual configuration files", Scope::command_line},
    parse_file_name};
constexpr Option<bool> help{
    {"help", "", "print this help; after a mode, that mode's", Scope::command_line}, parse_yes_no};
constexpr Option<bool> version{{"version", "", "print the version", Scope::command_line},
                               parse_yes_no};

}  // namespace option

namespace {

OptionList options_of_every_mode() {
    return {&option::mode, &option::config, &option::help, &option::version};
}

std::vector<Mode> list_modes() {
    std::vector<Mode> modes;
    for (const SceneType* const scene : all_scenes()) {
        if (scene->mode != ModeKind::none) modes.push_back(scene_mode(*scene));
    }
    modes.insert(modes.end(), {kiosk_mode(), idle_mode(), settings_mode(), wait_mode(),
                               status_mode(), moves_mode(), scores_mode(), check_mode()});
    for (Mode& mode : modes) mode.options = mode.options + options_of_every_mode();
    return modes;
}

OptionList list_options() {
    OptionList options;
    const OptionList last = options_of_every_mode();
    for (const Mode& mode : all_modes()) {
        OptionList own = general_ones(mode.options);
        std::erase_if(own, [&](const AnyOption* option) {
            return find_option(last, option->name) != nullptr;
        });
        options = options + own;
    }
    return options + last;
}

}  // namespace

const std::vector<Mode>& all_modes() {
    static const std::vector<Mode> modes = list_modes();
    return modes;
}

const Mode* parse_mode(std::string_view text) {
    return &all_modes().at(parse_name(text, names_in(all_modes())));
}

const OptionList& all_options() {
    static const OptionList options = list_options();
    return options;
}

const Vocabulary& vocabulary() {
    static const Vocabulary known = [] {
        Vocabulary all{{}, all_options(), "the keys are the options in hanoi --help"};
        for (const Mode& mode : all_modes()) {
            if (mode.has_section) all.sections.push_back(mode.section());
        }
        return all;
    }();
    return known;
}

}  // namespace hanoi
