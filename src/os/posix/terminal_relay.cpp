#include "os/posix/terminal_relay.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>

#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <csignal>
#include <cstdlib>
#include <system_error>

namespace hanoi {
namespace {

constexpr int apart = O_RDWR | O_NOCTTY | O_CLOEXEC;

int bytes_waiting_in(int terminal) {
    int count = 0;
    ioctl(terminal, FIONREAD, &count);
    return count;
}

}  // namespace

TerminalRelay::TerminalRelay() : ours_(posix_openpt(apart | O_NONBLOCK)) {
    if (ours_.get() >= 0 && unlockpt(ours_.get()) == 0)
        commands_ = Descriptor{ioctl(ours_.get(), TIOCGPTPEER, apart | O_NONBLOCK)};
    winsize size{};
    if (commands_.get() < 0 || tcgetattr(STDERR_FILENO, &modes_) != 0 ||
        ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot make a pseudo-terminal");
    tcsetattr(commands_.get(), TCSANOW, &modes_);
    ioctl(commands_.get(), TIOCSWINSZ, &size);
}

void TerminalRelay::start_session() const {
    // Opened anew, since the command's writes must be able to wait.
    const Descriptor blocking{ioctl(ours_.get(), TIOCGPTPEER, apart)};
    if (tcgetsid(STDOUT_FILENO) == tcgetsid(STDERR_FILENO)) dup2(blocking.get(), STDOUT_FILENO);
    dup2(blocking.get(), STDERR_FILENO);
    setsid();
    ioctl(STDERR_FILENO, TIOCSCTTY, 0);
}

std::string TerminalRelay::take_output() {
    // More than a pseudo-terminal holds, so that one call gets the last of a command's output.
    constexpr std::size_t most = 1 << 17;
    std::string output;
    std::array<char, 4096> piece{};
    for (ssize_t count = 0;
         output.size() < most && (count = read(ours_.get(), piece.data(), piece.size())) > 0;)
        output.append(piece.data(), static_cast<std::size_t>(count));
    if (output.empty()) return output;
    // The terminal will add the carriage returns again.
    termios modes{};
    tcgetattr(ours_.get(), &modes);
    if ((modes.c_oflag & OPOST) != 0 && (modes.c_oflag & ONLCR) != 0)
        boost::replace_all(output, "\r\n", "\n");
    // The terminal has shown the line as it was typed.
    if ((modes.c_lflag & ECHO) != 0 && output.starts_with(typed_)) output.erase(0, typed_.size());
    typed_.clear();
    shows_prompt_ =
        !output.empty() && output.back() != '\n' && output.find('\r') == std::string::npos;
    return output;
}

void TerminalRelay::pass_on_modes() {
    termios wanted = modes_;
    termios real{};
    tcgetattr(ours_.get(), &wanted);
    if (tcgetpgrp(STDERR_FILENO) != getpgrp() || tcgetattr(STDERR_FILENO, &real) != 0) return;
    // Only what has changed, since the command may have set others through its input.
    bool has_changed = false;
    for (const auto flags : {&termios::c_iflag, &termios::c_oflag, &termios::c_lflag}) {
        const tcflag_t changed = wanted.*flags ^ modes_.*flags;
        real.*flags = (real.*flags & ~changed) | (wanted.*flags & changed);
        has_changed = has_changed || changed != 0;
    }
    for (std::size_t i = 0; i < NCCS; ++i) {
        if (wanted.c_cc[i] == modes_.c_cc[i]) continue;
        real.c_cc[i] = wanted.c_cc[i];
        has_changed = true;
    }
    modes_ = wanted;
    if (has_changed) tcsetattr(STDERR_FILENO, TCSANOW, &real);
}

void TerminalRelay::pass_on_size_and_keys() {
    winsize real{};
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &real) == 0) ioctl(ours_.get(), TIOCSWINSZ, &real);
    // Keys must otherwise stay where they are, for the command's input or for the shell. On Linux
    // an empty read fails while another process waits in a read. One that waits in poll() shows
    // only by its prompt or the modes that it has set here, and by the keys staying unread.
    std::array<char, 4096> keys{};
    const bool has_keys =
        tcgetpgrp(STDERR_FILENO) == getpgrp() && bytes_waiting_in(STDERR_FILENO) > 0;
    const bool are_unread = std::exchange(had_keys_, has_keys) &&
                            (shows_prompt_ || (~modes_.c_lflag & (ICANON | ECHO)) != 0) &&
                            bytes_waiting_in(commands_.get()) == 0;
    if (!has_keys || (!are_unread && read(commands_.get(), keys.data(), 0) == 0)) return;
    const Descriptor keyboard{open("/dev/tty", apart | O_NONBLOCK)};
    const ssize_t count = read(keyboard.get(), keys.data(), keys.size());
    typed_.assign(keys.data(), static_cast<std::size_t>(std::max<ssize_t>(0, count)));
    had_keys_ = write(ours_.get(), typed_.data(), typed_.size()) <= 0;
}

void TerminalRelay::ask_to_draw_again() const {
    if (const pid_t job = tcgetpgrp(ours_.get()); job > 0) kill(-job, SIGWINCH);
}

bool TerminalRelay::close_commands_end() {
    commands_ = Descriptor{};
    pollfd state{ours_.get(), POLLIN, 0};
    poll(&state, 1, 0);
    return state.revents != POLLHUP;
}

}  // namespace hanoi
