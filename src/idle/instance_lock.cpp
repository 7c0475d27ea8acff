#include <fcntl.h>

#include <algorithm>
#include <csignal>
#include <optional>
#include <system_error>
#include <thread>

#include "base/strings.h"
#include "idle/idle_signal.h"
#include "os/user.h"

namespace hanoi {
namespace {

constexpr struct flock whole_file { .l_type = F_WRLCK, .l_whence = SEEK_SET };

/// A user may have several sessions, which differ in their display.
Descriptor open_lock_file() {
    std::string display = environment_variable("WAYLAND_DISPLAY");
    if (display.empty()) {
        display = environment_variable("DISPLAY");
        display = display.substr(0, display.find('.', display.find(':')));
    }
    std::filesystem::path folder = environment_variable("XDG_RUNTIME_DIR");
    std::error_code ignored;
    if (!is_directory(folder, ignored)) create_directories(folder = user_data_folder(), ignored);
    const auto file =
        folder / ("hanoi-idle-" + std::filesystem::path{display}.filename().string() + ".lock");
    Descriptor lock{open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)};
    if (lock.get() < 0)
        throw std::system_error(errno, std::generic_category(),
                                "cannot make " + in_quotes(file.string()));
    return lock;
}

std::optional<pid_t> holder_of(const Descriptor& file) {
    struct flock lock = whole_file;
    if (fcntl(file.get(), F_GETLK, &lock) != 0 || lock.l_type == F_UNLCK || lock.l_pid <= 0)
        return std::nullopt;
    return lock.l_pid;
}

}  // namespace

InstanceLock::InstanceLock() : file_(open_lock_file()) {
    if (fcntl(file_.get(), F_SETLK, &whole_file) != 0)
        throw std::runtime_error(
            "hanoi idle is already running in this session; `hanoi idle --autostart no` stops it");
}

void stop_running_instance() {
    const Descriptor file = open_lock_file();
    if (const auto holder = holder_of(file)) kill(*holder, SIGTERM);
    for (int tries = 0; tries < 500 && holder_of(file); ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
}

}  // namespace hanoi
