#pragma once

#include <map>
#include <string>
#include <vector>

#include "paint/cairo_handles.h"
#include "paint/font_library.h"
#include "paint/script.h"

namespace hanoi {

/// Measures and draws lines of text. A line is cut into runs where the font changes or the spacing
/// asks for single letters, and each run is rendered once.
class Typesetter : public TextMeasure {
public:
    int width(std::string_view text, const Font& font) override;

    /// Draws in the context's current colour. `at` is the left end of the baseline.
    void draw(cairo_t* context, std::string_view text, const Font& font, Offset at);

    std::size_t cached_bytes() const { return cached_bytes_; }

private:
    struct SetRun : Typeface::Extent {
        Surface picture;  ///< many runs are only measured
    };
    using Runs = std::map<std::pair<Typeface*, Run>, SetRun>;

    struct Line {
        std::vector<std::pair<Runs::iterator, int>> runs;  ///< each with its distance from the left
        int width = 0;
    };

    Line set(std::string_view text, const Font& font);
    Runs::iterator run(Typeface* file, int size, const Piece& piece);
    std::vector<Typeface*> fonts_for(std::u32string_view letters, Face face);

    FontLibrary library_;
    Runs runs_;
    std::size_t cached_bytes_ = 0;
};

}  // namespace hanoi
