#include <algorithm>
#include <array>

#include "base/strings.h"
#include "config/ini.h"
#include "config/parse.h"
#include "idle/idle_signal.h"
#include "os/autostart.h"
#include "os/posix/child.h"
#include "os/signals.h"
#include "os/user.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

struct GnomeKey {
    std::string_view desktop;
    const char* schema;
    std::chrono::seconds unit;
    std::string_view where;
};

constexpr std::array gnome_keys{
    GnomeKey{"x-cinnamon", "org.cinnamon.desktop.session", 1s,
             translatable("System Settings > Screensaver")},
    GnomeKey{"mate", "org.mate.session", 1min, translatable("System Settings > Screensaver")},
    GnomeKey{"gnome", "org.gnome.desktop.session", 1s,
             translatable("Settings > Power > Screen Blank")}};

std::optional<int> whole_number(std::string_view text) {
    try {
        return parse_int(text, 0, INT32_MAX);
    } catch (const BadValue&) {
        return std::nullopt;
    }
}

std::optional<Blanking> gnome_blanking(const GnomeKey& key) try {
    const auto answer =
        run_within({3s, std::size_t{1} << 30U}, {"gsettings", "get", key.schema, "idle-delay"});
    if (!answer || answer->status != 0) return std::nullopt;
    // It prints `uint32 300`.
    const auto words = split(contents_of(answer->output.get()), " \n");
    const auto count = words.empty() ? std::nullopt : whole_number(words.back());
    if (!count || *count == 0) return std::nullopt;
    return Blanking{key.unit * *count, key.where};
} catch (const std::system_error&) {
    return std::nullopt;
}

std::optional<Blanking> kde_locking() {
    Blanking blanking{5min, translatable("System Settings > Screen Locking")};
    Findings ignored;
    std::vector<IniLine> lines;
    ignored.attempt(
        [&] { lines = read_ini(user_config_folder().parent_path() / "kscreenlockerrc", ignored); });
    for (const IniLine& line : lines) {
        if (line.section != "daemon") continue;
        if (line.key == "autolock" && line.value == "false") return std::nullopt;
        if (line.key == "timeout") blanking.after = whole_number(line.value).value_or(5) * 1min;
    }
    return blanking.after > 0s ? std::optional{blanking} : std::nullopt;
}

}  // namespace

std::optional<Blanking> find_blanking() {
    const auto desktops = split(lowered(environment_variable("XDG_CURRENT_DESKTOP")), ":");
    const auto is_on = [&](std::string_view name) {
        return std::ranges::count(desktops, name) > 0;
    };
    for (const GnomeKey& key : gnome_keys) {
        if (is_on(key.desktop)) return gnome_blanking(key);
    }
    if (is_on("kde")) return kde_locking();
    try {
        const Watchdog watchdog;
        if (const auto time = connect_to_display_server()->blanking_time())
            return Blanking{*time, translatable("the power settings, or with xset")};
    } catch (const std::runtime_error&) {
        // With no desktop nothing blanks.
    }
    return std::nullopt;
}

}  // namespace hanoi
