#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/errors.h"

namespace hanoi {

/// A program, which is looked for on the PATH, and its arguments. No shell reads them.
using CommandLine = std::vector<std::string>;

CommandLine shell_command(const std::string& command);

/// This program, with those arguments.
CommandLine own_command(CommandLine arguments);

/// Another program, which runs beside this one.
class ChildProcess {
public:
    enum class Stdin { inherited, from_us };

    /// Throws std::system_error.
    explicit ChildProcess(const CommandLine& command, Stdin input = Stdin::inherited);
    /// Kills it if it still runs, with all that it has started.
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// None while it runs; 128 plus the number of a signal that ended it.
    std::optional<int> exit_status();

    /// To its input. False if it no longer reads.
    bool write(std::string_view bytes);
    /// Ends its input, and waits for its exit status.
    int finish();

private:
    struct Running;
    std::unique_ptr<Running> running_;
};

/// It outlives this program and its terminal. Throws std::system_error.
void start_detached(const CommandLine& command);

/// Runs shell commands beside the program, one at a time, and logs those that fail. A command that
/// still runs is killed with this.
class CommandRunner {
public:
    explicit CommandRunner(Log log) : log_(std::move(log)) {}

    /// Kills the last command if it still runs. Does nothing more for an empty one.
    void start(const std::string& command);

    /// Whether the last command still runs. A failure is logged when this first sees it.
    bool poll();

private:
    Log log_;
    std::string command_;
    std::optional<ChildProcess> child_;
};

}  // namespace hanoi
