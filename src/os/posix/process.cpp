#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <array>
#include <cstdio>
#include <system_error>
#include <thread>

#include "base/strings.h"
#include "os/posix/child.h"
#include "os/posix/descriptor.h"
#include "os/posix/signal_queue.h"
#include "os/process.h"
#include "os/user.h"

namespace hanoi {
namespace {

/// A standard stream of the child, and what it becomes; negative for nothing at all.
struct Redirection {
    int stream;
    int to = -1;
};

struct Pipe {
    Pipe() {
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0)
            throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
        reader = Descriptor{ends[0]};
        writer = Descriptor{ends[1]};
    }

    Descriptor reader;
    Descriptor writer;
};

/// Without the signals that this program blocks or ignores.
pid_t spawn(CommandLine command, int grouping, std::initializer_list<Redirection> redirections = {},
            char* const* environment = environ) {
    const std::vector<char*> arguments = arguments_of(command);
    const sigset_t blocked = signal_set({});
    const sigset_t ignored = signal_set(stray_signals);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &blocked);
    posix_spawnattr_setsigdefault(&attributes, &ignored);
    posix_spawnattr_setflags(
        &attributes, static_cast<short>(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | grouping));
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const auto& [stream, to] : redirections) {
        to < 0 ? posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0)
               : posix_spawn_file_actions_adddup2(&actions, to, stream);
    }
    // cage learns of our end from a pipe, which a command in the background would keep open.
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    pid_t id = 0;
    const int error =
        posix_spawnp(&id, arguments.front(), &actions, &attributes, arguments.data(), environment);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    if (error != 0)
        throw std::system_error(error, std::generic_category(),
                                "cannot start " + in_quotes(command.front()));
    return id;
}

std::optional<int> wait_for_exit(pid_t id, int flags = 0) {
    int status = 0;
    if (waitpid(id, &status, flags) == 0) return std::nullopt;
    return exit_status_from(status);
}

}  // namespace

CommandLine shell_command(const std::string& command) {
    return {"/bin/sh", "-c", command};
}

CommandLine own_command(CommandLine arguments) {
    arguments.insert(arguments.begin(), (program_folder() / "hanoi").string());
    return arguments;
}

struct ChildProcess::Running {
    pid_t id = 0;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> input{nullptr, std::fclose};
    std::optional<int> status;
};

ChildProcess::ChildProcess(const CommandLine& command, Stdin input)
    : running_(std::make_unique<Running>()) {
    if (input == Stdin::inherited) {
        running_->id = spawn(command, POSIX_SPAWN_SETPGROUP);
        return;
    }
    Pipe pipe;
    // With the usual 64 KiB the two take turns 130 times for each frame of a video.
    fcntl(pipe.writer.get(), F_SETPIPE_SZ, 1 << 20);
    running_->id = spawn(command, POSIX_SPAWN_SETPGROUP, {{STDIN_FILENO, pipe.reader.get()}});
    running_->input.reset(fdopen(pipe.writer.release(), "w"));
}

bool ChildProcess::write(std::string_view bytes) {
    std::FILE* const input = running_->input.get();
    return input != nullptr && std::fwrite(bytes.data(), 1, bytes.size(), input) == bytes.size();
}

int ChildProcess::finish() {
    running_->input.reset();
    if (!running_->status) running_->status = wait_for_exit(running_->id);
    return running_->status.value_or(0);
}

ChildProcess::~ChildProcess() {
    if (exit_status()) return;
    kill(-running_->id, SIGKILL);
    wait_for_exit(running_->id);
}

std::optional<int> ChildProcess::exit_status() {
    if (!running_->status) running_->status = wait_for_exit(running_->id, WNOHANG);
    return running_->status;
}

void start_detached(const CommandLine& command) {
    const pid_t id =
        spawn(command, POSIX_SPAWN_SETSID, {{STDIN_FILENO}, {STDOUT_FILENO}, {STDERR_FILENO}});
    std::thread{[id] { wait_for_exit(id); }}.detach();
}

std::string contents_of(std::FILE* file) {
    std::fseek(file, 0, SEEK_END);
    std::string bytes(static_cast<std::size_t>(std::max(0L, std::ftell(file))), '\0');
    std::rewind(file);
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
    return bytes;
}

std::optional<Outcome> run_within(Allowance allowance, const CommandLine& command,
                                  const std::stop_token& stop) {
    CommandLine variables{"LANGUAGE=C"};
    for (char** each = environ; *each != nullptr; ++each) {
        if (!std::string_view{*each}.starts_with("LANGUAGE=")) variables.emplace_back(*each);
    }
    Outcome outcome{.output = scratch_file()};
    const OpenFile errors = scratch_file();
    pid_t id = 0;
    try {
        id = spawn(command, POSIX_SPAWN_SETPGROUP,
                   {{STDIN_FILENO},
                    {STDOUT_FILENO, fileno(outcome.output.get())},
                    {STDERR_FILENO, fileno(errors.get())}},
                   arguments_of(variables).data());
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::no_such_file_or_directory) return std::nullopt;
        throw;
    }
    // The limit on its processor time ends it even if this program is killed first.
    const auto seconds = static_cast<rlim_t>(allowance.time.count()) + 1;
    for (const auto& [resource, most] : {std::pair{RLIMIT_DATA, rlim_t{allowance.bytes}},
                                         {RLIMIT_FSIZE, allowance.bytes},
                                         {RLIMIT_CPU, seconds},
                                         {RLIMIT_CORE, 0}}) {
        const rlimit limit{most, most};
        prlimit(id, resource, &limit, nullptr);
    }
    setpriority(PRIO_PROCESS, static_cast<id_t>(id), 10);

    const auto deadline = std::chrono::steady_clock::now() + allowance.time;
    while (!(outcome.status = wait_for_exit(id, WNOHANG))) {
        if (stop.stop_requested() || std::chrono::steady_clock::now() >= deadline) {
            kill(-id, SIGKILL);
            wait_for_exit(id);
            break;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    outcome.errors = contents_of(errors.get());
    return outcome;
}

}  // namespace hanoi
