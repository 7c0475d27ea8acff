#pragma once

#include <span>
#include <string>
#include <vector>

namespace hanoi {

/// For as long as it lives, the standard streams carry UTF-8 as it is.
class Console {
public:
    Console();
    ~Console();  // NOLINT(performance-trivially-destructible): it is not, on Windows
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

private:
    [[maybe_unused]] unsigned earlier_code_page_ = 0;
};

/// In UTF-8, without the program's name. hanoi.scr is a copy of hanoiw.exe: under that name the
/// program turns the arguments that Windows gives a screensaver into its own options.
std::vector<std::string> program_arguments(std::span<char*> of_main);

/// Whether the last write failed because nobody reads the pipe any more.
bool has_reader_gone();

/// On Windows a program that is started by a click has nowhere to print.
void show_if_no_console(const std::string& failure);

}  // namespace hanoi
