#include "settings_window/idle_options.h"

#include "config/parse.h"
#include "language/wording.h"
#include "scenes/scene_list.h"

namespace hanoi {
namespace {

Duration parse_absence(std::string_view text) {
    const Duration time = parse_duration(text);
    if (time < std::chrono::seconds{1} || time > one_day) refuse(text, "a duration from 1s to 1d");
    return time;
}

std::string parse_saver_name(std::string_view text) {
    std::vector<std::string> names;
    for (const SceneType* const scene : all_scenes()) {
        if (scene->mode == ModeKind::saver) names.emplace_back(scene->name);
    }
    return names[parse_name(text, names)];
}

}  // namespace

namespace option {

constexpr Option<Duration> after{
    {"after", "DURATION", "how long you must be away, 1s to 1d; default 5min"}, parse_absence};
constexpr Option<std::string> show{
    {"show", "monks|solve", "the saver, with the settings of its section; default monks"},
    parse_saver_name};
constexpr Option<bool> autostart{
    {"autostart", "yes|no", "start now and at every login, or stop doing so; then exit",
     Scope::ignored_in_files},
    parse_yes_no};

}  // namespace option

Duration absence_in(const Settings& settings) {
    return settings.get(option::after).value_or(system_absence().value_or(std::chrono::minutes{5}));
}

std::string blanking_warning(const Language& language, const Blanking& blanking) {
    return language.tr(
        "The desktop blanks or locks the screen after {0}, before the saver can start. Change that "
        "in {1}.",
        rough_duration(language, blanking.after), language.tr(blanking.where));
}

}  // namespace hanoi
