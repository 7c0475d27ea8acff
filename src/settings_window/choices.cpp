#include "settings_window/choices.h"

#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

#include "base/strings.h"
#include "language/wording.h"
#include "options/appearance.h"
#include "options/legend.h"
#include "options/tower.h"
#include "scenes/scene_list.h"
#include "schedule/schedule.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

Choice either_of(std::string_view key, std::string label, Choice::Value first, Choice::Value second,
                 bool is_second) {
    return {key, std::move(label), {std::move(first), std::move(second)}, is_second ? 1U : 0U};
}

/// What a setting is now, what the person's own file made it, and what it is with no key.
template <typename Value>
struct Standing {
    std::optional<Value> current;
    std::optional<Value> own;
    std::optional<Value> automatic;
};

/// The values of the file join those on offer. Any value that `choice` has already is Automatic,
/// which takes the place of what it comes to, so that a step from it is a small one.
template <typename Value, typename Describe>
Choice ordered_choice(Choice choice, std::set<Value> values, const Standing<Value>& standing,
                      Describe describe) {
    const std::vector<Choice::Value> usual = std::exchange(choice.values, {});
    if (!usual.empty() && standing.automatic) values.erase(*standing.automatic);
    if (standing.current) values.insert(*standing.current);
    if (standing.own) values.insert(*standing.own);
    std::ranges::transform(values, std::back_inserter(choice.values), describe);
    const auto below = [&](const std::optional<Value>& limit) {
        return std::ranges::count_if(values, [&](const Value& value) { return value < limit; });
    };
    choice.values.insert(choice.values.begin() + below(standing.automatic), usual.begin(),
                         usual.end());
    choice.current =
        static_cast<std::size_t>(below(standing.current ? standing.current : standing.automatic));
    if (standing.current && standing.current >= standing.automatic) choice.current += usual.size();
    return choice;
}

const SaverSetup& own_of(const SaverSetup& setup) {
    return setup.own ? *setup.own : setup;
}

bool has_legend(const SaverSetup& setup) {
    return find_option(setup.saver->options, "legend") != nullptr;
}

/// The monks' schedule if the option were left out.
Schedule schedule_without(const AnyOption& option, Settings settings) {
    settings.take_over({&option}, Settings{});
    Findings ignored;
    return settings.leniently(ignored, read_schedule);
}

std::string duration_text(Duration time) {
    if (time % 1min == 0s) return std::format("{}min", time / 1min);
    return time % 1s == 0s ? std::format("{}s", time / 1s) : std::format("{}ms", time / 1ms);
}

Choice::Value usual(const Language& language) {
    return {std::nullopt, language.tr("Automatic")};
}

/// Offers the default, unless removing the saver's key would uncover one at the top of a file.
std::vector<Choice::Value> usual_unless_inherited(const SaverSetup& setup,
                                                  const AnyOption& option) {
    if (setup.settings.has_from(Origin::top_of_file, option)) return {};
    return {usual(setup.language)};
}

Choice mode_choice(const SaverSetup& setup) {
    Choice choice{"show", setup.language.tr("Show")};
    for (const SceneType* const scene : all_scenes()) {
        if (scene->mode != ModeKind::saver) continue;
        if (scene == setup.saver) choice.current = choice.values.size();
        choice.values.push_back({std::string{scene->name}, setup.language.tr(scene->watch_label),
                                 scene == setup.own_saver});
    }
    return choice;
}

Choice theme_choice(const SaverSetup& setup) {
    const auto theme_of = [&](const SaverSetup& any) {
        const std::optional<std::string> theme = any.settings.get(option::theme);
        return theme && std::ranges::count(setup.themes, lowered(*theme)) > 0 ? lowered(*theme)
                                                                              : theme;
    };
    return ordered_choice<std::string>(
        {option::theme.name, setup.language.tr("Theme"), {usual(setup.language)}},
        {setup.themes.begin(), setup.themes.end()}, {theme_of(setup), theme_of(own_of(setup))},
        [](const std::string& name) {
            return Choice::Value{name, std::filesystem::path{name}.stem().string()};
        });
}

Choice disks_choice(const SaverSetup& setup) {
    Standing<int> disks{setup.settings.get(option::disks),
                        own_of(setup).settings.get(option::disks)};
    if (has_legend(setup))
        disks.automatic = schedule_without(option::disks, setup.settings).tower.disks;
    return ordered_choice({option::disks.name, setup.language.tr("Disks"),
                           usual_unless_inherited(setup, option::disks)},
                          {3, 4, 5, 6, 8, 10, 12, 16, 21, 32, 64}, disks, [](int count) {
                              return Choice::Value{std::to_string(count), std::to_string(count)};
                          });
}

Choice speed_choice(const SaverSetup& setup) {
    const Language& language = setup.language;
    // A span decides the speed.
    if (has_span(setup.settings)) return {option::period.name, language.tr("Speed")};
    return ordered_choice<Duration>(
        {option::period.name, language.tr("Speed"), usual_unless_inherited(setup, option::period)},
        {100ms, 250ms, 500ms, 1s, 3s, 1min},
        {setup.settings.get(option::period), own_of(setup).settings.get(option::period),
         has_legend(setup) ? schedule_without(option::period, setup.settings).period : 1s},
        [&](Duration time) {
            return Choice::Value{duration_text(time),
                                 language.tr("{} a move", rough_duration(language, time))};
        });
}

void mark_own(Choice& choice, const Choice& own) {
    for (Choice::Value& value : choice.values)
        value.is_own = !own.values.empty() && value.text == own.values.at(own.current).text;
}

Choice language_choice(const SaverSetup& setup) {
    Choice choice{option::language.name, setup.language.tr("Language"), {usual(setup.language)}};
    for (const auto& [code, name] : setup.languages) {
        if (setup.settings.get(option::language) && name == setup.language.name())
            choice.current = choice.values.size();
        choice.values.push_back({code, name});
    }
    return choice;
}

}  // namespace

std::vector<Choice> saver_choices(const SaverSetup& setup) {
    const Language& language = setup.language;
    const Settings& settings = setup.settings;
    const Captions captions = read_captions(settings);
    std::vector<Choice> choices{
        mode_choice(setup),
        either_of("legend", language.tr("Legend"), {"unix", language.tr("Since {}", 1970)},
                  {"hanoi", language.tr("Since {}", 1010)},
                  read_legend(settings) == Legend::old_hanoi),
        theme_choice(setup),
        either_of(option::scenery.name, language.tr("Scenery"), {"hall", language.tr("The hall")},
                  {"none", language.tr("None")}, setup.theme.scenery == Scenery::none),
        {option::detail.name,
         language.tr("Detail"),
         {{"full", language.tr("With explanations")},
          {"quiet", language.tr("Few words")},
          {"none", language.tr("No words")}},
         static_cast<std::size_t>(captions.detail)},
        either_of(option::clock.name, language.tr("Clock"), {"no", language.tr("None")},
                  {"yes", language.tr("Time and date")}, captions.clock),
        either_of(option::motion.name, language.tr("Motion"), {"full", language.tr("Lively")},
                  {"reduced", language.tr("Calm, no flashes")},
                  setup.theme.motion == Motion::reduced),
        disks_choice(setup),
        speed_choice(setup),
        either_of("sound", language.tr("Sound"), {"no", language.tr("Silent")},
                  {"yes", language.tr("Thunder at the End")}, settings.get(option::sound) == true),
        language_choice(setup)};
    // It stays in its place with no values, so that the rows below do not jump.
    if (!has_legend(setup)) choices[1] = {choices[1].key, choices[1].label};
    if (!setup.own) return choices;
    const std::vector<Choice> own = saver_choices(*setup.own);
    for (std::size_t row = 1; row < choices.size(); ++row) mark_own(choices[row], own[row]);
    return choices;
}

Choice absence_choice(const SaverSetup& setup) {
    Choice choice = ordered_choice<Duration>(
        {"after"}, {1min, 2min, 3min, 4min, 5min, 10min, 15min, 20min, 30min, 60min},
        {setup.after, own_of(setup).after}, [&](Duration time) {
            return Choice::Value{
                duration_text(time),
                setup.language.tr("after {}", rough_duration(setup.language, time))};
        });
    if (setup.own) mark_own(choice, absence_choice(*setup.own));
    return choice;
}

}  // namespace hanoi
