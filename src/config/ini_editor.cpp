#include <algorithm>
#include <vector>

#include "base/strings.h"
#include "base/unicode.h"
#include "config/ini.h"

namespace hanoi {
namespace {

/// Each with its line end.
std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::string_view before = text;
        take_line(text);
        lines.emplace_back(before.substr(0, before.size() - text.size()));
    }
    return lines;
}

/// A comment after quotes needs no spaces around its sign, but after a bare value it does.
std::string comment_after_bare_value(const IniLine& line) {
    const std::string_view comment = trimmed(line.comment);
    if (!line.is_quoted || comment.empty()) return line.comment;
    return std::string{' ', comment.front(), ' '}.append(trimmed(comment.substr(1)));
}

/// Where a new key of the section goes; none if the file lacks the section.
std::optional<std::size_t> end_of_section(const std::vector<IniLine>& parsed,
                                          const std::vector<std::string>& lines,
                                          const std::string& section) {
    std::optional<std::size_t> end;
    for (const IniLine& line : parsed) {
        if (line.section == section) end = line.index + 1;
    }
    if (end || !section.empty()) return end;
    // Above the first section, and above the comments that belong to it.
    std::size_t first = parsed.empty() ? lines.size() : parsed.front().index;
    while (!parsed.empty() && first > 0 && !trimmed(lines[first - 1]).empty()) --first;
    return first;
}

}  // namespace

std::string with_key(std::string_view bytes, const std::string& section, const std::string& key,
                     const std::optional<std::string>& value) {
    Findings left_as_they_are;
    const std::vector<IniLine> parsed = parse_ini(bytes, "the configuration", left_as_they_are);
    std::string text = to_utf8(bytes);
    if (text.ends_with('\x1a')) text.pop_back();
    const std::string line_end = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    if (!text.empty() && !text.ends_with('\n') && !text.ends_with('\r')) text += line_end;
    std::vector<std::string> lines = lines_of(text);

    const IniLine* last = nullptr;
    for (const IniLine& line : parsed) {
        if (line.section != section || line.key != key) continue;
        last = &line;
        if (!value)
            lines[line.index] =
                line.comment.empty() ? "" : std::string{trimmed(line.comment)} + line_end;
    }
    if (value && last != nullptr) {
        std::string& line = lines[last->index];
        line = line.substr(0, line.find('=')) + "= " + *value + comment_after_bare_value(*last) +
               line_end;
    } else if (value) {
        const std::string line = key + " = " + *value + line_end;
        if (const auto end = end_of_section(parsed, lines, section)) {
            lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(*end), line);
        } else {
            lines.push_back((lines.empty() ? "" : line_end) + "[" + section + "]" + line_end +
                            line);
        }
    }
    text.clear();
    for (const std::string& line : lines) text += line;
    return text;
}

}  // namespace hanoi
