#pragma once

#include <string>
#include <vector>

#include "frame/cached.h"
#include "frame/font.h"
#include "frame/theme.h"
#include "language/language.h"
#include "ui/event.h"
#include "ui/metrics.h"

namespace hanoi {

enum class Align { left = 0, centre = 1, right = 2 };

/// Where something of that width begins in the box.
constexpr int left_in(const Rect& box, int width, Align align) {
    return box.x + (box.width - width) * static_cast<int>(align) / 2;
}

struct Pen {
    Font font;
    Colour colour;
    Align align = Align::centre;
    double opacity = 1;
    Role role = Role::text;  ///< of what it writes, in the frame's meaning

    Pen as(Role other) const { return {font, colour, align, opacity, other}; }
    /// For words that a screen reader is given in another way.
    Pen silent() const { return as(Role::none); }
};

/// From one line of wrapped text to the next.
inline int leading_of(const Font& font) {
    return font.size * 13 / 10;
}

/// Text that would have to be smaller than this is left out.
inline constexpr int smallest_font = 5;

/// How far the plate behind a picture may stand out.
inline constexpr int plate_margin = 8;

/// What every scene works with. Its parts outlive it.
struct UiContext {
    const Theme& theme;
    const Language& language;
    TextMeasure& measure;
    const Input* last_input = nullptr;  ///< for a scene that takes any
    const double* density = nullptr;    ///< pixels to a CSS pixel, where that is known

    /// For a screen that is read and touched.
    Metrics metrics(Size screen) const { return {screen, density == nullptr ? 1 : *density}; }

    /// The kind of input that was last used, so that hints can name keys or touches to suit.
    Input input() const { return last_input == nullptr ? Input::any : *last_input; }

    /// A theme in characters has one face, and no round corners.
    Font font(Face face, int size, Spacing spacing = Spacing::natural) const {
        return theme.style == Style::solid ? Font{face, size, spacing} : Font{Face::mono, size};
    }
    Font font(const Metrics& metrics, TextRole role, Face face = Face::regular,
              Spacing spacing = Spacing::natural) const {
        return font(face, metrics.type(role), spacing);
    }
    int corner(int radius) const { return theme.style == Style::solid ? radius : 0; }

    /// The font, made smaller if the text would not fit otherwise.
    Font fitted(std::string_view text, Font font, int width) const;

    /// Writes one line in the middle of the box's height, shrunk to its width if need be, and
    /// returns the part of the box that it takes.
    Rect write(Layer& layer, std::string text, const Pen& pen, const Rect& box) const;

    /// The same for a part of a diagram. It says nothing, and is left out where it cannot be
    /// legible.
    void label(Layer& layer, const Metrics& metrics, std::string text, Pen pen,
               const Rect& box) const;

    /// Writes text that may break into as many lines as the box has room for.
    void write_wrapped(Layer& layer, const std::string& text, Pen pen, const Rect& box) const;

    /// The same from the top of the box down, with a gap between paragraphs.
    void write_paragraphs(Layer& layer, const std::vector<std::string>& paragraphs, Pen pen,
                          const Rect& box) const;

    /// Fits it into the middle of the box, on a plate if it would not show otherwise.
    void add_picture(Layer& layer, const std::shared_ptr<const Bitmap>& bitmap,
                     const Rect& box) const;

    /// A frame with nothing but the theme's backdrop.
    Frame blank_frame(Size size) const;
};

/// Breaks a paragraph at its spaces, and anywhere in the scripts that have none. A word that is
/// wider than `width` stays whole.
std::vector<std::string> break_lines(TextMeasure& measure, std::string_view paragraph,
                                     const Font& font, int width);

}  // namespace hanoi
