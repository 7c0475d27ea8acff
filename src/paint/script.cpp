#include "paint/script.h"

#include <hb.h>

#include <algorithm>

#include "frame/font.h"

namespace hanoi {
namespace {

constexpr char32_t joiner = U'\u200d';
constexpr char32_t as_emoji = U'\ufe0f';
constexpr char32_t keycap = U'\u20e3';

/// Empty for spaces, digits, punctuation and accents.
std::string script_of(char32_t letter) {
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), letter);
    if (script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED) return "";
    std::string tag(4, ' ');
    hb_tag_to_string(hb_script_to_iso15924_tag(script), tag.data());
    return tag;
}

}  // namespace

std::vector<Piece> cut_into_pieces(std::u32string_view line,
                                   const std::function<bool(std::size_t)>& must_cut) {
    const std::vector<BidiPlace> places = bidi_places(line);
    std::vector<Piece> pieces;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const std::string script = script_of(line[i]);
        if (i == 0 || places[i].level != places[i - 1].level || must_cut(i) ||
            (!script.empty() && !pieces.back().script.empty() && script != pieces.back().script))
            pieces.push_back({.start = i, .leftwards = places[i].level % 2 == 1});
        Piece& piece = pieces.back();
        piece.letters = line.substr(piece.start, i + 1 - piece.start);
        if (!script.empty()) piece.script = script;
    }
    std::ranges::sort(pieces, {},
                      [&](const Piece& piece) { return places[piece.start].from_left; });
    return pieces;
}

bool is_invisible(char32_t letter) {
    const auto within = [letter](char32_t first, char32_t last) {
        return letter >= first && letter <= last;
    };
    return within(0x200b, 0x200f) || within(0x2060, 0x2069) || within(0xfe00, 0xfe0f) ||
           within(0xe0000, 0xe01ef);
}

bool begins_with_emoji(std::u32string_view text) {
    return (text.front() >= 0x1f000 && text.front() <= 0x1faff) || text.find(as_emoji) == 1;
}

bool continues_emoji(char32_t before, char32_t letter) {
    const bool is_skin_tone = letter >= 0x1f3fb && letter <= 0x1f3ff;
    return before == joiner || letter == keycap || is_skin_tone;
}

}  // namespace hanoi
