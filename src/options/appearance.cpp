#include "options/appearance.h"

#include <boost/algorithm/string/replace.hpp>

#include "config/parse.h"
#include "options/legend.h"
#include "os/user.h"

namespace hanoi {
namespace {

bool parse_scenery(std::string_view text) {
    return parse_choice<bool>(text, {{"hall", true}, {"none", false}});
}

Motion parse_motion(std::string_view text) {
    return parse_choice<Motion>(text, {{"full", Motion::full}, {"reduced", Motion::reduced}});
}

Detail parse_detail(std::string_view text) {
    return parse_choice<Detail>(
        text, {{"full", Detail::full}, {"quiet", Detail::quiet}, {"none", Detail::none}});
}

int parse_frame_rate(std::string_view text) {
    return parse_int(text, 1, 1000);
}

bool has_old_legend(const Settings& settings) {
    return read_legend(settings) == Legend::old_hanoi;
}

Theme load_chosen_theme(const Settings& settings, Findings& findings, Style style) {
    const auto load = [&](const std::string& name) {
        return load_theme(name, assets_folder() / "themes", findings);
    };
    const Assignment* const chosen = settings.find(option::theme);
    if (chosen != nullptr) return chosen->load(load);
    if (style == Style::characters || settings.get(option::sideways) == true) return load("emacs");
    return load(has_old_legend(settings) ? "gold" : "silicon");
}

std::vector<std::string> choose_languages(const Settings& settings, const Catalogues& catalogues,
                                          const std::vector<std::string>& locales) {
    if (const Assignment* const chosen = settings.find(option::language)) {
        std::vector<std::string> codes;
        for (const std::string& name :
             split(boost::replace_all_copy(chosen->text, " and ", ","), ",;+/&")) {
            // A name may have a space in it, and so may a list of codes.
            for (const std::string& word :
                 catalogues.match(name) ? std::vector{name} : split(name, " ")) {
                const auto code = catalogues.match(word);
                if (!code) chosen->refuse(either(catalogues.codes()) + ", not " + in_quotes(word));
                codes.push_back(code.value_or(""));
            }
        }
        if (codes.empty()) chosen->refuse(either(catalogues.codes()) + ", but has no value");
        return codes;
    }
    for (const std::string& locale : locales) {
        if (const auto code = catalogues.match(locale)) return {*code};
    }
    return {catalogues.codes().front()};
}

}  // namespace

namespace option {

constexpr Option<std::string> theme{{.name = "theme",
                                     .value_name = "NAME|FILE",
                                     .help = "silicon, gold, chalk, paper, emacs, or a theme file",
                                     .path = PathUse::unless_a_name},
                                    parse_file_name};
constexpr Option<std::string> language{
    {"language", "CODE", "en, de, es, fr or vi; a kiosk takes de,en in turn"}, parse_file_name};

constexpr Option<bool> scenery{
    {"scenery", "hall|none", "the room around solid towers; default hall"}, parse_scenery};
constexpr Option<Motion> motion{
    {"motion", "full|reduced", "reduced: nothing flashes, shakes or travels"}, parse_motion};
constexpr Option<bool> sideways{{"sideways", "", "in characters, lay the posts flat"},
                                parse_yes_no};
constexpr Option<bool> sound{{"sound", "", "thunder at the End"}, parse_yes_no};
constexpr Option<int> fps{{"fps", "N", "the most frames a second; 60, or 20 in a terminal"},
                          parse_frame_rate};
constexpr Option<Detail> detail{
    {"detail", "full|quiet|none", "quiet leaves out the words that explain, none all"},
    parse_detail};
constexpr Option<bool> clock{{"clock", "", "show the local time and date"}, parse_yes_no};
constexpr Option<Place> place{{.name = "place",
                               .value_name = "LAT,LON",
                               .help = "whose sun and moon the hall has; default the zone's",
                               .form = ValueForm::list},
                              parse_place};

}  // namespace option

Theme read_theme(const Settings& settings, Findings& findings, Style style) {
    Theme theme = settings.leniently(
        findings, [&](const Settings& left) { return load_chosen_theme(left, findings, style); });
    theme.scenery = read_scenery(settings, settings);
    settings.read(option::motion, theme.motion);
    theme.place = settings.get(option::place);
    theme.orientation = read_orientation(settings);
    return theme;
}

std::optional<Orientation> read_orientation(const Settings& settings) {
    const auto sideways = settings.get(option::sideways);
    if (!sideways) return std::nullopt;
    return *sideways ? Orientation::sideways : Orientation::upright;
}

Scenery read_scenery(const Settings& settings, const Settings& legends) {
    if (settings.get(option::scenery) == false) return Scenery::none;
    return has_old_legend(legends) ? Scenery::lantern_lit : Scenery::air_conditioned;
}

Catalogues installed_catalogues() {
    return Catalogues{{assets_folder() / "languages", system_config_folder() / "languages"}};
}

std::vector<std::string> read_language_codes(const Settings& settings, const Catalogues& catalogues,
                                             const std::vector<std::string>& locales,
                                             Findings& findings) {
    return settings.leniently(findings, [&](const Settings& left) {
        return choose_languages(left, catalogues, locales);
    });
}

Language read_language(const Settings& settings, const std::vector<std::string>& locales,
                       Findings& findings) {
    const Catalogues catalogues = installed_catalogues();
    const std::string code = read_language_codes(settings, catalogues, locales, findings).front();
    Language language;
    findings.attempt([&] { language = catalogues.load(code); });
    return language;
}

}  // namespace hanoi
