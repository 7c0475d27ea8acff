#include <cstdlib>
#include <random>

#include "base/errors.h"
#include "base/strings.h"
#include "os/user.h"
#include "os/windows/win32.h"

// After windows.h, which it needs.
#include <shlobj.h>

namespace hanoi {

std::string environment_variable(const char* name) {
    const wchar_t* const value = _wgetenv(widened(name).c_str());
    return value == nullptr ? "" : narrowed(value);
}

std::vector<std::string> wanted_locales() {
    ULONG count = 0;
    ULONG length = 0;
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, nullptr, &length);
    std::wstring names(length, L'\0');
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, names.data(), &length);
    return split(narrowed(names), {"\0", 1});
}

bool is_administrator() {
    return IsUserAnAdmin() != 0;
}

void require_linux(std::string_view what, std::string_view instead) {
    throw BadInput(std::string{what} + " is only for Linux; " + std::string{instead});
}

std::filesystem::path home_folder() {
    return environment_variable("USERPROFILE");
}

std::filesystem::path system_config_folder() {
    return std::filesystem::path{environment_variable("ProgramData")} / "hanoi";
}

std::filesystem::path user_config_folder() {
    return std::filesystem::path{environment_variable("APPDATA")} / "hanoi";
}

std::filesystem::path user_data_folder() {
    return std::filesystem::path{environment_variable("LOCALAPPDATA")} / "hanoi";
}

std::optional<std::filesystem::path> kiosk_data_folder() {
    return std::nullopt;
}

// std::tmpfile() would make it at the top of the drive, where a user may not write.
OpenFile scratch_file() {
    const auto name = std::filesystem::temp_directory_path() /
                      ("hanoi-" + std::to_string(std::random_device{}()));
    std::FILE* const file = _wfopen(name.c_str(), L"w+bD");
    if (file == nullptr)
        throw std::system_error(errno, std::generic_category(), "cannot make a temporary file");
    return {file, std::fclose};
}

// Windows does so by itself.
void give_back_memory() {}

}  // namespace hanoi
