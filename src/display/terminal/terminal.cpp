#include "display/terminal/terminal.h"

#include <langinfo.h>
#include <poll.h>
#include <unistd.h>

#include <clocale>

#include "base/strings.h"
#include "os/user.h"

#define NCURSES_NOMACROS
#include <curses.h>

namespace hanoi {
namespace {

constexpr int escape = 27;

// A guess at what ncurses sends besides the letters.
constexpr int bytes_to_move = 8;
constexpr std::int64_t bytes_a_second = 4000;
constexpr Rect usual_terminal{0, 0, 80, 24};

/// Keys come from the terminal even if standard input is a pipe.
FILE* open_keyboard() {
    if (isatty(STDOUT_FILENO) == 0)
        throw std::runtime_error("--terminal needs a terminal, and standard output is none");
    if (isatty(STDIN_FILENO) != 0) return fdopen(dup(STDIN_FILENO), "r");
    return std::fopen("/dev/tty", "re");
}

bool is_locale_utf8() {
    return std::setlocale(LC_CTYPE, "") != nullptr &&
           std::string_view{nl_langinfo(CODESET)} == "UTF-8";
}

int bytes_for(const Cell& cell, const Cell* sent_before, int colours) {
    const int letter = cell.letters.front() < 0x80 ? 1 : 3;
    const int bytes_to_colour = colours > 256 ? 40 : colours > 0 ? 22 : 4;
    if (sent_before == nullptr) return letter + bytes_to_move + bytes_to_colour;
    const bool same = cell.ink == sent_before->ink && cell.ground == sent_before->ground;
    return letter + (same ? 0 : bytes_to_colour);
}

}  // namespace

void Terminal::Ender::operator()(screen* curses) const {
    // Or the rest of a key's sequence would reach the shell.
    flushinp();
    endwin();
    delscreen(curses);
}

Terminal::Terminal() : keyboard_(open_keyboard(), std::fclose) {
    if (!keyboard_) throw std::runtime_error("--terminal needs a terminal to read keys from");
    const std::string kind = environment_variable("TERM");
    has_blocks_ = is_locale_utf8() && !kind.starts_with("linux");
    // Like all that the program prints, words are in UTF-8 whatever the locale.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    curses_.reset(newterm(nullptr, stdout, keyboard_.get()));
    // A kind that this machine does not know yet, as often over SSH, understands xterm's codes.
    for (const char* const known : {"xterm-256color", "xterm"}) {
        if (!curses_ && !kind.empty()) curses_.reset(newterm(known, stdout, keyboard_.get()));
    }
    if (!curses_ || tigetstr("cup") == nullptr)
        throw std::runtime_error("cannot draw in a terminal of the kind " + in_quotes(kind) +
                                 "; set TERM to its real kind, such as xterm");
    cbreak();
    noecho();
    nodelay(stdscr, true);
    leaveok(stdscr, true);
    typeahead(-1);
    curs_set(0);
    if (environment_variable("NO_COLOR").empty() && has_colors() && start_color() == OK)
        colours_ = COLORS;
}

GridSpace Terminal::space() const {
    return {{COLS, LINES}, has_blocks_};
}

void Terminal::put(Offset at, const Cell& cell, Colour background) const {
    const CellColours colours = cell_colours(cell, background, colours_);
    int pair = colours_ > 0 ? std::max(0, alloc_pair(colours.ink, colours.ground)) : 0;
    std::array<wchar_t, std::tuple_size_v<decltype(cell.letters)> + 1> letters{};
    std::ranges::transform(cell.letters, letters.begin(),
                           [](char32_t letter) { return static_cast<wchar_t>(letter); });
    cchar_t character{};
    setcchar(&character, letters.data(),
             (colours.is_reversed ? A_REVERSE : 0) | (colours.is_bright ? A_BOLD : 0), 0, &pair);
    mvwadd_wch(stdscr, at.y, at.x, &character);
}

Duration Terminal::show(Grid grid) {
    const bool is_new = grid.size() != shown_.size();
    if (is_new) clearok(stdscr, true);
    std::int64_t bytes = 0;
    for (int y = 0; y < grid.size().height; ++y) {
        const auto row = grid.row(y);
        if (!is_new && std::ranges::equal(row, shown_.row(y))) continue;
        const Cell* sent = nullptr;
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (!is_new && row[x] == shown_.row(y)[x]) {
                sent = nullptr;
            } else if (!row[x].is_right_half()) {
                put({static_cast<int>(x), y}, row[x], grid.background());
                // Blanks in a row are erased in one go.
                if (sent == nullptr || !row[x].is_blank() || row[x] != *sent)
                    bytes += bytes_for(row[x], sent, colours_);
                sent = &row[x];
            }
        }
    }
    wrefresh(stdscr);
    shown_ = std::move(grid);
    // A larger terminal may send more in proportion.
    const std::int64_t cells = std::max(Rect::of(shown_.size()).area(), usual_terminal.area());
    return Duration{std::chrono::seconds{bytes * usual_terminal.area()}} / (bytes_a_second * cells);
}

Terminal::News Terminal::read_keys() {
    const int key = wgetch(stdscr);
    if (key == ERR) return News::none;
    if (key == KEY_RESIZE) {
        shown_ = {};
        return News::resized;
    }
    // An arrow key too begins with Escape.
    const bool is_alone = wgetch(stdscr) == ERR;
    flushinp();
    return key == 'q' || key == 'Q' || (key == escape && is_alone) ? News::escape_key
                                                                   : News::other_key;
}

Terminal::News Terminal::wait(Duration time) {
    std::array<pollfd, 2> watched{
        {{signals_.descriptor(), POLLIN, 0}, {fileno(keyboard_.get()), POLLIN, 0}}};
    const auto timeout = std::chrono::ceil<std::chrono::milliseconds>(std::max(time, Duration{}));
    const int ready = poll(watched.data(), watched.size(), static_cast<int>(timeout.count()));
    if (ready > 0 && (watched[0].revents != 0 || (watched[1].revents & ~POLLIN) != 0))
        return News::ended;
    return read_keys();
}

}  // namespace hanoi
