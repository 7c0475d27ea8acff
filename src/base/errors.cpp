#include "base/errors.h"

#include <format>
#include <iostream>
#include <new>

#include "base/strings.h"

namespace hanoi {

void refuse(std::string_view text, std::string_view accepted, std::string_view reason) {
    if (trimmed(text).empty()) throw BadValue(std::format("{}, but has no value", accepted));
    throw BadValue(std::format("{}, not {}{}{}", accepted, in_quotes(text),
                               reason.empty() ? "" : ": ", reason),
                   reason);
}

void log_to_stderr(const std::string& line) {
    // In one piece, so that two threads' lines cannot mix.
    std::cerr << "hanoi: " + line + "\n";
}

std::string describe(const std::exception& error) {
    return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? "out of memory" : error.what();
}

}  // namespace hanoi
