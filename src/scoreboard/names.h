#pragma once

#include <set>
#include <string>
#include <string_view>

#include "config/option.h"
#include "config/parse.h"
#include "language/language.h"
#include "scoreboard/scoreboard.h"

namespace hanoi {

/// In Unicode code points.
inline constexpr std::size_t longest_name = 24;

/// Throws BadValue unless it is 1 to 24 printable characters.
std::string parse_player_name(std::string_view text);

/// The names that a public board takes: up to three letters, unless they are on a list.
class InitialsRule {
public:
    static constexpr std::size_t most_letters = 3;

    /// The bytes of the list: words apart by spaces, commas or lines, and `#` before a comment.
    explicit InitialsRule(std::string_view list);
    InitialsRule() = default;

    /// Its letters from A to Z, as capitals.
    static std::string letters_of(std::string_view text);

    bool allows(std::string_view initials) const {
        return !blocked_.contains(letters_of(initials));
    }

private:
    std::set<std::string> blocked_;
};

/// The player's name, or a word for one who gave none.
std::string shown_name(const Language& language, const Score& score);

namespace option {

inline constexpr Option<std::string> name{{.name = "name",
                                           .value_name = "NAME",
                                           .help = "store a win under this name, without asking",
                                           .form = ValueForm::words},
                                          parse_player_name};

}  // namespace option

}  // namespace hanoi
