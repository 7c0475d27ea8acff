// We block the signals, wait for them and for the command's output, and pass them on. To draw, we
// must see that output, so the command then runs in a session of its own on a pseudo-terminal.
// Otherwise it is a child in our process group, and the terminal's signals reach it by themselves.

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <system_error>

#include "base/errors.h"
#include "base/strings.h"
#include "os/foreground.h"
#include "os/posix/child.h"
#include "os/posix/signal_queue.h"
#include "os/posix/terminal_relay.h"
#include "os/user.h"

namespace hanoi {
namespace {

constexpr std::initializer_list<int> watched_signals{SIGCHLD, SIGWINCH, SIGTSTP, SIGINT, SIGQUIT,
                                                     SIGTERM, SIGHUP,   SIGUSR1, SIGUSR2};

/// The terminal's size; none in the background.
std::optional<TerminalSize> size_in_foreground() {
    winsize size{};
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0 || tcgetpgrp(STDERR_FILENO) != getpgrp())
        return std::nullopt;
    return TerminalSize{size.ws_col, size.ws_row};
}

/// Whether the terminal is in line mode. An editor or pager, which needs every row, turns that off.
bool is_reading_lines() {
    termios modes{};
    return tcgetattr(STDERR_FILENO, &modes) == 0 && (modes.c_lflag & ICANON) != 0;
}

/// Writes all of the text, even if the command has made the stream non-blocking.
void write_to_terminal(std::string_view text) {
    for (pollfd terminal{STDERR_FILENO, POLLOUT, 0};
         !text.empty() && poll(&terminal, 1, -1) != 0;) {
        const ssize_t count = write(STDERR_FILENO, text.data(), text.size());
        if (count < 0 && errno != EAGAIN && errno != EINTR) return;
        text.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(0, count)));
    }
}

/// Not by posix_spawn, which refuses a script with no #! line.
[[noreturn]] void become(CommandLine& command, const sigset_t& blocked) {
    const std::vector<char*> arguments = arguments_of(command);
    for (const int number : stray_signals) std::signal(number, SIG_DFL);
    sigprocmask(SIG_SETMASK, &blocked, nullptr);
    execvp(arguments.front(), arguments.data());
    const int cause = errno;
    log_to_stderr("cannot start " + in_quotes(command.front()) + ": " +
                  std::generic_category().message(cause));
    _exit(cause == ENOENT ? 127 : 126);
}

/// Lets a blocked signal have its usual effect on this process.
void take_signal(int number) {
    const sigset_t only = signal_set({number});
    raise(number);
    sigprocmask(SIG_UNBLOCK, &only, nullptr);
    sigprocmask(SIG_BLOCK, &only, nullptr);
}

/// Does for the command what a shell does: only a job under its session's leader can be stopped,
/// and can leave children behind. Stops and ends as the command does.
[[noreturn]] void lead_session(CommandLine& command, const sigset_t& watched,
                               const sigset_t& blocked) {
    const sigset_t from_behind = signal_set({SIGTTOU});
    sigprocmask(SIG_BLOCK, &from_behind, nullptr);
    const pid_t job = fork();
    if (job < 0) _exit(126);
    setpgid(job, job);
    if (job == 0) tcsetpgrp(STDERR_FILENO, getpid());
    if (job == 0) become(command, blocked);
    close(STDIN_FILENO);
    close(STDOUT_FILENO);
    int status = 0;
    for (siginfo_t news{};;) {
        const int number = sigwaitinfo(&watched, &news);
        const pid_t in_front = tcgetpgrp(STDERR_FILENO);
        if (number > 0 && number != SIGCHLD && news.si_pid != job)
            kill(in_front > 0 && in_front != getpid() ? -in_front : -job, number);
        if (waitpid(job, &status, WNOHANG | WUNTRACED) == 0) continue;
        if (!WIFSTOPPED(status)) break;
        raise(SIGSTOP);
        kill(-job, SIGCONT);
    }
    // A leader's end hangs up on the job in front.
    tcsetpgrp(STDERR_FILENO, getpid());
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGINT) take_signal(SIGINT);
    _exit(exit_status_from(status));
}

void share_terminal(TerminalRelay& relay, Bystander& bystander) {
    relay.pass_on_size_and_keys();
    if (const auto size = size_in_foreground(); size && is_reading_lines())
        return write_to_terminal(bystander.draw(*size));
    if (const std::string leaving = bystander.step_aside(); !leaving.empty()) {
        write_to_terminal(leaving);
        relay.ask_to_draw_again();
    }
}

/// None unless standard error is our own terminal, and one to draw in.
std::optional<TerminalRelay> relay_if_drawing() {
    if (!size_in_foreground() || environment_variable("TERM") == "dumb") return std::nullopt;
    try {
        return TerminalRelay{};
    } catch (const std::system_error&) {
        return std::nullopt;
    }
}

void finish_output(TerminalRelay& relay, Bystander& bystander, int exit_status) {
    const auto size = size_in_foreground();
    write_to_terminal(size ? bystander.last_words(*size, exit_status) : bystander.step_aside());
    // What the command has left running in the background must still be heard.
    if (!relay.close_commands_end() || fork() != 0) return;
    for (pollfd source{relay.descriptor(), POLLIN, 0};
         poll(&source, 1, -1) != 0 && source.revents != POLLHUP;)
        write_to_terminal(relay.take_output());
    _exit(0);
}

struct Ending {
    int status = 0;
    bool saw_ctrl_c = false;
};

Ending await_child(pid_t child, const sigset_t& watched) {
    Ending ending;
    for (siginfo_t news{}; waitpid(child, &ending.status, WNOHANG) == 0;) {
        const int number = sigwaitinfo(&watched, &news);
        // What comes from the terminal has reached the command too.
        if (number > 0 && number != SIGCHLD && news.si_code <= SI_USER && news.si_pid != child)
            kill(child, number);
        if (number == SIGINT && news.si_code == SI_KERNEL) ending.saw_ctrl_c = true;
        if (number == SIGTSTP) take_signal(SIGTSTP);
    }
    return ending;
}

Ending await_session(pid_t leader, const sigset_t& watched, TerminalRelay& relay,
                     Bystander& bystander) {
    constexpr std::chrono::milliseconds tick{50};
    const SignalQueue signals{watched_signals};
    std::array<pollfd, 2> sources{
        {{signals.descriptor(), POLLIN, 0}, {relay.descriptor(), POLLIN, 0}}};
    Ending ending;
    for (std::chrono::steady_clock::time_point next_tick;;) {
        poll(sources.data(), sources.size(), tick.count());
        constexpr timespec no_wait{};
        siginfo_t news{};
        const int number = sigtimedwait(&watched, &news, &no_wait);
        if (number > 0 && number != SIGCHLD && number != SIGWINCH) kill(leader, number);
        if (number == SIGINT && news.si_code == SI_KERNEL) ending.saw_ctrl_c = true;
        const bool has_stopped_or_ended = waitpid(leader, &ending.status, WNOHANG | WUNTRACED) != 0;
        const std::string output = relay.take_output();
        relay.pass_on_modes();
        write_to_terminal(bystander.pass_on(output));
        if (has_stopped_or_ended && !WIFSTOPPED(ending.status)) break;
        if (has_stopped_or_ended) {
            write_to_terminal(bystander.step_aside());
            kill(0, SIGTSTP);
            take_signal(SIGTSTP);
            kill(leader, SIGCONT);
        }
        if (const auto now = std::chrono::steady_clock::now(); now >= next_tick) {
            next_tick = now + tick;
            share_terminal(relay, bystander);
        }
    }
    finish_output(relay, bystander, exit_status_from(ending.status));
    return ending;
}

}  // namespace

int run_in_foreground(CommandLine command, Bystander& bystander) {
    const sigset_t watched = signal_set(watched_signals);
    sigset_t blocked_before;
    sigprocmask(SIG_BLOCK, &watched, &blocked_before);
    std::signal(SIGCHLD, SIG_DFL);
    std::optional<TerminalRelay> relay = relay_if_drawing();
    const pid_t child = fork();
    if (child < 0)
        throw std::system_error(errno, std::generic_category(), "cannot start a process");
    if (child == 0 && relay) {
        relay->start_session();
        relay.reset();
        lead_session(command, watched, blocked_before);
    }
    if (child == 0) become(command, blocked_before);
    // Whoever is at the other end of a pipe must see it close when the command closes it.
    close(STDIN_FILENO);
    close(STDOUT_FILENO);

    const auto [status, saw_ctrl_c] =
        relay ? await_session(child, watched, *relay, bystander) : await_child(child, watched);
    // Only if we die of Ctrl+C does a shell stop the loop or script around us. The leader of a
    // session has no shell above it.
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGINT && saw_ctrl_c && getsid(0) != getpid())
        take_signal(SIGINT);
    return exit_status_from(status);
}

}  // namespace hanoi
