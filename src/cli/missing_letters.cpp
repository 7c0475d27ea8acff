#include "cli/missing_letters.h"

#include <format>
#include <set>

#include "base/strings.h"
#include "base/unicode.h"
#include "paint/script.h"

namespace hanoi {

void MissingLetters::warn_of(std::string_view text, const std::string& subject,
                             Findings& findings) {
    std::u32string missing;
    std::set<char32_t> tried;
    for (const char32_t letter : decode_utf8(printable(text))) {
        if (letter < 0x80 || is_invisible(letter) || !tried.insert(letter).second) continue;
        if (!fonts_) fonts_.emplace();
        if (!fonts_->find(Face::regular, letter)) missing += letter;
    }
    if (missing.empty()) return;
    findings.add_warning(std::format(
        "{} has characters that no installed font has, {} (the first is U+{:04X}); install "
        "one, such as fonts-noto-core, fonts-noto-cjk or fonts-noto-color-emoji",
        subject, in_quotes(encode_utf8(missing)), std::uint32_t{missing.front()}));
}

void MissingLetters::warn_of(const Settings& settings, const OptionList& options,
                             Findings& findings) {
    for (const AnyOption* const option : options) {
        const Assignment* const assignment = settings.find(*option);
        if (assignment != nullptr && option->form == ValueForm::words)
            warn_of(assignment->text, assignment->subject, findings);
    }
}

}  // namespace hanoi
