#include "frame/theme.h"

#include <array>
#include <format>

#include "base/errors.h"
#include "base/files.h"
#include "config/ini.h"
#include "config/parse.h"
#include "frame/colour.h"

namespace hanoi {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view extension = ".theme";
constexpr std::string_view base_key = "based-on";

constexpr std::array<std::pair<std::string_view, Colour Theme::*>, 11> colour_keys{{
    {"background", &Theme::background},
    {"glow", &Theme::glow},
    {"panel", &Theme::panel},
    {"text", &Theme::text},
    {"muted", &Theme::muted},
    {"accent", &Theme::accent},
    {"alarm", &Theme::alarm},
    {"post", &Theme::post},
    {"base", &Theme::base},
    {"sign", &Theme::sign},
    {"sign-text", &Theme::sign_text},
}};

std::vector<std::string> all_keys() {
    std::vector<std::string> keys{std::string{base_key}, "style", "finish", "disks",
                                  "disk-pattern"};
    for (const auto& [key, member] : colour_keys) keys.emplace_back(key);
    return keys;
}

void set_key(Theme& theme, const IniLine& line) {
    const auto* const colour = std::ranges::find_if(
        colour_keys, [&](const auto& entry) { return entry.first == line.key; });
    if (colour != colour_keys.end()) {
        theme.*(colour->second) = parse_colour(line.value);
    } else if (line.key == "disks") {
        theme.disks = parse_ramp(line.value);
    } else if (line.key == "disk-pattern") {
        theme.disk_pattern = parse_choice<DiskPattern>(
            line.value, {{"ramp", DiskPattern::ramp}, {"odd-even", DiskPattern::odd_even}});
    } else if (line.key == "style") {
        theme.style = parse_choice<Style>(
            line.value, {{"solid", Style::solid}, {"characters", Style::characters}});
    } else if (line.key == "finish") {
        theme.finish =
            parse_choice<Finish>(line.value, {{"metal", Finish::metal}, {"matte", Finish::matte}});
    } else if (line.key != base_key) {
        throw BadInput(
            std::format("{}: a theme has no key {}; {}", line.place, in_quotes(line.key),
                        did_you_mean(line.key, all_keys(), "its keys are " + either(all_keys()))));
    }
}

void set_keys(Theme& theme, const std::vector<IniLine>& lines, Findings& findings) {
    for (const IniLine& line : lines) {
        if (!line.key.empty()) {
            findings.attempt([&] { with_place(line, [&] { set_key(theme, line); }); });
        } else if (!line.section.empty() && line.section != "theme") {
            findings.add_fault(std::format("{}: a theme has no section {}; only [theme] or none",
                                           line.place, in_quotes(line.section)));
        }
    }
}

/// A shipped theme sets every colour.
Theme shipped_theme(const std::string& name, const fs::path& folder, Findings& findings) {
    Theme theme;
    set_keys(theme, read_ini(folder / (name + std::string{extension}), findings), findings);
    return theme;
}

}  // namespace

Colour Theme::disk_colour(int number, int count) const {
    if (disk_pattern == DiskPattern::odd_even)
        return number % 2 == 1 ? disks.front() : disks.back();
    const double along = count == 1 ? 0.0 : (number - 1.0) / (count - 1);
    const double on_ramp = along * static_cast<double>(disks.size() - 1);
    const auto below = static_cast<std::size_t>(on_ramp);
    return mix(disks[below], disks[std::min(below + 1, disks.size() - 1)],
               on_ramp - std::floor(on_ramp));
}

std::vector<std::string> theme_names(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code unreadable;
    for (const auto& entry : fs::directory_iterator{folder, unreadable}) {
        if (entry.path().extension() == extension) names.push_back(entry.path().stem().string());
    }
    if (names.empty()) {
        throw std::runtime_error("no themes in " + folder.string() + "; install hanoi again");
    }
    std::ranges::sort(names);
    return names;
}

Theme load_theme(const std::string& name_or_file, const fs::path& folder, Findings& findings) {
    std::vector<std::string> names = theme_names(folder);
    const std::string name = lowered(name_or_file);
    if (std::ranges::count(names, name) > 0) return shipped_theme(name, folder, findings);

    if (!is_present(name_or_file)) {
        const bool is_path = name.find_first_of("/.") != std::string::npos;
        const std::string reason = is_path ? "there is no such file" : did_you_mean(name, names);
        names.emplace_back("a theme file");
        refuse(name_or_file, either(names), reason);
    }

    const std::vector<IniLine> lines = read_ini(name_or_file, findings);
    std::string base = "silicon";
    for (const IniLine& line : lines) {
        if (line.key != base_key) continue;
        findings.attempt(
            [&] { with_place(line, [&] { base = names[parse_name(line.value, names)]; }); });
    }
    Theme theme = shipped_theme(base, folder, findings);
    set_keys(theme, lines, findings);
    return theme;
}

}  // namespace hanoi
