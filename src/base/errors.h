#pragma once

#include <exception>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace hanoi {

/// Something that a person typed cannot be used. The message says where, why and what would do.
class BadInput : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A value that a parser refuses. The message completes "NAME takes ...", since only the caller
/// knows the name of the option or key.
class BadValue : public std::runtime_error {
public:
    explicit BadValue(const std::string& message, std::string_view why = {})
        : std::runtime_error(message), reason(why) {}

    std::string reason;  ///< the end of the message, for a parser that calls another
};

/// Throws "`accepted`, not 'text'", with the reason after it if there is one.
[[noreturn]] void refuse(std::string_view text, std::string_view accepted,
                         std::string_view reason = {});

/// Takes one line about something that went wrong while the program goes on. Any thread may call
/// it.
using Log = std::function<void(const std::string&)>;

void log_to_stderr(const std::string& line);

/// The exception's message, or "out of memory" for std::bad_alloc, which only names its type.
std::string describe(const std::exception& error);

}  // namespace hanoi
