#include "base/unicode.h"
#include "frame/font.h"
#include "ui/ui_context.h"

namespace hanoi {
namespace {

/// Chinese and Japanese, or Thai and Lao without their marks and trailing vowels.
bool may_begin_line(char32_t letter) {
    constexpr std::u32string_view small_kana =
        U"ぁぃぅぇぉっゃゅょァィゥェォッャュョー・\u3099\u309a";
    if (small_kana.find(letter) != std::u32string_view::npos) return false;
    return (letter >= 0x3041 && letter <= 0x9fff) || (letter >= 0xe40 && letter <= 0xe44) ||
           (letter >= 0xec0 && letter <= 0xec4);
}

/// Each with the space before it, if it has one.
std::vector<std::string> words_of(std::u32string_view letters) {
    std::vector<std::string> words;
    char32_t before = U' ';
    for (const char32_t& letter : letters) {
        if (letter != U' ') {
            // A difference such as 2ⁿ − 1 stays on one line.
            const bool is_joined =
                !words.empty() && (letter == U'−' || words.back().ends_with(" −"));
            if (before == U' ' && is_joined) {
                words.back() += ' ';
            } else if (before == U' ' || may_begin_line(letter)) {
                words.emplace_back(before == U' ' ? " " : "");
            }
            words.back() += encode_utf8({&letter, 1});
        }
        before = letter;
    }
    return words;
}

}  // namespace

std::vector<std::string> break_lines(TextMeasure& measure, std::string_view paragraph,
                                     const Font& font, int width) {
    const std::u32string letters = decode_utf8(paragraph);
    // A line is set by itself, and may begin with a word of the other direction.
    const std::string direction_mark = reads_leftwards(letters) ? "\u200f" : "";
    std::vector<std::string> lines;
    for (const std::string& word : words_of(letters)) {
        if (!lines.empty() && measure.width(lines.back() + word, font) <= width) {
            lines.back() += word;
        } else {
            lines.push_back((lines.empty() ? "" : direction_mark) +
                            word.substr(word.starts_with(' ') ? 1 : 0));
        }
    }
    return lines;
}

}  // namespace hanoi
