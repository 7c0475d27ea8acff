#include <array>
#include <cmath>

#include "crew/puppets.h"

namespace hanoi {
namespace {

constexpr std::array<Colour, 5> skin_tones{
    {{238, 196, 162}, {168, 114, 78}, {222, 172, 126}, {138, 92, 64}, {200, 148, 104}}};
constexpr Colour features{44, 28, 30};
constexpr Colour white_hair{196, 196, 204};

/// Lit from the upper left, like the disks.
Paint cloth_paint(Colour colour, double reach) {
    return Paint::horizontal(-reach, reach,
                             {{0, mix(colour, black, 0.12)},
                              {0.28, mix(colour, white, 0.12)},
                              {0.6, mix(colour, black, 0.1)},
                              {1, mix(colour, black, 0.5)}});
}

/// With a dark edge, which parts a figure from another behind it.
void fill_edged(Sketch& sketch, const Path& path, const Paint& paint) {
    sketch.stroke(path, {black, 0.4}, 2);
    sketch.fill(path, paint);
}

/// The skull, with what is on it.
void sketch_skull(Sketch& sketch, const Costume& costume, bool from_behind, double turn) {
    const Colour cloth = costume.cloth;
    const Colour skin = skin_of(costume);
    const Paint face = Paint::radial(
        {-4, -4}, 22, {{0, mix(skin, white, 0.08)}, {0.55, skin}, {1, mix(skin, black, 0.28)}});
    if (costume.headwear == Headwear::hood) {
        // A round cowl, whose soft end hangs to one side, or behind him.
        const double end = turn != 0 ? std::copysign(1, -turn) : (costume.number % 2 == 0 ? 1 : -1);
        sketch.fill(Path{}
                        .move({end * 2, -19})
                        .bend({end * 19, -24}, {end * 22, -6})
                        .line({end * 10, -4})
                        .close(),
                    mix(cloth, black, 0.24));
        fill_edged(sketch, Path{}.ellipse({0, -1.5}, 18.6, 19.5), cloth_paint(cloth, 19));
        if (from_behind)
            return sketch.stroke(Path{}.move({0, -20}).bend({3, 0}, {0, 17}), {black, 0.2}, 1.2);
        const double narrowed = 1.6 * std::abs(turn);
        sketch.fill(Path{}.ellipse({4.6 * turn, 0.5}, 14.4 - narrowed, 14.2),
                    mix(cloth, black, 0.62));
        return sketch.fill(Path{}.ellipse({5.8 * turn, 1.8}, 12.6 - narrowed, 12.2), face);
    }
    const Colour hair = costume.beard > 0 ? white_hair : Colour{72, 50, 42};
    sketch.fill(Path{}.ellipse({0, 12.5}, 16, 6.5), cloth_paint(mix(cloth, black, 0.16), 17));
    fill_edged(sketch, Path{}.ellipse({0, -0.5}, 14, 15), face);
    if (from_behind) sketch.stroke(Path{}.move({-12, -2}).bend({0, 9}, {12, -2}), hair, 6);
    for (const double side : {-1.0, 1.0}) {
        if (side * turn > 0) continue;
        const double x = 14 * side + 6 * turn;
        sketch.fill(Path{}.circle({x, 1.5}, 3), mix(skin, black, 0.14));
        sketch.stroke(Path{}
                          .move({x - side - turn, -3})
                          .bend({x - side - 2 * turn, -7}, {x - 3 * side - turn, -9}),
                      hair, 3.4);
    }
    if (costume.headwear != Headwear::cap) return;
    sketch.fill(Path{}.move({-14.5, -6}).curve({-14, -22}, {14, -22}, {14.5, -6}).close(),
                cloth_paint(cloth, 15));
    sketch.stroke(Path{}
                      .move({-13 + 2 * turn + 6 * std::min(0.0, turn), -6.5})
                      .line({13 + 2 * turn + 6 * std::max(0.0, turn), -6.5}),
                  mix(cloth, black, 0.4), 3);
}

void sketch_eye(Sketch& sketch, Point at, Expression face, double turn) {
    if (face == Expression::shut || face == Expression::asleep) {
        sketch.stroke(Path{}.move(at - Point{2.6, 0}).bend(at + Point{0, 2.8}, at + Point{2.6, 0}),
                      features, 1.3);
    } else if (face == Expression::watching || face == Expression::startled) {
        sketch.fill(Path{}.ellipse(at, 3, 3.3), Colour{244, 242, 236});
        sketch.fill(Path{}.circle(at + Point{turn, -1}, 1.7), features);
    } else {
        const bool reads = face == Expression::reading;
        sketch.fill(Path{}.ellipse(at + Point{0, reads ? 1.8 : 0}, 1.6, reads ? 1.4 : 2), features);
    }
}

}  // namespace

Colour skin_of(const Costume& costume) {
    return costume.shaded(skin_tones.at(
        static_cast<std::size_t>(costume.number + costume.number / 7) % skin_tones.size()));
}

void sketch_robe(Sketch& sketch, const Costume& costume, double sit, double lean) {
    const double girth = 0.9 + 0.035 * (costume.number * 3 % 5);
    // The top leans about the hip, and the hem swings the other way.
    const auto at = [&](Point standing, Point sitting, double side) {
        if (costume.headwear == Headwear::cap && standing.y > -34)
            standing = {standing.x * 0.8, standing.y * 0.4 - 20};
        const Point point = between(standing, sitting, sit);
        const Point from_hip = Point{point.x * side * girth, point.y} - hip_of(sit);
        return Sketch::Transform{hip_of(sit), 1, from_hip.y < 0 ? lean : 0.8 * lean}.apply(
            from_hip);
    };
    const auto outline = [&](double side) {
        return std::array{at({10, -61}, {10, -39}, side), at({15, -57}, {17, -35}, side),
                          at({16, -46}, {19, -27}, side), at({17, -34}, {18, -17}, side),
                          at({18, -26}, {26, -14}, side), at({21, -14}, {27, -1}, side),
                          at({19, -11}, {18, 0}, side)};
    };
    const auto left = outline(-1);
    const auto right = outline(1);
    fill_edged(sketch,
               Path{}
                   .move(left[0])
                   .curve(left[1], left[2], left[3])
                   .curve(left[4], left[5], left[6])
                   .bend(at({0, -7}, {0, 2.5}, 1), right[6])
                   .curve(right[5], right[4], right[3])
                   .curve(right[2], right[1], right[0])
                   .close(),
               cloth_paint(costume.cloth, 22 * girth + 10 * std::abs(lean)));
    if (costume.headwear == Headwear::cap) return;
    // The belt becomes the fold of the lap.
    const Path fold = Path{}
                          .move(at({16, -32}, {16, -12}, -1))
                          .bend(at({0, -27}, {0, -4}, 1), at({16, -32}, {16, -12}, 1));
    sketch.stroke(fold,
                  sit < 0.7 ? Paint{mix(costume.cloth, costume.shaded({240, 222, 176}), 0.7)}
                            : Paint{black, 0.22},
                  1.8 - 0.6 * sit);
}

void sketch_head(Sketch& sketch, const Costume& costume, Expression face, double turn, Colour ink) {
    sketch_skull(sketch, costume, face == Expression::turned_away, turn);
    if (face == Expression::turned_away) return;
    const auto at = [&](double x, double y) {
        return Point{
            x * (1 - 0.16 * std::abs(turn)) + (costume.headwear == Headwear::hood ? 8 : 5) * turn,
            y + (face == Expression::watching ? -2 : 1.2)};
    };
    sketch.fill(Path{}.ellipse(at(-8, 4.6), 2.5, 1.6).ellipse(at(7.5 - 1.5 * turn, 4.6), 2.5, 1.6),
                {Colour{226, 96, 88}, 0.3});
    for (const double x : {-5.0, 5.0}) sketch_eye(sketch, at(x, 0), face, turn);
    if (costume.number % 6 == 3)
        sketch.stroke(Path{}.circle(at(-5.2, 0.6), 4.3).circle(at(5.2, 0.6), 4.3), features, 0.9);
    if (costume.beard > 0) {
        const double tip = costume.beard;
        sketch.fill(Path{}
                        .move(at(-11.5, 3))
                        .bend(at(-6, 7), at(0, 4.2))
                        .bend(at(6, 7), at(11.5, 3))
                        .curve(at(13, tip * 0.55), at(4, tip * 0.8),
                               at(costume.number % 2 == 0 ? 3 : -3, tip))
                        .curve(at(-5, tip * 0.8), at(-13, tip * 0.55), at(-11.5, 3))
                        .close(),
                    Paint::horizontal(
                        -12, 12, {{0.2, white_hair}, {1, mix(white_hair, costume.cloth, 0.5)}}));
    }
    const bool snores = face == Expression::asleep && costume.number % 4 == 0;
    if (face == Expression::startled || snores) {
        sketch.fill(Path{}.ellipse(at(0, 7.8), 1.9, snores ? 1.7 : 2.8), features);
    } else {
        const double smile =
            face == Expression::watching ? 0.6 : (face == Expression::glad ? 4 : 2);
        sketch.stroke(Path{}.move(at(-2.6, 6.6)).bend(at(0, 6.6 + smile), at(2.6, 6.6)),
                      {features, 0.8}, 1.1);
    }
    if (!snores) return;
    Path letters;
    for (const auto& [x, y, size] : {std::array{12.0, -27.0, 4.5}, std::array{19.0, -37.0, 6.5}})
        letters.move({x, y}).line({x + size, y}).line({x, y + size}).line({x + size, y + size});
    sketch.stroke(std::move(letters), ink, 1.5);
}

void sketch_book(Sketch& sketch, const Costume& costume) {
    const auto spread = [](double half, double top, double bottom) {
        return Path{}
            .move({0, top + 3})
            .bend({half / 2, top - 1}, {half, top})
            .line({half, bottom - 3})
            .bend({half / 2, bottom - 3}, {0, bottom})
            .bend({-half / 2, bottom - 3}, {-half, bottom - 3})
            .line({-half, top})
            .bend({-half / 2, top - 1}, {0, top + 3})
            .close();
    };
    sketch.fill(spread(14, -13, 6), mix(costume.cloth, black, 0.62));
    sketch.fill(spread(12.4, -15, 3.5), Paint::horizontal(-13, 13,
                                                          {{0, {222, 214, 192}},
                                                           {0.48, {200, 190, 166}},
                                                           {0.52, {168, 158, 136}},
                                                           {1, {206, 197, 174}}}));
    Path print;
    for (const double y : {-10.0, -6.5, -3.0})
        print.move({-9.5, y}).line({-3, y + 1.4}).move({9.5, y}).line({3, y + 1.4});
    sketch.stroke(std::move(print), {features, 0.4}, 0.9);
}

}  // namespace hanoi
