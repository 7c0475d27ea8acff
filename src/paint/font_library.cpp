#include "paint/font_library.h"

#include <stdexcept>

namespace hanoi {

FontLibrary::FontLibrary() {
    own_font(Face::regular);
}

Typeface* FontLibrary::open(const std::optional<FontFile>& file) {
    if (!file) return nullptr;
    const auto [entry, is_new] = files_.try_emplace(*file);
    if (is_new) entry->second = FontFinder::open(*file);
    return entry->second.get();
}

Typeface* FontLibrary::own_font(Face face) {
    Typeface*& font = own_fonts_[face];
    if (font == nullptr) font = open(finder_.find(face));
    if (font == nullptr) {
        throw std::runtime_error("no usable font is installed; install one, such as fonts-inter");
    }
    return font;
}

Typeface* FontLibrary::fallback(std::optional<Face> face, char32_t letter) {
    constexpr std::size_t most_remembered = 4096;
    if (fallbacks_.size() > most_remembered) fallbacks_.clear();
    const auto [entry, is_new] = fallbacks_.try_emplace({face, letter});
    if (is_new)
        entry->second = open(face ? finder_.find(*face, letter) : finder_.find_emoji(letter));
    return entry->second;
}

Typeface* FontLibrary::font_for(Face face, char32_t letter) {
    Typeface* const own = own_font(face);
    Typeface* const other = own->has(letter) ? nullptr : fallback(face, letter);
    return other == nullptr ? own : other;
}

Typeface* FontLibrary::emoji_font_for(Face face, char32_t letter) {
    Typeface* const font = fallback(std::nullopt, letter);
    return font != nullptr && font->has_colour() ? font : font_for(face, letter);
}

}  // namespace hanoi
