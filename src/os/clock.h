#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <utility>

namespace hanoi {

// Both are exact to well under a millisecond.

std::chrono::system_clock::time_point system_time();

/// For the thread that draws.
void sleep_for(std::chrono::nanoseconds time);

/// How far east of UTC the system's zone is at the given time, and what it is called then.
std::chrono::seconds local_offset(std::chrono::sys_seconds time);
std::string local_zone_name(std::chrono::sys_seconds time);

/// The latitude and longitude of the system's zone, in minutes of arc north and east.
std::optional<std::pair<int, int>> local_zone_place();

}  // namespace hanoi
