#include <algorithm>

#include "base/strings.h"
#include "os/autostart.h"
#include "os/user.h"
#include "os/windows/win32.h"

// After windows.h, which it needs.
#include <powrprof.h>

namespace hanoi {
namespace {

struct RegistryValue {
    const wchar_t* key;
    const wchar_t* name;

    std::wstring read() const {
        std::wstring text(UNICODE_STRING_MAX_CHARS, L'\0');
        auto bytes = static_cast<DWORD>(text.size() * sizeof(wchar_t));
        RegGetValueW(HKEY_CURRENT_USER, key, name, RRF_RT_REG_SZ, nullptr, text.data(), &bytes);
        return text.substr(0, text.find(L'\0'));
    }

    /// An empty one is removed.
    void write(const std::wstring& text) const {
        const LSTATUS status =
            text.empty() ? RegDeleteKeyValueW(HKEY_CURRENT_USER, key, name)
                         : RegSetKeyValueW(HKEY_CURRENT_USER, key, name, REG_SZ, text.c_str(),
                                           static_cast<DWORD>((text.size() + 1) * sizeof(wchar_t)));
        if (status != ERROR_SUCCESS && status != ERROR_FILE_NOT_FOUND)
            throw std::system_error(status, std::system_category(),
                                    "cannot change the screensaver");
    }
};

constexpr RegistryValue chosen_saver{L"Control Panel\\Desktop", L"SCRNSAVE.EXE"};
constexpr RegistryValue earlier_saver{L"Software\\Hanoi Monks", L"EarlierSaver"};

constexpr const wchar_t* policy_key =
    LR"(Software\Policies\Microsoft\Windows\Control Panel\Desktop)";

std::filesystem::path saver_file() {
    return program_folder() / "hanoi.scr";
}

/// The control panel writes the short form of a path, which has no spaces to misread.
std::wstring short_form(const std::wstring& path) {
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    name.resize(GetShortPathNameW(path.c_str(), name.data(), static_cast<DWORD>(name.size())));
    return name.empty() ? path : name;
}

bool is_ours(const std::wstring& saver) {
    return lstrcmpiW(short_form(saver).c_str(), short_form(saver_file()).c_str()) == 0;
}

bool is_chosen() {
    return is_ours(chosen_saver.read());
}

bool is_overruled() {
    const std::wstring imposed = RegistryValue{policy_key, chosen_saver.name}.read();
    return (!imposed.empty() && !is_ours(imposed)) ||
           RegistryValue{policy_key, L"ScreenSaveActive"}.read() == L"0";
}

UINT system_parameter(UINT which) {
    UINT value = 0;
    SystemParametersInfoW(which, 0, &value, 0);
    return value;
}

bool set_system_parameter(UINT which, UINT value) {
    return SystemParametersInfoW(which, value, nullptr, SPIF_UPDATEINIFILE | SPIF_SENDCHANGE) != 0;
}

}  // namespace

bool is_autostart_on() {
    return is_chosen() && !is_overruled() && system_parameter(SPI_GETSCREENSAVEACTIVE) != 0;
}

std::optional<std::chrono::seconds> system_absence() {
    const std::chrono::seconds time{system_parameter(SPI_GETSCREENSAVETIMEOUT)};
    const bool is_in_use =
        !chosen_saver.read().empty() || system_parameter(SPI_GETSCREENSAVESECURE) != 0;
    if (time.count() > 0 && is_in_use) return time;
    // Windows 11 switches the monitors off after five minutes, and nobody would ever see the saver.
    const auto blanking = find_blanking();
    if (!blanking || blanking->after > std::chrono::minutes{5}) return std::nullopt;
    return std::max(std::chrono::minutes{1},
                    std::chrono::floor<std::chrono::minutes>(blanking->after / 2));
}

std::expected<void, std::string> switch_autostart_on(std::chrono::seconds after,
                                                     const CommandLine& options) {
    for (const char* const option : {"--show", "--config"}) {
        if (std::ranges::count(options, option) > 0)
            require_linux(option + std::string{" with --autostart"},
                          "here the saver reads the usual files");
    }
    if (is_overruled())
        throw std::runtime_error(
            "an administrator's policy chooses this PC's screensaver, so Windows would not start "
            "Hanoi Monks");
    if (!is_chosen()) earlier_saver.write(chosen_saver.read());
    chosen_saver.write(short_form(saver_file()));
    if (!set_system_parameter(SPI_SETSCREENSAVETIMEOUT, static_cast<UINT>(after.count())) ||
        !set_system_parameter(SPI_SETSCREENSAVEACTIVE, TRUE))
        return std::unexpected{"Windows refused, perhaps by an administrator's policy"};
    return {};
}

void switch_autostart_off() {
    if (is_chosen()) chosen_saver.write(earlier_saver.read());
    earlier_saver.write({});
    // Windows' timeout and saver switch are left alone, since its screen lock may depend on them.
}

std::optional<Blanking> find_blanking() {
    GUID* plan = nullptr;
    if (PowerGetActiveScheme(nullptr, &plan) != ERROR_SUCCESS) return std::nullopt;
    const std::unique_ptr<GUID, decltype(&LocalFree)> owner{plan, LocalFree};
    DWORD seconds = 0;
    PowerReadACValueIndex(nullptr, plan, &GUID_VIDEO_SUBGROUP, &GUID_VIDEO_POWERDOWN_TIMEOUT,
                          &seconds);
    if (seconds == 0) return std::nullopt;
    return Blanking{std::chrono::seconds{seconds}, translatable("Settings > System > Power")};
}

void watch_for_idleness(std::chrono::milliseconds /*after*/, const CommandLine& /*saver*/,
                        const std::function<void()>& /*on_start*/) {
    require_linux("idle",
                  "Windows starts the saver itself, once `hanoi settings` has switched it on");
}

}  // namespace hanoi
