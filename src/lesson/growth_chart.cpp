#include "lesson/growth_chart.h"

#include <array>

#include "frame/frame.h"
#include "language/wording.h"
#include "schedule/schedule.h"

namespace hanoi {
namespace {

/// In half units.
constexpr int words_height = 15;

/// In units.
constexpr double smallest_words = 0.68;

struct Example {
    int disks;
    std::string likeness;
};

void add_brief_chart(Layer& layer, const UiContext& ui, Rect box,
                     const std::array<Example, 4>& examples) {
    const int pitch = box.height / 4;
    const Font font = ui.font(Face::regular, std::max(1, std::min(pitch * 3 / 5, box.width / 18)));
    for (const Example& example : examples) {
        Rect row = box.take_top(pitch);
        ui.write(layer, ui.language.disks(example.disks), {font, ui.theme.accent, Align::left},
                 row.take_left(row.width / 3));
        ui.write(layer, rough_duration(ui.language, time_to_solve(example.disks)),
                 {font, ui.theme.text, Align::right}, row);
    }
}

void add_example(Layer& layer, const UiContext& ui, Rect box, int unit, const Example& example,
                 double opacity) {
    const Language& language = ui.language;
    const auto pen = [&](Face face, double size, Colour colour) {
        return Pen{ui.font(face, std::max(1, rounded(unit * size))), colour, Align::centre,
                   opacity};
    };
    layer.say({Role::heading, language.disks(example.disks), box});
    Rect words = box.take_bottom(words_height * unit / 2);
    box.take_top(unit);
    add_pile(layer, ui, box, example.disks, opacity);
    words.take_top(unit / 4);
    const MoveCount moves = moves_needed(example.disks);
    ui.write(layer, language.disks(example.disks),
             pen(Face::regular, 1.1, ui.theme.accent).silent(), words.take_top(unit * 3 / 2));
    ui.write(layer, rough_duration(language, time_to_solve(example.disks)),
             pen(Face::light, 1.75, ui.theme.text), words.take_top(unit * 9 / 4));
    ui.write_wrapped(layer, example.likeness, pen(Face::regular, 0.85, ui.theme.text),
                     words.take_top(unit * 9 / 4));
    ui.write(layer, language.moves(moves), pen(Face::regular, smallest_words, ui.theme.muted),
             words);
}

}  // namespace

Duration time_to_solve(int disks) {
    return Duration{std::chrono::seconds{1}} * moves_needed(disks);
}

void add_pile(Layer& layer, const UiContext& ui, const Rect& box, int disks, double opacity) {
    const double widest = std::min(box.width * 0.42, box.height * 0.6);
    const double thickness = (box.height - widest * foreshortening * 1.3) / max_disks;
    const double floor = box.bottom() - widest * foreshortening;
    for (int disk = disks; disk >= 1 && thickness > 0; --disk) {
        const double radius = widest * (0.12 + 0.88 * disk / max_disks);
        const double top = floor - (disks - disk + 1) * thickness;
        const Colour colour = ui.theme.disk_colour(disk, disks);
        if (ui.theme.style == Style::solid) {
            layer.add(Cylinder{.radius = radius,
                               .thickness = thickness,
                               .colour = colour,
                               .finish = ui.theme.finish},
                      {1.0 * box.centre_x(), top}, opacity);
        } else {
            layer.fill({box.centre_x() - rounded(radius), rounded(top), 2 * rounded(radius),
                        std::max(1, rounded_down(thickness) - 1)},
                       colour, 0, opacity);
        }
    }
}

void draw_growth_chart(Frame& frame, const UiContext& ui, const Metrics& metrics, const Rect& box,
                       double shown) {
    const Language& language = ui.language;
    const std::array<Example, 4> examples{{
        {10, language.tr("a coffee break")},
        {21, language.tr("a long holiday")},
        {32, language.tr("longer than anyone has lived")},
        {max_disks, language.tr("{} times the age of the universe",
                                rough_count(language, nearest_multiple(time_to_solve(max_disks),
                                                                       age_of_universe)))},
    }};

    const int columns = box.width > box.height ? 4 : 2;
    const int width = box.width / columns;
    const int unit = std::min(width / 14, box.height * columns / 44);
    if (metrics.arrangement == Arrangement::preview ||
        rounded(unit * smallest_words) < metrics.least_type)
        return add_brief_chart(frame.new_layer(), ui, box, examples);
    // Of two rows the first has the low towers, and needs less height.
    const int rows = 4 / columns;
    const int pile_room = (box.height - rows * words_height * unit / 2) * (rows == 1 ? 10 : 7) / 10;
    int index = 0;
    for (const Example& example : examples) {
        const int height = pile_room + words_height * unit / 2;
        const Rect place{box.x + index % columns * width,
                         box.bottom() - height * (rows - index / columns), width, height};
        add_example(frame.new_layer(), ui, place.inset(metrics.space(Space::small), 0), unit,
                    example, eased(shown - index));
        ++index;
    }
}

}  // namespace hanoi
