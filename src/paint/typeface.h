#pragma once

#include <compare>
#include <memory>
#include <string>

#include "paint/cairo_handles.h"

namespace hanoi {

/// Letters that are shaped together, at one size.
struct Run {
    int size = 0;
    std::string text;
    std::string script;  ///< its tag in ISO 15924, or empty
    bool leftwards = false;

    auto operator<=>(const Run&) const = default;  // NOLINT(*-bool-conversion)
};

/// One font, in any size.
class Typeface {
public:
    struct Extent {
        int width = 0;
        int ascent = 0;  ///< from the top of the run's picture to its baseline
    };

    virtual ~Typeface() = default;

    virtual bool has(char32_t letter) const = 0;
    virtual bool has_colour() const = 0;
    virtual Extent measure(const Run& run) = 0;
    /// A mask, unless the letters have colours of their own.
    virtual Surface render(const Run& run) = 0;
};

struct FontFile {
    std::string path;
    int index = 0;
    bool has_colour = false;

    auto operator<=>(const FontFile&) const = default;  // NOLINT(*-bool-conversion)
};

/// Reads the file from its bytes, since on a plain file SDL2_ttf makes thousands of system calls
/// for a line of text. Null if they are no font.
std::unique_ptr<Typeface> open_typeface(const FontFile& file, std::shared_ptr<const void> bytes,
                                        std::size_t size);

}  // namespace hanoi
