#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <thread>

#include "base/strings.h"
#include "os/clock.h"

namespace hanoi {
namespace {

std::tm local_fields(std::chrono::sys_seconds time) {
    tzset();  // localtime_r need not notice by itself that the zone has changed
    const std::time_t seconds = time.time_since_epoch().count();
    std::tm fields{};
    return localtime_r(&seconds, &fields) == nullptr ? std::tm{.tm_zone = "UTC"} : fields;
}

/// Of `+DDMM` or `-DDDMM`, with any seconds after it.
int minutes_of_arc(const std::string& text, std::size_t degree_digits) {
    const int digits = std::atoi(text.substr(0, degree_digits + 3).c_str());
    return digits / 100 * 60 + digits % 100;
}

}  // namespace

std::chrono::system_clock::time_point system_time() {
    return std::chrono::system_clock::now();
}

void sleep_for(std::chrono::nanoseconds time) {
    std::this_thread::sleep_for(time);
}

std::chrono::seconds local_offset(std::chrono::sys_seconds time) {
    return std::chrono::seconds{local_fields(time).tm_gmtoff};
}

std::string local_zone_name(std::chrono::sys_seconds time) {
    return local_fields(time).tm_zone;
}

std::optional<std::pair<int, int>> local_zone_place() {
    const std::filesystem::path zones = "/usr/share/zoneinfo";
    const char* const chosen = std::getenv("TZ");
    std::filesystem::path file =
        chosen == nullptr ? "/etc/localtime" : zones / (chosen + (*chosen == ':' ? 1 : 0));
    // The system's zone and a zone's older names are links. A listed zone may be one too.
    std::error_code is_no_link;
    for (int links = 0; links < 4 && !is_no_link; ++links) {
        std::ifstream table{zones / "zone.tab"};
        for (std::string line; std::getline(table, line);) {
            if (line.starts_with('#')) continue;
            const std::vector<std::string> fields = split(line, "\t");
            if (fields.size() < 3 || !file.string().ends_with("/" + fields[2])) continue;
            return std::pair{minutes_of_arc(fields[1], 2),
                             minutes_of_arc(fields[1].substr(fields[1].size() / 2), 3)};
        }
        file = (file.parent_path() / read_symlink(file, is_no_link)).lexically_normal();
    }
    return std::nullopt;
}

}  // namespace hanoi
