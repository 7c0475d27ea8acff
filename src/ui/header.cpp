#include "ui/header.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/strings.h"
#include "language/wording.h"

namespace hanoi {
namespace {

constexpr int headline_width = 900;
/// Below this a window that is not wide has no room for a figure.
constexpr int least_height_for_figure = 400;

Quantity clock_reading(const Language& language, Instant now) {
    const Int128 minutes = in_zone(now, Zone::local).time_of_day / std::chrono::minutes{1};
    return {std::format("{:02}:{:02}", minutes / 60, minutes % 60),
            date_in_words(language, now, Zone::local)};
}

/// The pen is for the digits, and the units have a share of its size.
void write_quantities(Layer& layer, const UiContext& ui, const Rect& box,
                      const std::vector<Quantity>& quantities, const Pen& pen, double unit_share) {
    const auto pieces_at = [&](int size) {
        std::vector<std::pair<Text, int>> pieces;
        int x = 0;
        const auto add = [&](const std::string& letters, const Font& font, Colour colour, int gap) {
            if (letters.empty()) return;
            x += pieces.empty() ? 0 : gap;
            pieces.emplace_back(Text{letters, font, colour, ui.measure.width(letters, font)}, x);
            x += pieces.back().first.width;
        };
        for (const Quantity& each : quantities) {
            // The last one ticks, so it has digits of equal width. After years or days it is
            // smaller.
            const bool is_last = &each == &quantities.back();
            const Font font =
                ui.font(Face::regular, is_last && quantities.size() > 1 ? size * 3 / 5 : size,
                        is_last ? Spacing::tabular : Spacing::natural);
            // The seconds of a time are a piece of their own, which alone is painted as they tick.
            const std::size_t seconds = std::ranges::count(each.digits, ':') == 2
                                            ? each.digits.rfind(':') + 1
                                            : each.digits.size();
            add(each.digits.substr(0, seconds), font, pen.colour, size * 2 / 5);
            add(each.digits.substr(seconds), font, pen.colour, 0);
            add(each.unit, ui.font(Face::regular, rounded(size * unit_share)), ui.theme.muted,
                rounded(size * unit_share * 0.4));
        }
        return std::pair{pieces, x};
    };
    int size = pen.font.size;
    for (int width = pieces_at(size).second; width > box.width && size > 1;
         width = pieces_at(size).second)
        size = std::clamp(size * box.width / width, 1, size - 1);
    auto [pieces, width] = pieces_at(size);
    std::string words;
    for (const Quantity& each : quantities) words += each.digits + " " + each.unit + " ";
    layer.say({Role::text, std::string{trimmed(words)}, box});
    const int left = left_in(box, width, pen.align);
    for (auto& [text, x] : pieces) {
        if (text.font.size >= smallest_font)
            layer.add(std::move(text),
                      pixel(left + x, box.y + (box.height + cap_height(size)) / 2));
    }
}

}  // namespace

HeaderLayout::HeaderLayout(const Metrics& metrics, Captions captions) : below(metrics.area) {
    const bool explains = captions.detail == Detail::full;
    if (metrics.arrangement == Arrangement::preview) {
        if (captions.detail != Detail::none || captions.clock)
            (captions.detail == Detail::none ? clock : digits) =
                below.take_top(std::clamp(below.height / 5, 10, std::max(10, below.width / 5)));
        return;
    }
    if (captions.detail == Detail::none) {
        if (captions.clock) clock = below.take_top(metrics.row(TextRole::title));
        return;
    }
    const bool wide = metrics.arrangement == Arrangement::wide;
    const int line = metrics.type(TextRole::lead) * 13 / 10;
    const int gap = metrics.space(below.height > below.width * 5 / 4 ? Space::wide : Space::small);

    if (explains && !wide) {
        puzzle = below.take_top(metrics.row(TextRole::heading) + line);
        below.take_top(gap);
    }
    if (captions.clock && !wide) clock = below.take_top(metrics.row(TextRole::heading));
    Rect headline = below.take_top(2 * line + metrics.type(TextRole::headline) * 9 / 10);
    if (wide) {
        const int side = (headline.width - metrics.px(headline_width)) / 2;
        const Rect left = headline.take_left(side);
        Rect right = headline.take_right(side);
        headline = headline.inset(metrics.space(Space::gap), 0);
        if (explains) std::tie(puzzle, figure) = std::pair{left, right.take_top(2 * line + gap)};
        right.take_left(side / 5);
        if (captions.clock) clock = right.take_top(metrics.row(TextRole::heading));
    } else if (explains && metrics.area.height >= least_height_for_figure) {
        below.take_top(gap);
        figure = below.take_top(2 * line);
    }
    title = headline.take_top(line);
    // It may reach under the columns at its sides, where only a clock is as low as it is.
    const int overhang = metrics.px(captions.clock ? 90 : 220);
    subtitle = headline.take_bottom(line).inset(wide ? -overhang : 0, 0);
    digits = headline;
    below.take_top(wide ? metrics.space(Space::gap) : gap);
}

void add_quantities(Layer& layer, const UiContext& ui, const Rect& box,
                    const std::vector<Quantity>& quantities, Colour colour) {
    write_quantities(layer, ui, box, quantities, {{Face::regular, box.height * 9 / 10}, colour},
                     0.36);
}

Instant clock_minute(FrameHints& hints, Instant now) {
    const Duration into_minute = phase_of(now.time_since_epoch(), std::chrono::minutes{1});
    hints.changes_in(std::chrono::minutes{1} - into_minute);
    return now - into_minute;
}

std::vector<std::string> clock_wordings(const Language& language, Captions captions, Instant now) {
    if (!captions.clock) return {};
    const auto [time, date] = clock_reading(language, now);
    return {time + " " + date, time};
}

void add_clock(Layer& layer, const UiContext& ui, const Rect& box, int size, Align align,
               Instant now) {
    write_quantities(layer, ui, box, {clock_reading(ui.language, now)},
                     {{Face::regular, size}, ui.theme.text, align}, 0.7);
}

void HeaderClock::draw(Frame& frame, const UiContext& ui, const HeaderLayout& header, Instant now) {
    const Rect& box = header.clock;
    if (box.empty()) return;
    layer_.draw(frame, clock_minute(frame.hints, now), [&](Layer& layer) {
        add_clock(layer, ui, box, box.height * 5 / 8,
                  box.x > header.below.x ? Align::right : Align::centre, now);
    });
}

std::string goal_and_rule(const Language& language, const Tower& tower) {
    return language.trn(
        "Move {0} disk to post {1}. A larger disk never lies on a smaller.",
        "Move all {0} disks to post {1}, one at a time, never a larger on a smaller.", tower.disks,
        letter(tower.to));
}

void add_puzzle_words(Layer& layer, const UiContext& ui, const Metrics& metrics, Rect box,
                      const std::string& goal) {
    if (box.empty()) return;
    const bool wide = metrics.arrangement == Arrangement::wide;
    const Align align = wide ? Align::left : Align::centre;
    ui.write(
        layer, ui.language.tr("The Towers of Hanoi"),
        Pen{{Face::bold, metrics.type(TextRole::heading) * (wide ? 7 : 8) / 8},
            ui.theme.text,
            align}
            .as(Role::heading),
        box.take_top(wide ? metrics.row(TextRole::lead) * 9 / 10 : metrics.row(TextRole::heading)));
    ui.write_paragraphs(
        layer, {goal},
        {ui.font(metrics, TextRole::lead), mix(ui.theme.muted, ui.theme.text, 0.5), align}, box);
}

void add_figure(Layer& layer, const UiContext& ui, const Metrics& metrics, Rect box,
                const Figure& figure) {
    if (box.empty()) return;
    const Align align = metrics.arrangement == Arrangement::wide ? Align::right : Align::centre;
    ui.write(layer, figure.title,
             {{Face::bold, metrics.type(TextRole::body), Spacing::wide}, ui.theme.accent, align},
             box.take_top(box.height / 2));
    ui.write(layer, figure.value,
             {{Face::bold, metrics.type(TextRole::lead), Spacing::sentence}, ui.theme.text, align},
             box);
}

SlideHeading::SlideHeading(const Metrics& metrics, Rect& room) : metrics_(metrics) {
    if (metrics.arrangement == Arrangement::preview) {
        headline_ = room.take_top(std::max(10, room.height / 4));
        return;
    }
    const int lines = room.height > room.width ? 2 : 1;
    headline_ = room.take_top(metrics.row(TextRole::title, lines));
    line_ = room.take_top(metrics.row(TextRole::heading, lines));
    room.take_top(metrics.space(Space::margin));
}

void SlideHeading::add(Layer& layer, const UiContext& ui, const std::string& headline,
                       const std::string& line) const {
    ui.write_wrapped(
        layer, headline,
        Pen{ui.font(metrics_, TextRole::title, Face::bold), ui.theme.text}.as(Role::heading),
        headline_);
    if (!line_.empty())
        ui.write_wrapped(layer, line, {ui.font(metrics_, TextRole::heading), ui.theme.accent},
                         line_);
}

}  // namespace hanoi
