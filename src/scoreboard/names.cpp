#include "scoreboard/names.h"

#include "base/errors.h"
#include "base/strings.h"
#include "base/unicode.h"

namespace hanoi {

std::string parse_player_name(std::string_view text) {
    const std::string_view name = trimmed(text);
    if (name.empty() || printable(name) != name || decode_utf8(name).size() > longest_name) {
        refuse(text, "1 to 24 printable characters, in UTF-8");
    }
    return std::string{name};
}

InitialsRule::InitialsRule(std::string_view list) {
    for (const std::string& line : split(to_utf8(list), "\r\n")) {
        for (const std::string& word : split(line.substr(0, line.find('#')), " \t,;\u00a0")) {
            if (std::string letters = letters_of(word); !letters.empty())
                blocked_.insert(std::move(letters));
        }
    }
}

std::string InitialsRule::letters_of(std::string_view text) {
    std::string letters;
    for (const char letter : lowered(text)) {
        if (letter >= 'a' && letter <= 'z') letters += static_cast<char>(letter - 'a' + 'A');
    }
    return letters;
}

bool is_same_player(const Score& one, const Score& other) {
    return lowered(one.name) == lowered(other.name);
}

std::string shown_name(const Language& language, const Score& score) {
    return score.name.empty() ? language.tr("(no name)") : printable(score.name);
}

}  // namespace hanoi
