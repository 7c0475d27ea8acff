#pragma once

#include <sys/wait.h>

#include <chrono>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "os/process.h"
#include "os/user.h"

namespace hanoi {

/// For exec. They point into the command.
inline std::vector<char*> arguments_of(CommandLine& command) {
    std::vector<char*> arguments;
    for (std::string& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    return arguments;
}

/// As a shell gives it, from what waitpid() reports.
inline int exit_status_from(int report) {
    return WIFSIGNALED(report) ? 128 + WTERMSIG(report) : WEXITSTATUS(report);
}

/// From its beginning.
std::string contents_of(std::FILE* file);

struct Allowance {
    std::chrono::seconds time;
    std::size_t bytes;  ///< of memory, and again of any file that it writes
};

struct Outcome {
    std::optional<int> status;  ///< none if it had to be ended
    OpenFile output;
    std::string errors;  ///< in English
};

/// Runs a program at a low priority, and waits for it. None if there is no such program.
/// Throws std::system_error.
std::optional<Outcome> run_within(Allowance allowance, const CommandLine& command,
                                  const std::stop_token& stop = {});

}  // namespace hanoi
