#pragma once

#include <termios.h>

#include <string>

#include "os/posix/descriptor.h"

namespace hanoi {

/// A pseudo-terminal for a command's output, so that we see it on its way to the terminal of
/// standard error. The command keeps its standard input, so what it leaves unread is the shell's.
class TerminalRelay {
public:
    /// Throws std::system_error.
    TerminalRelay();

    /// In the child: takes the terminal's place as /dev/tty, standard output and standard error.
    void start_session() const;

    /// Readable when there is output.
    int descriptor() const { return ours_.get(); }

    /// What has come, up to a limit. It does not wait.
    std::string take_output();

    /// Gives the terminal any modes that the command has set here, as ncurses does.
    void pass_on_modes();

    /// Hands on the terminal's size, and keys for a command that reads them here, as less does.
    void pass_on_size_and_keys();

    void ask_to_draw_again() const;

    /// Once the command has ended. Whether something that it started can still write here.
    bool close_commands_end();

private:
    Descriptor ours_;
    Descriptor commands_;
    termios modes_{};    ///< as last passed on
    std::string typed_;  ///< the keys last passed on, until their echo has come
    bool had_keys_ = false;
    bool shows_prompt_ = false;
};

}  // namespace hanoi
