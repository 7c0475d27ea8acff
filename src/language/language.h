#pragma once

#include <format>
#include <functional>
#include <string>
#include <string_view>

#include "base/strings.h"
#include "calendar/instant.h"

namespace hanoi {

/// The one way from English source text to the words on screen.
class Language {
public:
    /// Translates the form of a message that suits `count`. A message with one form has no
    /// `plural`.
    using Catalogue = std::function<std::string(std::string_view singular, std::string_view plural,
                                                Int128 count)>;

    /// English, which needs no catalogue.
    Language() = default;
    explicit Language(Catalogue catalogue);

    /// Translates a message, then fills in its `{}` places.
    template <typename... Args>
    std::string tr(std::string_view message, const Args&... args) const {
        return say(message, {}, 1, std::make_format_args(args...));
    }

    /// The same for a message with a plural. The count, in groups of digits, is the first argument.
    template <typename... Args>
    std::string trn(std::string_view singular, std::string_view plural, Int128 count,
                    const Args&... args) const {
        const std::string digits = number(count);
        return say(singular, plural, count, std::make_format_args(digits, args...));
    }

    /// `4,294,967,295`. The number is not negative.
    std::string number(Int128 value) const;

    /// `4 disks` and `15 moves`.
    std::string disks(int count) const;
    std::string moves(Int128 count) const;

    /// What its speakers call it.
    std::string name() const;

private:
    std::string say(std::string_view singular, std::string_view plural, Int128 count,
                    std::format_args args) const;

    Catalogue catalogue_;
    std::string digit_separator_ = ",";
};

}  // namespace hanoi
