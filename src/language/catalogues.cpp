#include "language/catalogues.h"

#include <algorithm>
#include <array>
#include <boost/locale/gnu_gettext.hpp>

#include "base/errors.h"
#include "base/files.h"
#include "base/strings.h"

namespace hanoi {
namespace {

constexpr const char* english_code = "en";

constexpr std::array<std::pair<std::string_view, std::string_view>, 5> language_names{
    {{"en", "english,eng"},
     {"de", "german,deutsch,deu,ger"},
     {"es", "spanish,español,espanol,spa"},
     {"fr", "french,français,francais,fra,fre"},
     {"vi", "vietnamese,tiếng việt,tieng viet,vie"}}};

std::string plain_code(std::string_view locale) {
    std::string code = lowered(trimmed(locale.substr(0, locale.find_first_of(".@"))));
    for (const auto& [usual, names] : language_names) {
        if (std::ranges::count(split(names, ","), code) > 0) return std::string{usual};
    }
    std::ranges::replace(code, '-', '_');
    return code;
}

/// Plural rules take an int, and look only at the last digits of a large number.
int count_for_rules(Int128 count) {
    constexpr int million = 1'000'000;
    return static_cast<int>(count < million ? count : count % million + million);
}

}  // namespace

Catalogues::Catalogues(const std::vector<std::filesystem::path>& folders) {
    for (const auto& folder : folders) {
        std::error_code absent;
        for (const auto& entry : std::filesystem::directory_iterator{folder, absent}) {
            if (entry.path().extension() == ".mo")
                files_[plain_code(entry.path().stem().string())] = entry.path();
        }
    }
}

std::vector<std::string> Catalogues::codes() const {
    std::vector<std::string> codes{english_code};
    for (const auto& [code, file] : files_) {
        if (code != english_code) codes.push_back(code);
    }
    return codes;
}

std::optional<std::string> Catalogues::match(std::string_view locale) const {
    const std::string whole = plain_code(locale);
    for (const std::string& code : {whole, whole.substr(0, whole.find('_'))}) {
        if (code == english_code || files_.contains(code)) return code;
    }
    return std::nullopt;
}

Language Catalogues::load(const std::string& code) const {
    const auto file = files_.find(code);
    if (file == files_.end()) return {};
    const std::string bytes = read_small_file(file->second);

    namespace gettext = boost::locale::gnu_gettext;
    using Messages = boost::locale::message_format<char>;
    gettext::messages_info info;
    info.language = code;
    info.encoding = "UTF-8";
    info.domains = {gettext::messages_info::domain{"hanoi"}};
    info.paths = {""};
    info.callback = [&](const std::string&, const std::string&) {
        return std::vector<char>{bytes.begin(), bytes.end()};
    };
    try {
        if (bytes.empty()) throw std::runtime_error("it is empty");
        // The locale only owns the facet.
        const std::locale owner{std::locale::classic(), gettext::create_messages_facet<char>(info)};
        return Language{[owner, &messages = std::use_facet<Messages>(owner)](
                            std::string_view singular, std::string_view plural,
                            Int128 count) -> std::string {
            const std::string id{singular};
            try {
                const char* const found =
                    plural.empty() ? messages.get(0, nullptr, id.c_str())
                                   : messages.get(0, nullptr, id.c_str(), count_for_rules(count));
                return found == nullptr ? "" : found;
            } catch (const std::runtime_error&) {
                return "";  // the file is cut short
            }
        }};
    } catch (const std::runtime_error& error) {
        throw BadInput(std::format("{}: not a catalogue made by msgfmt: {}", file->second.string(),
                                   error.what()));
    }
}

}  // namespace hanoi
