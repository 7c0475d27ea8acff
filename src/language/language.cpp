#include "language/language.h"

namespace hanoi {

Language::Language(Catalogue catalogue) : catalogue_(std::move(catalogue)) {
    // TRANSLATORS: a thousand, as you write it. All numbers get what stands between 1 and 000.
    const std::string thousand = tr("1,000");
    if (thousand.starts_with('1') && thousand.ends_with("000"))
        digit_separator_ = thousand.substr(1, thousand.size() - 4);
}

std::string Language::number(Int128 value) const {
    std::string digits = std::format("{}", value);
    for (std::size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, digit_separator_);
    }
    return digits;
}

std::string Language::name() const {
    // TRANSLATORS: the name of your own language, in that language.
    return tr("English");
}

std::string Language::say(std::string_view singular, std::string_view plural, Int128 count,
                          std::format_args args) const {
    const std::string_view english = count == 1 ? singular : plural;
    // People edit catalogues and lesson texts, and a stray brace must not stop the show.
    for (const std::string& form :
         {catalogue_ ? catalogue_(singular, plural, count) : "", std::string{english}}) {
        try {
            if (!form.empty()) return std::vformat(form, args);
        } catch (const std::format_error&) {
            continue;
        }
    }
    return std::string{english};
}

std::string Language::disks(int count) const {
    return trn("{} disk", "{} disks", count);
}

std::string Language::moves(Int128 count) const {
    return trn("{} move", "{} moves", count);
}

}  // namespace hanoi
