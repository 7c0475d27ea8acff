#pragma once

#include <map>
#include <memory>

#include "paint/font_finder.h"

namespace hanoi {

/// The open font files. SDL2_ttf has no fallback of its own, so this chooses a font per letter.
class FontLibrary {
public:
    /// Throws if the system has no font at all.
    FontLibrary();

    /// The face's own font if it has the letter or no other has; else one that has it.
    Typeface* font_for(Face face, char32_t letter);

    /// A colour font that has the letter, or else the same as font_for().
    Typeface* emoji_font_for(Face face, char32_t letter);

private:
    Typeface* open(const std::optional<FontFile>& file);
    Typeface* own_font(Face face);
    Typeface* fallback(std::optional<Face> face, char32_t letter);

    FontFinder finder_;
    std::map<FontFile, std::unique_ptr<Typeface>> files_;
    std::map<Face, Typeface*> own_fonts_;
    /// With no face for an emoji. Null where no font has the letter.
    std::map<std::pair<std::optional<Face>, char32_t>, Typeface*> fallbacks_;
};

}  // namespace hanoi
