#include <fcntl.h>
#include <malloc.h>
#include <unistd.h>

#include <cstdlib>
#include <system_error>

#include "base/strings.h"
#include "os/user.h"

namespace hanoi {
namespace {

std::filesystem::path xdg_folder(const char* variable, const char* usual) {
    const std::filesystem::path named = environment_variable(variable);
    return (named.is_absolute() ? named : home_folder() / usual) / "hanoi";
}

}  // namespace

std::string environment_variable(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
}

// As gettext reads them, but whether or not the system has generated the locales.
std::vector<std::string> wanted_locales() {
    std::string locale;
    for (const char* const variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (locale.empty()) locale = environment_variable(variable);
    }
    if (locale == "C" || locale == "POSIX") return {};
    return split(environment_variable("LANGUAGE") + ":" + locale, ":");
}

bool is_administrator() {
    return geteuid() == 0;
}

void require_linux(std::string_view /*what*/, std::string_view /*instead*/) {}

std::filesystem::path home_folder() {
    return environment_variable("HOME");
}

std::filesystem::path system_config_folder() {
    return "/etc/hanoi";
}

std::filesystem::path user_config_folder() {
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

std::filesystem::path user_data_folder() {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

std::optional<std::filesystem::path> kiosk_data_folder() {
    if (!environment_variable("XDG_DATA_HOME").empty()) return std::nullopt;
    return "/var/lib/hanoi";
}

// std::tmpfile() ignores TMPDIR, and /tmp may be in memory.
OpenFile scratch_file() {
    std::string name = (std::filesystem::temp_directory_path() / "hanoi-XXXXXX").string();
    const int descriptor = mkostemp(name.data(), O_CLOEXEC);
    std::FILE* const file = descriptor < 0 ? nullptr : fdopen(descriptor, "w+");
    if (file == nullptr)
        throw std::system_error(errno, std::generic_category(), "cannot make a temporary file");
    unlink(name.c_str());
    return {file, std::fclose};
}

void give_back_memory() {
    // Left alone, glibc raises both limits to the size of the largest block that it has seen.
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 1 << 20);
    malloc_trim(0);
}

}  // namespace hanoi
