#include "web/address.h"

#include <format>

#include "config/config_file.h"
#include "config/parse.h"
#include "kiosk/kiosk_options.h"
#include "options/appearance.h"
#include "os/clock.h"
#include "os/user.h"
#include "os/web/browser.h"

namespace hanoi {
namespace {

const Vocabulary& page_vocabulary();

const Section* parse_section(std::string_view text) {
    const std::vector<Section>& modes = page_vocabulary().sections;
    return &modes.at(parse_name(text, names_in(modes)));
}

constexpr Option<const Section*> mode_option{{"mode", "MODE", "", Scope::not_in_sections},
                                             parse_section};
constexpr Option<std::string> config_option{
    {"config", "FILE", "", Scope::command_line, PathUse::always}, parse_file_name};

Section page_section(std::string_view name, OptionList options) {
    // A page runs no commands. It can fetch the logo, and the theme and configuration added below.
    std::erase_if(options, [](const AnyOption* each) {
        return each->form == ValueForm::command || each == &option::notices_report ||
               (each->path != PathUse::never && each != &option::logo);
    });
    return {name,
            options + OptionList{&option::theme, &option::scenery, &option::motion, &option::place,
                                 &option::language, &option::fps, &mode_option, &config_option}};
}

const Vocabulary& page_vocabulary() {
    static const Vocabulary known = [] {
        Vocabulary all;
        for (const SceneType* const scene : all_scenes()) {
            const OptionList more =
                scene->mode == ModeKind::saver ? OptionList{&option::sideways} : OptionList{};
            if (scene->mode != ModeKind::none)
                all.sections.push_back(page_section(scene->name, scene->options + more));
        }
        all.sections.push_back(
            page_section("kiosk", kiosk_options() + OptionList{&option::sideways}));
        all.sections.back().loans = kiosk_loans();
        for (const Section& section : all.sections)
            all.options = all.options + general_ones(section.options);
        // Some have their general form only in a mode that a page lacks.
        for (const Section& section : all.sections) all.options = all.options + section.options;
        all.hint = "a web page takes " + either(names_of(all.options));
        return all;
    }();
    return known;
}

Assignment assignment_of(const std::string& name, const std::string& text) {
    const Vocabulary& known = page_vocabulary();
    const AnyOption* const option = find_option(known.options, name);
    if (option == nullptr)
        throw BadInput(std::format("there is no option {}; {}", in_quotes(name),
                                   did_you_mean(name, names_of(known.options), known.hint)));
    return {name, text.empty() && option->is_switch() ? "yes" : text, name};
}

/// Anybody can write a link, so it must not reach another host, or other people's files on this
/// one.
void note_file(const Assignment& assignment, std::set<std::string>& files) {
    const PathUse use = find_option(page_vocabulary().options, assignment.name)->path;
    const std::string& text = assignment.text;
    if (use == PathUse::never ||
        (use == PathUse::unless_a_name && text.find_first_of("/.") == std::string::npos))
        return;
    const std::string file = std::filesystem::path{text}.lexically_normal().string();
    if (file.starts_with("..") || file.starts_with('/') ||
        file.find_first_of(":\\") != std::string::npos)
        assignment.refuse("a file beside the page or in a folder there, not " + in_quotes(text));
    files.insert(file);
}

}  // namespace

Address read_address(const NamedTexts& query, Findings& findings) {
    const Vocabulary& known = page_vocabulary();
    Address address;
    const auto keep_if = [&](std::vector<Assignment> assignments, auto check) {
        std::erase_if(assignments, [&](const Assignment& each) {
            return !findings.attempt([&] { check(each); });
        });
        return assignments;
    };
    const auto note = [&](const Assignment& each) { note_file(each, address.files); };

    std::vector<Assignment> typed;
    for (const auto& pair : query)
        findings.attempt([&] { typed.push_back(assignment_of(pair.first, pair.second)); });
    typed = keep_if(typed, [&](const Assignment& each) {
        if (each.name == mode_option.name) each.check(mode_option);
        if (each.name == config_option.name) each.check(config_option);
        note(each);
    });

    std::map<std::string_view, std::vector<Assignment>> from_file;
    if (const auto name = Settings{typed}.get(config_option)) {
        const ConfigFile file{*name, known, findings, "/home"};
        for (const Section& section : known.sections)
            from_file[section.name] = keep_if(file.assignments_for(section), note);
        for (const std::string& named : file.values_at_top(mode_option))
            address.mode = parse_section(named)->name;
    }
    if (const auto named = Settings{typed}.get(mode_option)) address.mode = (*named)->name;
    if (!address.mode &&
        std::ranges::count(from_file["kiosk"], Origin::section, &Assignment::origin) > 0)
        findings.add_warning(
            "the section [kiosk] has no effect without mode = kiosk, at the top of the file or in "
            "the address");
    const Section& mode = *parse_section(address.mode.value_or("monks"));

    typed = keep_if(typed, [&](const Assignment& each) { known.check(each, mode); });
    findings.attempt([&] { check_rivals(typed, known.options); });
    typed.insert(typed.begin(), from_file[mode.name].begin(), from_file[mode.name].end());
    // The visitor's own wish comes first, so that the address or the file can overrule it.
    if (browser().call<bool>("prefersReducedMotion"))
        typed.insert(typed.begin(), assignment_of("motion", "reduced"));
    const Instant now = system_time();
    address.sources = {Settings{typed, now},
                       [from_file, now](std::string_view name) mutable {
                           return Settings{from_file[name], now};
                       },
                       wanted_locales()};
    return address;
}

}  // namespace hanoi
