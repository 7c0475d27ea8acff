#include <algorithm>
#include <filesystem>

#include "base/strings.h"
#include "config/ini.h"

namespace hanoi {
namespace {

/// `comment` begins with the white space before its sign.
bool looks_like_more(const AnyOption& option, const std::string& value, std::string_view comment) {
    const bool is_set_apart = comment.find_first_of("#;") > 1 || comment.starts_with('\t');
    const bool has_semicolon = trimmed(comment).starts_with(';');
    const std::string_view rest = trimmed(trimmed(comment).substr(1));
    if (rest.empty()) return option.form == ValueForm::words && !is_set_apart && !has_semicolon;

    switch (option.form) {
        case ValueForm::list: return option.accepts(value + "; " + std::string{rest});
        // The shell would take a `#` for a comment too, except inside quotes.
        case ValueForm::command:
            return (has_semicolon && !is_set_apart) || std::ranges::count(value, '"') % 2 == 1 ||
                   std::ranges::count(value, '\'') % 2 == 1;
        case ValueForm::words: {
            const bool is_remark = rest[0] >= 'a' && rest[0] <= 'z' && split(rest, " ").size() > 2;
            return (rest[0] >= '0' && rest[0] <= '9') || (!is_set_apart && !is_remark);
        }
        case ValueForm::single: break;
    }
    const std::filesystem::path path{rest};
    return option.path != PathUse::never && !is_set_apart && !rest.ends_with('.') &&
           (path.has_extension() || path.has_parent_path());
}

}  // namespace

void warn_if_cut_short(const IniLine& line, const AnyOption& option, Findings& findings) {
    if (line.is_quoted || line.comment.empty() ||
        !looks_like_more(option, line.value, line.comment))
        return;
    findings.add_warning(line.place + ": " + line.key + " is only " + in_quotes(line.value) +
                         ", since " + in_quotes(trimmed(line.comment)) +
                         " is a comment; if it belongs to the value, put the whole in quotes");
}

}  // namespace hanoi
