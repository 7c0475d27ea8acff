#include <algorithm>
#include <array>
#include <cstdlib>
#include <format>

#include "os/clock.h"
#include "os/windows/win32.h"

namespace hanoi {
namespace {

using FileTicks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;

SYSTEMTIME fields_of(std::chrono::sys_days day, std::chrono::minutes time_of_day) {
    const std::chrono::year_month_day date{day};
    return {.wYear = static_cast<WORD>(int{date.year()}),
            .wMonth = static_cast<WORD>(unsigned{date.month()}),
            .wDay = static_cast<WORD>(unsigned{date.day()}),
            .wHour = static_cast<WORD>(time_of_day.count() / 60),
            .wMinute = static_cast<WORD>(time_of_day.count() % 60)};
}

std::chrono::sys_seconds time_of(const SYSTEMTIME& fields) {
    using namespace std::chrono;
    return sys_days{year{fields.wYear} / fields.wMonth / fields.wDay} + hours{fields.wHour} +
           minutes{fields.wMinute};
}

}  // namespace

// The compiler's own clock and sleep both count in steps of up to 16 ms here.

std::chrono::system_clock::time_point system_time() {
    using namespace std::chrono;
    FILETIME now{};
    GetSystemTimePreciseAsFileTime(&now);
    const FileTicks since_1601{std::int64_t{now.dwHighDateTime} << 32U | now.dwLowDateTime};
    return sys_days{year{1601} / 1 / 1} + since_1601;
}

void sleep_for(std::chrono::nanoseconds time) {
    constexpr DWORD high_resolution = 2;
    static const KernelObject timer{
        CreateWaitableTimerExW(nullptr, nullptr, high_resolution, TIMER_ALL_ACCESS)};
    const LARGE_INTEGER from_now{.QuadPart = -std::chrono::ceil<FileTicks>(time).count()};
    if (SetWaitableTimer(timer.get(), &from_now, 0, nullptr, nullptr, FALSE) != 0)
        WaitForSingleObject(timer.get(), INFINITE);
}

std::chrono::seconds local_offset(std::chrono::sys_seconds time) {
    using namespace std::chrono;
    // Its calendar begins in 1601.
    time = std::max<sys_seconds>(time, sys_days{year{1602} / 1 / 1});
    const auto day = floor<days>(time);
    const SYSTEMTIME universal = fields_of(day, floor<minutes>(time - day));
    DYNAMIC_TIME_ZONE_INFORMATION zone{};
    TIME_ZONE_INFORMATION rules{};
    SYSTEMTIME local{};
    if (GetDynamicTimeZoneInformation(&zone) == TIME_ZONE_ID_INVALID ||
        GetTimeZoneInformationForYear(universal.wYear, &zone, &rules) == 0 ||
        SystemTimeToTzSpecificLocalTime(&rules, &universal, &local) == 0)
        return {};
    return floor<minutes>(time_of(local) - time_of(universal));
}

/// Windows has only long names for its zones.
std::string local_zone_name(std::chrono::sys_seconds time) {
    const auto east = std::chrono::floor<std::chrono::minutes>(local_offset(time));
    const auto minutes = std::chrono::abs(east).count();
    if (minutes == 0) return "UTC";
    return std::format("UTC{}{}{}", east.count() < 0 ? '-' : '+', minutes / 60,
                       minutes % 60 == 0 ? "" : std::format(":{:02}", minutes % 60));
}

/// Its zones have no places, but its countries have. In a wide country the zone says how far east.
std::optional<std::pair<int, int>> local_zone_place() {
    const auto minutes = [](GEOTYPE kind) -> std::optional<int> {
        std::array<char, 32> degrees{};
        if (GetGeoInfoA(GetUserGeoID(GEOCLASS_NATION), kind, degrees.data(), int{degrees.size()},
                        0) <= 1)
            return std::nullopt;
        return static_cast<int>(60 * std::atof(degrees.data()));
    };
    const auto north = minutes(GEO_LATITUDE);
    const auto east = minutes(GEO_LONGITUDE);
    TIME_ZONE_INFORMATION zone{};
    if (!north || !east || GetTimeZoneInformation(&zone) == TIME_ZONE_ID_INVALID)
        return std::nullopt;
    const int meridian = -15 * static_cast<int>(zone.Bias);
    return std::pair{*north, std::clamp(*east, meridian - 20 * 60, meridian + 7 * 60)};
}

}  // namespace hanoi
