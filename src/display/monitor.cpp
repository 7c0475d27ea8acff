#include "display/monitor.h"

#include <format>
#include <tuple>

#include "base/errors.h"

namespace hanoi {

std::vector<Monitor> arranged(std::vector<Monitor> monitors, bool displays_share_space) {
    const auto space_of = [&](const Monitor& monitor) {
        return displays_share_space ? 0 : monitor.display;
    };
    std::ranges::stable_sort(monitors, {}, [&](const Monitor& monitor) {
        return std::tuple{space_of(monitor), monitor.area.x, monitor.area.y, -monitor.area.area()};
    });
    std::vector<Monitor> distinct;
    for (const Monitor& monitor : monitors) {
        const auto shows_it_too = [&](const Monitor& other) {
            return space_of(other) == space_of(monitor) &&
                   other.area.intersection(monitor.area) == monitor.area;
        };
        if (!monitor.area.empty() && std::ranges::none_of(distinct, shows_it_too))
            distinct.push_back(monitor);
    }
    return distinct;
}

void check_monitor_number(const DisplayOptions& options, std::size_t count) {
    if (options.monitor <= static_cast<int>(count) || options.exit_policy == ExitPolicy::never ||
        options.yields)
        return;
    throw BadInput(
        std::format("--monitor takes a number from 1 to {}, as that many are connected, not {}",
                    count, options.monitor.value_or(0)));
}

std::vector<Monitor> chosen_monitors(const DisplayOptions& options, std::vector<Monitor> all) {
    if (!options.monitor || all.empty()) return all;
    return {all[std::min(static_cast<std::size_t>(*options.monitor), all.size()) - 1]};
}

}  // namespace hanoi
