#include <array>
#include <numbers>
#include <span>

#include "paint/sprite_cache.h"

namespace hanoi {
namespace {

constexpr double pi = std::numbers::pi;

/// Towards white above 0, towards black below.
Colour lit(Colour colour, double light) {
    return light >= 0 ? mix(colour, white, light) : mix(colour, black, -light);
}

/// How much of a highlight a colour catches: a dark thing catches less.
double gloss_of(Colour colour) {
    return 0.2 + 0.8 * std::max({colour.red, colour.green, colour.blue}) / 255;
}

/// Part of a circle that lies flat at depth `y`. Angles from 0 to pi are the near half.
void flat_arc(cairo_t* context, double y, double radius, double from, double to) {
    const SavedState saved{context};
    cairo_translate(context, 0, y);
    cairo_scale(context, 1, foreshortening);
    (to > from ? cairo_arc : cairo_arc_negative)(context, 0, 0, radius, from, to);
}

void flat_circle(cairo_t* context, double y, double radius) {
    cairo_new_sub_path(context);
    flat_arc(context, y, radius, 0, 2 * pi);
    cairo_close_path(context);
}

void silhouette(cairo_t* context, double radius, double thickness) {
    cairo_new_sub_path(context);
    flat_arc(context, 0, radius, pi, 2 * pi);
    flat_arc(context, thickness, radius, 0, pi);
    cairo_close_path(context);
}

/// The light across a round side. The middle has the plain colour, so that a label keeps its
/// contrast.
void set_side_light(cairo_t* context, double radius, Colour colour, Finish finish) {
    using Stop = std::pair<double, double>;
    constexpr std::array<Stop, 11> metal{{{0, -0.62},
                                          {0.05, -0.36},
                                          {0.15, -0.02},
                                          {0.23, 0.42},
                                          {0.28, 0.52},
                                          {0.36, 0.14},
                                          {0.5, 0},
                                          {0.6, -0.06},
                                          {0.8, -0.5},
                                          {0.93, -0.34},
                                          {1, -0.66}}};
    constexpr std::array<Stop, 5> matte{
        {{0, -0.2}, {0.22, 0.06}, {0.5, 0}, {0.8, -0.14}, {1, -0.34}}};
    const Pattern gradient{cairo_pattern_create_linear(-radius, 0, radius, 0)};
    for (const auto& [offset, light] :
         finish == Finish::metal ? std::span<const Stop>{metal} : matte) {
        add_stop(gradient, offset, lit(colour, light > 0 ? light * gloss_of(colour) : light));
    }
    set_level_gradient(context, gradient);
}

/// The top of a turned disk: its fine grooves throw two fans of light.
Surface face_texture(const Cylinder& cylinder, Size radii) {
    Surface texture = make_surface(CAIRO_FORMAT_RGB24, {2 * radii.width, 2 * radii.height});
    const PixelView view = pixels_of(texture.get());
    const bool metal = cylinder.finish == Finish::metal;
    const double gloss = gloss_of(cylinder.colour);
    std::array<std::uint32_t, 256> shades{};
    for (std::size_t i = 0; i < shades.size(); ++i) {
        const double fan = static_cast<double>(i) / 255;
        const double light =
            metal ? -0.3 + 0.34 * fan + 0.5 * gloss * std::pow(fan, 9) : (0.16 + 0.1 * fan) * gloss;
        const Colour shade = lit(cylinder.colour, light);
        shades.at(i) = shade.red * 0x10000U + shade.green * 0x100U + shade.blue;
    }
    for (int row = 0; row < 2 * radii.height; ++row) {
        const double y = (row + 0.5 - radii.height) / foreshortening;
        for (int column = 0; column < 2 * radii.width; ++column) {
            const double x = column + 0.5 - radii.width;
            const double along_light = -0.5 * x + 0.866 * y;
            const double fan = along_light * along_light / (x * x + y * y);
            view.row(row)[column] = shades.at(static_cast<std::size_t>(fan * 255));
        }
    }
    cairo_surface_mark_dirty(texture.get());
    return texture;
}

void draw_face(cairo_t* context, const Cylinder& cylinder) {
    const Size radii{rounded_up(cylinder.radius) + 1,
                     rounded_up(cylinder.radius * foreshortening) + 1};
    const Surface texture = face_texture(cylinder, radii);
    cairo_set_source_surface(context, texture.get(), -radii.width, -radii.height);
    flat_circle(context, 0, cylinder.radius);
    cairo_fill(context);
}

/// A bright upper edge and a dark lower one part each disk from its neighbours.
void draw_edges(cairo_t* context, const Cylinder& cylinder) {
    const SavedState saved{context};
    cairo_set_operator(context, CAIRO_OPERATOR_ATOP);
    const double line = std::clamp(cylinder.thickness / 12, 0.4, 1 + cylinder.thickness / 60);
    const double gloss = gloss_of(cylinder.colour);

    set_colour(context, black, 0.35);
    cairo_set_line_width(context, 2 * line);
    flat_arc(context, cylinder.thickness, cylinder.radius, 0, pi);
    cairo_stroke(context);

    const Pattern glint{cairo_pattern_create_linear(-cylinder.radius, 0, cylinder.radius, 0)};
    add_stop(glint, 0, white, 0.25 * gloss);
    add_stop(glint, 0.27, white, 0.9 * gloss);
    add_stop(glint, 0.6, white, 0.45 * gloss);
    add_stop(glint, 1, white, 0.15 * gloss);
    set_level_gradient(context, glint);
    cairo_set_line_width(context, line);
    flat_arc(context, 0, cylinder.radius, 0, pi);
    cairo_stroke(context);
}

void draw_hole(cairo_t* context, const Cylinder& cylinder) {
    const Pattern wall{cairo_pattern_create_linear(-cylinder.hole, 0, cylinder.hole, 0)};
    add_stop(wall, 0, lit(cylinder.colour, -0.92));
    add_stop(wall, 1, lit(cylinder.colour, -0.66));
    cairo_set_source(context, wall.get());
    flat_circle(context, 0, cylinder.hole);
    cairo_fill(context);
}

/// Narrows the clip to what lies behind the near lip of a hole at the origin.
void clip_behind_lip(cairo_t* context, double hole, double top) {
    cairo_move_to(context, hole, top);
    flat_arc(context, 0, hole, 0, pi);
    cairo_line_to(context, -hole, top);
    cairo_clip(context);
}

void turn_to_light(cairo_t* context, Lighting lighting) {
    if (lighting == Lighting::from_right) cairo_scale(context, -1, 1);
}

void draw_body(cairo_t* context, const Cylinder& cylinder) {
    const SavedState saved{context};
    turn_to_light(context, cylinder.lighting);
    set_side_light(context, cylinder.radius, cylinder.colour, cylinder.finish);
    silhouette(context, cylinder.radius, cylinder.thickness);
    cairo_fill(context);
    draw_face(context, cylinder);
    draw_edges(context, cylinder);
    if (cylinder.hole > 0) draw_hole(context, cylinder);
}

}  // namespace

void draw(cairo_t* context, const Cylinder& cylinder, Typesetter& typesetter) {
    draw_body(context, cylinder);
    if (!cylinder.label.empty()) {
        const Font font{Face::bold, cylinder.label_size};
        const double middle = cylinder.radius * foreshortening + cylinder.thickness / 2;
        set_colour(context, ink_on(cylinder.colour));
        typesetter.draw(context, cylinder.label, font,
                        {-typesetter.width(cylinder.label, font) / 2,
                         rounded(middle + cap_height(font.size) / 2.0 - 0.1)});
    }
    if (cylinder.outline) {
        set_colour(context, *cylinder.outline);
        cairo_set_line_width(context, std::clamp(cylinder.thickness / 5, 1.0, 4.0));
        cairo_set_line_join(context, CAIRO_LINE_JOIN_ROUND);
        silhouette(context, cylinder.radius + 0.5, cylinder.thickness + 0.5);
        cairo_stroke(context);
    }
    if (cylinder.rod_gap > 0) {
        clip_behind_lip(context, cylinder.hole, -cylinder.radius - 8);
        cairo_set_operator(context, CAIRO_OPERATOR_CLEAR);
        cairo_rectangle(context, -cylinder.rod_gap, -cylinder.radius - 8, 2 * cylinder.rod_gap,
                        2 * cylinder.radius + 8);
        cairo_fill(context);
    }
}

void draw(cairo_t* context, const Rod& rod, Typesetter& /*typesetter*/) {
    turn_to_light(context, rod.lighting);
    const double radius = rod.radius;
    const double dome = std::min(radius * 0.7, rod.height);
    clip_behind_lip(context, rod.hole, -rod.height - 1);
    {
        const SavedState saved{context};
        cairo_translate(context, 0, dome - rod.height);
        cairo_scale(context, radius, std::max(dome, 0.1));
        cairo_arc(context, 0, 0, 1, pi, 2 * pi);
    }
    cairo_line_to(context, radius, rod.hole);
    cairo_line_to(context, -radius, rod.hole);
    set_side_light(context, radius, rod.colour, rod.finish);
    cairo_fill_preserve(context);

    // It darkens where it enters the hole.
    const Pattern shade{cairo_pattern_create_linear(0, -2.5 * radius, 0, radius * 0.2)};
    add_stop(shade, 0, black, 0);
    add_stop(shade, 1, black, 0.35);
    cairo_set_source(context, shade.get());
    cairo_set_operator(context, CAIRO_OPERATOR_ATOP);
    cairo_fill(context);
}

}  // namespace hanoi
