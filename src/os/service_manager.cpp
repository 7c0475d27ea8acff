#include "os/service_manager.h"

#include <cstdlib>

#include "os/user.h"

#ifdef HANOI_SYSTEMD
#include <systemd/sd-daemon.h>
#endif

namespace hanoi {
namespace {

/// In the words of sd_notify().
void tell_service_manager([[maybe_unused]] const char* state) {
#ifdef HANOI_SYSTEMD
    sd_notify(0, state);
#endif
}

}  // namespace

ServiceManager::ServiceManager() {
    // sd_watchdog_enabled() would say no, since WATCHDOG_PID names the compositor.
    const std::chrono::microseconds timeout{
        std::strtoll(environment_variable("WATCHDOG_USEC").c_str(), nullptr, 10)};
    if (timeout.count() > 0) interval_ = std::chrono::ceil<std::chrono::milliseconds>(timeout / 4);
}

void ServiceManager::feed_watchdog(std::chrono::milliseconds uptime) {
    if (!fed_at_) {
        tell_service_manager("READY=1");
    } else if (interval_ && uptime - *fed_at_ >= *interval_) {
        tell_service_manager("WATCHDOG=1");
    } else {
        return;
    }
    fed_at_ = uptime;
}

}  // namespace hanoi
