#include "paint/typesetter.h"

#include <algorithm>
#include <utility>

#include "base/unicode.h"

namespace hanoi {
namespace {

constexpr std::size_t cache_limit = std::size_t{1} << 20;
constexpr std::size_t bytes_per_entry = 128;

bool is_digit(char32_t letter) {
    return letter >= U'0' && letter <= U'9';
}

bool is_tabular(std::u32string_view letters, std::size_t at, Spacing spacing) {
    if (!is_digit(letters[at])) return false;
    if (spacing != Spacing::sentence) return spacing == Spacing::tabular;
    constexpr std::u32string_view of_a_time = U"0123456789:";
    const std::size_t start = letters.find_last_not_of(of_a_time, at) + 1;
    const std::u32string_view figure =
        letters.substr(start, letters.find_first_not_of(of_a_time, at) - start);
    return figure.find(U':') < figure.size() - 1;
}

}  // namespace

std::vector<Typeface*> Typesetter::fonts_for(std::u32string_view letters, Face face) {
    std::vector<Typeface*> fonts;
    for (std::size_t i = 0; i < letters.size(); ++i) {
        const char32_t letter = letters[i];
        if (i > 0 && (is_invisible(letter) ||
                      (fonts.back()->has_colour() && continues_emoji(letters[i - 1], letter)))) {
            fonts.push_back(fonts.back());
        } else if (begins_with_emoji(letters.substr(i, 2))) {
            fonts.push_back(library_.emoji_font_for(face, letter));
        } else {
            fonts.push_back(library_.font_for(face, letter));
        }
    }
    return fonts;
}

Typesetter::Runs::iterator Typesetter::run(Typeface* file, int size, const Piece& piece) {
    const auto [entry, is_new] = runs_.try_emplace(
        {file, {size, encode_utf8(piece.letters), piece.script, piece.leftwards}});
    if (is_new) {
        const Run& letters = entry->first.second;
        entry->second = {file->measure(letters)};
        cached_bytes_ += bytes_per_entry + letters.text.size();
    }
    return entry;
}

Typesetter::Line Typesetter::set(std::string_view text, const Font& font) {
    if (cached_bytes_ > cache_limit) {
        runs_.clear();
        cached_bytes_ = 0;
    }
    std::u32string letters = decode_utf8(text);
    std::ranges::replace_if(letters, is_control, U' ');

    const std::vector<Typeface*> files = fonts_for(letters, font.face);
    const std::vector<Piece> pieces = cut_into_pieces(letters, [&](std::size_t i) {
        return files[i] != files[i - 1] || font.spacing == Spacing::wide ||
               font.spacing == Spacing::grid || is_tabular(letters, i, font.spacing) ||
               is_tabular(letters, i - 1, font.spacing);
    });

    Line line;
    for (const Piece& piece : pieces) {
        const char32_t first = piece.letters.front();
        Typeface* const file = files[piece.start];
        const auto entry = run(file, font.size, piece);
        int cell = entry->second.width;
        if (font.spacing == Spacing::grid) {
            cell = grid_cell_width(font.size);
        } else if (is_tabular(letters, piece.start, font.spacing)) {
            cell = run(file, font.size, {.letters = U"0"})->second.width;
        }
        if (piece.letters.size() > 1 || first != U' ') {
            line.runs.emplace_back(entry, line.width + (cell - entry->second.width) / 2);
        }
        line.width += cell;
        // Beside digits that stand so far apart, a plain space looks too narrow.
        if (font.spacing == Spacing::tabular && piece.letters.back() == U' ')
            line.width += font.size / 12;
        if (font.spacing == Spacing::wide && &piece != &pieces.back()) line.width += font.size / 6;
    }
    return line;
}

int Typesetter::width(std::string_view text, const Font& font) {
    return set(text, font).width;
}

void Typesetter::draw(cairo_t* context, std::string_view text, const Font& font, Offset at) {
    const Line line = set(text, font);
    for (const auto& [entry, left] : line.runs) {
        SetRun& piece = entry->second;
        if (!piece.picture) {
            piece.picture = entry->first.first->render(entry->first.second);
            cached_bytes_ += bytes_of(piece.picture.get());
        }
        if (cairo_surface_get_content(piece.picture.get()) != CAIRO_CONTENT_ALPHA) {
            const SavedState saved{context};
            cairo_set_source_surface(context, piece.picture.get(), at.x + left,
                                     at.y - piece.ascent);
            cairo_paint(context);
        } else {
            cairo_mask_surface(context, piece.picture.get(), at.x + left, at.y - piece.ascent);
        }
    }
}

}  // namespace hanoi
