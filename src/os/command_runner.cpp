#include <system_error>

#include "base/strings.h"
#include "os/process.h"

namespace hanoi {

void CommandRunner::start(const std::string& command) {
    poll();
    child_.reset();
    command_ = command;
    try {
        if (!command.empty()) child_.emplace(shell_command(command));
    } catch (const std::system_error&) {
        log_("could not start " + in_quotes(command));
    }
}

bool CommandRunner::poll() {
    if (!child_) return false;
    const auto status = child_->exit_status();
    if (!status) return true;
    if (*status != 0) log_(in_quotes(command_) + " failed");
    child_.reset();
    return false;
}

}  // namespace hanoi
