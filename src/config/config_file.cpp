// Every line is checked when the file is read, whichever mode will run, and kept as text under its
// section. A mode later takes the lines that it can use, in the order in which later ones win.

#include "config/config_file.h"

#include <algorithm>
#include <format>
#include <optional>
#include <utility>

#include "base/strings.h"

namespace hanoi {
namespace {

namespace fs = std::filesystem;

/// Null for the top of the file, and none for an unknown section. A slightly misspelt name is a
/// fault but still gives its mode, so that the lines under it are not lost.
std::optional<const Section*> mode_of_section(const IniLine& line,
                                              const std::vector<Section>& sections,
                                              Findings& findings) {
    if (line.section.empty()) return nullptr;
    const std::vector<std::string> names = names_in(sections);
    const auto name = nearest(line.section, names);
    if (name != line.section)
        findings.add_fault(
            std::format("{}: there is no section {}; {}", line.place, in_quotes(line.section),
                        name ? "did you mean [" + *name + "]?" : "it may be " + either(names)));
    if (!name || edit_distance(line.section.substr(0, 64), *name) > name->size() * 2 / 5)
        return std::nullopt;
    return &*std::ranges::find(sections, *name, &Section::name);
}

const AnyOption& option_of(const IniLine& line, const Vocabulary& vocabulary) {
    const AnyOption* const option = find_option(vocabulary.options, line.key);
    if (option == nullptr) {
        OptionList keys = vocabulary.options;
        std::erase_if(keys, [](const AnyOption* key) { return key->scope == Scope::command_line; });
        throw BadInput(std::format("{}: there is no key {}; {}", line.place, in_quotes(line.key),
                                   did_you_mean(line.key, names_of(keys), vocabulary.hint)));
    }
    if (option->scope == Scope::command_line)
        throw BadInput(
            std::format("{0}: {1} works only on the command line, as --{1}", line.place, line.key));
    if (option->scope == Scope::not_in_sections && !line.section.empty())
        throw BadInput(
            std::format("{}: {} belongs at the top, before any [section]", line.place, line.key));
    return *option;
}

/// The program may start in any folder, so a path is taken from the file that names it.
std::string located(const std::string& value, PathUse use, const fs::path& file,
                    const fs::path& home) {
    if (use == PathUse::never) return value;
    const fs::path path = fs::path{value}.generic_string().starts_with("~/")
                              ? home / value.substr(2)
                              : file.parent_path() / value;
    std::error_code unreachable;
    const bool is_path =
        use == PathUse::always ||
        fs::path{value}.generic_string().find_first_of("/.") != std::string::npos ||
        fs::is_regular_file(path, unreachable);
    return is_path ? path.string() : value;
}

bool takes(const AnyOption* option, const Assignment& assignment) {
    // The general option has checked the text already, but a mode's variant may take less.
    return option != nullptr && option->scope != Scope::ignored_in_files &&
           (!option->is_variant || option->accepts(assignment.text));
}

}  // namespace

void Vocabulary::check(const Assignment& assignment, const Section& mode) const {
    if (const AnyOption* const option = find_option(mode.options, assignment.name))
        return assignment.check(*option);
    std::vector<std::string> names;
    for (const Section& other : sections) {
        if (find_option(other.options, assignment.name) != nullptr) names.emplace_back(other.name);
    }
    throw BadInput(
        std::format("{} is for {}, not for {}", assignment.subject, either(names), mode.name));
}

ConfigFile::ConfigFile(fs::path file, const Vocabulary& vocabulary, Findings& findings,
                       const fs::path& home, const std::optional<std::string>& text)
    : path_(std::move(file)) {
    std::vector<IniLine> lines;
    findings.attempt([&] {
        lines = text ? parse_ini(*text, path_.string(), findings) : read_ini(path_, findings);
    });
    std::string section;
    std::optional<const Section*> mode = nullptr;
    for (const IniLine& line : lines) {
        if (std::exchange(section, line.section) != line.section)
            mode = mode_of_section(line, vocabulary.sections, findings);
        if (mode && !line.key.empty())
            findings.attempt([&] { add(line, *mode, vocabulary, home, findings); });
    }
}

void ConfigFile::add(const IniLine& line, const Section* mode, const Vocabulary& vocabulary,
                     const fs::path& home, Findings& findings) {
    const AnyOption& option = option_of(line, vocabulary);
    warn_if_cut_short(line, option, findings);
    Assignment assignment{line.key, line.value, line.place + ": " + line.key,
                          mode == nullptr ? Origin::top_of_file : Origin::section};
    mode == nullptr ? assignment.check(option) : vocabulary.check(assignment, *mode);
    assignment.text = located(line.value, option.path, path_, home);
    std::vector<Assignment>& section = sections_[std::string{mode == nullptr ? "" : mode->name}];
    if (option.form == ValueForm::list &&
        std::ranges::find(section, line.key, &Assignment::name) != section.end())
        findings.add_warning(assignment.subject +
                             " replaces the earlier line; to have both, join them with a comma");
    section.push_back(std::move(assignment));
}

std::vector<std::string> ConfigFile::values_at_top(const AnyOption& option) const {
    std::vector<std::string> values;
    for (const Assignment& each : assignments_for({.options = {&option}}))
        values.push_back(each.text);
    return values;
}

std::vector<Assignment> ConfigFile::assignments_for(const Section& mode) const {
    std::vector<Assignment> assignments;
    const auto add = [&](std::string_view name, const OptionList& options) {
        const auto section = sections_.find(name);
        if (section == sections_.end()) return;
        for (const Assignment& each : section->second) {
            if (takes(find_option(options, each.name), each)) assignments.push_back(each);
        }
    };
    add("", mode.options);
    for (const Section::Loan& loan : mode.loans) add(loan.section, loan.options);
    if (!mode.name.empty()) add(mode.name, mode.options);
    return assignments;
}

}  // namespace hanoi
