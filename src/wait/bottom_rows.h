#pragma once

#include <optional>
#include <string>
#include <vector>

#include "os/foreground.h"

namespace hanoi {

/// Keeps a terminal's last rows for itself, with a scrolling region above them for a command's
/// output; ncurses would take the whole terminal. Its functions return VT100 sequences, which leave
/// the cursor and the colours as they were.
class BottomRows {
public:
    /// Sends only the rows that changed. On a terminal with too few, it keeps none.
    std::string show(TerminalSize size, const std::vector<std::string>& rows);
    /// Empty if it holds none.
    std::string give_back();

private:
    std::optional<TerminalSize> size_;
    std::vector<std::string> shown_;
};

/// Goes to the start of a new line, unless the cursor is at one.
std::string fresh_line(TerminalSize size);

/// Makes an empty line where the cursor is, and keeps all that is on that line and below it.
std::string inserted_line();

}  // namespace hanoi
