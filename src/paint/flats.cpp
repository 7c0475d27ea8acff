#include <numbers>

#include "paint/sprite_cache.h"

namespace hanoi {
namespace {

/// A rectangle from the origin, pulled in on every side by `inset`.
void rounded_rectangle(cairo_t* context, Size size, double corner, double inset) {
    constexpr double quarter = std::numbers::pi / 2;
    const double radius =
        std::max(0.0, std::min({corner, size.width / 2.0, size.height / 2.0}) - inset);
    const double near = inset + radius;
    cairo_new_sub_path(context);
    cairo_arc(context, size.width - near, near, radius, -quarter, 0);
    cairo_arc(context, size.width - near, size.height - near, radius, 0, quarter);
    cairo_arc(context, near, size.height - near, radius, quarter, 2 * quarter);
    cairo_arc(context, near, near, radius, 2 * quarter, 3 * quarter);
    cairo_close_path(context);
}

}  // namespace

void draw(cairo_t* context, const Text& text, Typesetter& typesetter) {
    set_colour(context, text.colour);
    typesetter.draw(context, text.letters, text.font, {});
}

Surface surface_over(const Bitmap& bitmap) {
    // Cairo only reads them.
    auto* const bytes =
        reinterpret_cast<unsigned char*>(const_cast<std::uint32_t*>(bitmap.pixels.data()));
    return Surface{cairo_image_surface_create_for_data(
        bytes, CAIRO_FORMAT_ARGB32, bitmap.size.width, bitmap.size.height, bitmap.size.width * 4)};
}

void draw(cairo_t* context, const Picture& picture, Typesetter& /*typesetter*/) {
    const Size size = picture.bitmap->size;
    const Surface source = surface_over(*picture.bitmap);
    cairo_scale(context, 1.0 * picture.size.width / size.width,
                1.0 * picture.size.height / size.height);
    cairo_set_source_surface(context, source.get(), 0, 0);
    cairo_pattern_set_extend(cairo_get_source(context), CAIRO_EXTEND_PAD);
    cairo_paint(context);
}

void draw(cairo_t* context, const Box& box, Typesetter& /*typesetter*/) {
    set_colour(context, box.colour);
    rounded_rectangle(context, box.size, box.corner, box.outline / 2.0);
    if (box.outline == 0) {
        cairo_fill(context);
    } else {
        cairo_set_line_width(context, box.outline);
        cairo_stroke(context);
    }
}

/// By hand, since Cairo's radial gradient takes five times as long, and each disk has a shadow.
Surface mask_of(const Glow& glow) {
    const auto [across, down] = glow.radii;
    Surface mask = make_surface(CAIRO_FORMAT_A8, {2 * across, 2 * down});
    const PixelView words = pixels_of(mask.get());
    const auto row_at = [&](int y) { return reinterpret_cast<std::uint8_t*>(words.row(y)); };
    for (int row = 0; row < down; ++row) {
        std::uint8_t* const middle = row_at(down + row) + across;
        for (int column = 0; column < across; ++column) {
            const double x = (column + 0.5) / across;
            const double y = (row + 0.5) / down;
            const double light = eased((1 - std::sqrt(x * x + y * y)) / (1 - glow.core));
            middle[column] = middle[-1 - column] = static_cast<std::uint8_t>(255.9 * light);
        }
        std::copy_n(row_at(down + row), 2 * across, row_at(down - 1 - row));
    }
    cairo_surface_mark_dirty(mask.get());
    return mask;
}

void draw(cairo_t* context, const Placard& placard, Typesetter& typesetter) {
    const auto [width, height] = placard.size;
    const double corner = height * 0.08;
    cairo_scale(context, 1, placard.upright);
    cairo_rotate(context, placard.lean);
    cairo_translate(context, -width / 2.0, -height / 2.0);
    {
        const SavedState saved{context};
        cairo_translate(context, height * 0.04, height * 0.05);
        set_colour(context, black, 0.09);
        for (int ring = -2; ring < 5; ++ring) {
            rounded_rectangle(context, placard.size, corner, -ring * height * 0.015);
            cairo_fill(context);
        }
    }
    const Pattern board{cairo_pattern_create_linear(0, 0, width * 0.4, height * 1.4)};
    add_stop(board, 0, placard.board);
    add_stop(board, 1, mix(placard.board, black, 0.14));
    cairo_set_source(context, board.get());
    rounded_rectangle(context, placard.size, corner, 0);
    cairo_fill(context);

    set_colour(context, placard.ink);
    cairo_set_line_width(context, height * 0.022);
    rounded_rectangle(context, placard.size, corner * 1.4, height * 0.07);
    cairo_stroke(context);

    const Font font{Face::bold, placard.font_size};
    const int leading = font.size * 6 / 5;
    const int later_lines = static_cast<int>(placard.lines.size()) - 1;
    int baseline = (height - later_lines * leading + cap_height(font.size)) / 2;
    for (const std::string& line : placard.lines) {
        typesetter.draw(context, line, font,
                        {(width - typesetter.width(line, font)) / 2, baseline});
        baseline += leading;
    }
}

void draw(cairo_t* context, const Stroke& stroke, Typesetter& /*typesetter*/) {
    for (const auto& path : stroke.paths) {
        cairo_new_sub_path(context);
        for (const auto [x, y] : path) cairo_line_to(context, x, y);
    }
    cairo_set_line_cap(context, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(context, CAIRO_LINE_JOIN_ROUND);
    set_colour(context, stroke.colour);
    cairo_set_line_width(context, stroke.width);
    cairo_stroke(context);
}

}  // namespace hanoi
