#include <boost/algorithm/string/join.hpp>

#include "base/errors.h"
#include "base/strings.h"
#include "os/windows/win32.h"

namespace hanoi {
namespace {

/// Backslashes are special only before a quotation mark.
std::string quoted_word(const std::string& word) {
    if (!word.empty() && word.find_first_of(" \t\n\v\"") == std::string::npos) return word;
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        if (letter == '"') text.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        text += letter;
    }
    return text.append(backslashes, '\\') + '"';
}

}  // namespace

std::string command_text(const CommandLine& command) {
    // cmd.exe has rules of its own: with /s it strips the outer marks, and leaves the rest alone.
    const bool is_for_shell = command == shell_command(command.back());
    CommandLine words;
    for (const std::string& word : command) words.push_back(quoted_word(word));
    if (is_for_shell) words.back() = '"' + command.back() + '"';
    return boost::join(words, " ");
}

CommandLine saver_options(const CommandLine& arguments) {
    const std::string text = lowered(boost::join(arguments, " "));
    if (text.empty()) return {"settings"};
    if (text.size() >= 2 && (text[0] == '/' || text[0] == '-')) {
        const std::string window{trimmed(text.substr(text.size() > 2 && text[2] == ':' ? 3 : 2))};
        const bool is_number = window.find_first_not_of("0123456789") == std::string::npos;
        if (text[1] == 's' && window.empty()) return {"--for-idle"};
        if (text[1] == 'c' && is_number) return {"settings"};
        if (text[1] == 'p' && is_number && !window.empty()) return {"--window-id", window};
    }
    throw BadInput("hanoi.scr takes /s, /c or /p WINDOW, not " +
                   in_quotes(boost::join(arguments, " ")) +
                   "; hanoi.exe has the other modes and options");
}

}  // namespace hanoi
