#include "language/wording.h"
#include "scenes/monks/monks_page.h"
#include "schedule/sentences.h"

namespace hanoi {
namespace {

/// From the largest unit that is not zero.
std::vector<Quantity> quantities_of(const Language& language, const Span& left) {
    if (left.years >= 1'000'000) {
        const std::string words = brief_span(language, left);
        const std::size_t space = words.find(' ');
        return {{words.substr(0, space), words.substr(space + 1)}};
    }
    std::vector<Quantity> all;
    if (left.years > 0)
        all.push_back({language.number(left.years), language.trn("year", "years", left.years)});
    if (left.years > 0 || left.days > 0)
        all.push_back({language.number(left.days), language.trn("day", "days", left.days)});
    all.push_back({clock_time(left)});
    return all;
}

std::string reason_for_the_end(const Language& language, const Schedule& schedule,
                               const Moment& moment) {
    return schedule.sign && ends_with_overflow(moment)
               ? language.tr(
                     "In 2038, halfway through the puzzle, the biggest disk moves and 32-bit "
                     "clocks overflow.")
               : end_note(language, schedule, moment);
}

/// The most telling words for the time left that are still legible in the box.
void add_brief(Layer& layer, const UiContext& ui, const Rect& box, const Moment& moment,
               Colour colour) {
    const Span left = span_until(moment.end, moment.now);
    const Font font{Face::bold, std::max(9, box.height * 4 / 5), Spacing::sentence};
    std::string text = exact_span(ui.language, left);
    const auto too_small = [&](int least) {
        return ui.fitted(text, font, box.width).size < std::min(font.size, least);
    };
    if (left.years >= 1000 || too_small(std::max(12, font.size / 2))) {
        text = brief_span(ui.language, left);
    }
    if (too_small(9)) text = rough_duration(ui.language, moment.remaining());
    ui.write(layer, text, {font, colour}, box);
}

}  // namespace

void add_countdown(Layer& layer, const UiContext& ui, const Metrics& metrics,
                   const HeaderLayout& header, const Schedule& schedule, const MonksState& state) {
    const Theme& theme = ui.theme;
    const Language& language = ui.language;
    const Moment& moment = state.moment;
    const Colour colour = state.last_minute ? theme.alarm : theme.text;
    const std::string title = countdown_title(language, schedule, moment);
    Pen title_pen{{Face::bold, metrics.type(TextRole::lead), Spacing::wide}, theme.accent};
    if (!schedule.headline.empty()) title_pen.font = {Face::bold, title_pen.font.size * 5 / 4};

    if (state.at_rest) {
        const bool has_date = !header.subtitle.empty();
        ui.write_wrapped(
            layer, closing_words(language, schedule),
            {{Face::bold, std::min(header.digits.height, metrics.type(TextRole::title))},
             theme.accent},
            has_date ? header.title.united(header.digits) : header.digits);
        ui.write(layer, moment_in_words(language, moment.end, schedule.zone),
                 {{Face::regular, metrics.type(TextRole::lead) * 9 / 10}, theme.muted},
                 header.subtitle);
        return;
    }

    if (metrics.arrangement == Arrangement::preview) {
        Rect box = header.digits;
        title_pen.font.size = std::max(8, box.height / 5);
        if (box.height >= 24 && ui.fitted(title, title_pen.font, box.width).size >= 7)
            ui.write(layer, title, title_pen, box.take_top(title_pen.font.size * 3 / 2));
        return add_brief(layer, ui, box, moment, colour);
    }

    ui.write(layer, title, title_pen, header.title);
    add_quantities(layer, ui, header.digits,
                   quantities_of(language, span_until(moment.end, moment.now)), colour);

    // The time elapsed goes here if it has no figure of its own.
    const bool elapsed = header.figure.empty();
    ui.write(layer,
             elapsed ? elapsed_sentence(language, schedule, moment)
                     : reason_for_the_end(language, schedule, moment),
             {{Face::regular, metrics.type(TextRole::lead) * 15 / 16, Spacing::sentence},
              elapsed ? theme.muted : theme.accent},
             header.subtitle);
}

Figure elapsed_figure(const Language& language, const Schedule& schedule, const Moment& moment) {
    if (moment.stage == Stage::before_founding)
        return {language.tr("THE MONKS BEGIN IN"),
                brief_span(language, span_until(moment.round_start, moment.now))};
    const Civil start = in_zone(moment.round_start, schedule.zone);
    return {has_ordinary_year(start) && moment.elapsed() > mean_year
                ? language.tr("AT WORK SINCE {}", start.year)
                : language.tr("TIME ELAPSED"),
            brief_span(language, span_since(moment.round_start, moment.now))};
}

}  // namespace hanoi
