#pragma once

#include <string>
#include <string_view>

#include "os/process.h"

namespace hanoi {

struct TerminalSize {
    int columns = 0;
    int rows = 0;

    bool operator==(const TerminalSize&) const = default;
};

/// Shares a command's terminal, which is that of standard error. Its functions return what to write
/// there.
class Bystander {
public:
    virtual ~Bystander() = default;

    /// Gets all that the command writes to the terminal, in pieces of any size.
    virtual std::string pass_on(std::string_view output) = 0;
    /// Is called twenty times a second.
    virtual std::string draw(TerminalSize size) = 0;
    /// For as long as the command needs the whole terminal, or is stopped or in the background.
    virtual std::string step_aside() = 0;
    /// In place of step_aside(), if the command ends in the foreground.
    virtual std::string last_words(TerminalSize size, int exit_status) = 0;
};

/// Runs the command as a shell would, with this program's input, pipes and signals. Returns
/// its exit status: 128 plus the number of a signal that ended it, 127 if it was not found, or 126
/// if it could not start.
int run_in_foreground(CommandLine command, Bystander& bystander);

}  // namespace hanoi
