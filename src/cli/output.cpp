#include "cli/output.h"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "os/console.h"

namespace hanoi {

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() &&
        std::fflush(stdout) == 0) {
        return;
    }
    if (has_reader_gone()) throw ReaderGone{};
    throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
}

Format read_format(const Settings& settings) {
    Format format = Format::text;
    for (const Assignment& each : settings.assignments()) {
        if (each.name != option::json.name && each.name != option::csv.name) continue;
        const Format named = each.name == option::json.name ? Format::json : Format::csv;
        if (parse_yes_no(each.text)) {
            format = named;
        } else if (format == named) {
            format = Format::text;
        }
    }
    return format;
}

}  // namespace hanoi
