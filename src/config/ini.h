#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "config/findings.h"
#include "config/option.h"

namespace hanoi {

/// A `key = value` line, or a `[section]` line, which has no key.
struct IniLine {
    std::string section;  ///< in lower case; empty at the top of the file
    std::string key;      ///< in lower case, with `-` for `_` and for spaces
    std::string value;
    std::string comment;  ///< after the value, with the white space before it
    std::string place;    ///< `FILE:LINE`, for messages
    bool is_quoted = false;
    std::size_t index = 0;  ///< among all lines of the file
};

/// Removes the first line from `text` and returns it. A line ends in LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

// Both leave out a line that is faulty, and throw BadInput if the whole file is.
// docs/configuration.md describes the syntax.
std::vector<IniLine> parse_ini(std::string_view bytes, const std::string& file_name,
                               Findings& findings);
std::vector<IniLine> read_ini(const std::filesystem::path& file, Findings& findings);

/// Runs a parser of the line's value, and adds the file, line and key to its complaint.
template <typename Parse>
void with_place(const IniLine& line, Parse parse) {
    try {
        parse();
    } catch (const BadValue& accepted) {
        throw BadInput(line.place + ": " + line.key + " takes " + accepted.what());
    }
}

/// The text of a configuration file with one key set, or removed if there is no value. All else
/// stays, comments and line ends too; the result is in UTF-8. An empty section is the top.
/// Throws BadInput if the bytes are no text.
std::string with_key(std::string_view bytes, const std::string& section, const std::string& key,
                     const std::optional<std::string>& value);

/// Warns if what the line has after its comment sign looks like more of the value.
void warn_if_cut_short(const IniLine& line, const AnyOption& option, Findings& findings);

}  // namespace hanoi
