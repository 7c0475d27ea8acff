#include "crew/crew.h"
#include "language/wording.h"
#include "scenes/monks/monks_page.h"
#include "scenes/monks/the_end.h"
#include "schedule/sentences.h"
#include "ui/confetti.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

constexpr Duration confetti_interval = 5s;

HeaderLayout header_for(Metrics metrics, Captions captions, PosterPlace place) {
    const HeaderLayout whole{metrics, captions};
    if (place == PosterPlace::alone || metrics.arrangement != Arrangement::stacked) return whole;
    metrics.area.y -= whole.puzzle.height;
    metrics.area.height += whole.puzzle.height;
    HeaderLayout raised{metrics, captions};
    raised.puzzle = {};
    return raised;
}

/// The last monk, two whose waits are near a round unit of time, and the first.
std::vector<Disk> labelled_monks(const Schedule& schedule) {
    const int disks = schedule.tower.disks;
    const auto roughness = [&](int number) {
        double least = 1;
        for (const Duration unit : {Duration{1min}, Duration{1h}, one_day, mean_year})
            least = std::min(least,
                             std::abs(std::log2(fraction(wait_of(schedule, Disk{number}), unit))));
        return least;
    };
    std::vector<Disk> monks{Disk{1}};
    for (int third = 1; third <= 3; ++third) {
        const int even = 1 + rounded((disks - 1) * third / 3.0);
        const int leeway = third < 3 ? disks / 10 : 0;
        int best = even;
        for (int number = even - leeway; number <= even + leeway; ++number)
            best = roughness(number) < roughness(best) ? number : best;
        if (best > monks.back().number) monks.push_back({best});
    }
    std::ranges::reverse(monks);
    return monks;
}

Mood mood_of(const Schedule& schedule, const MonksState& state) {
    if (state.at_rest && !schedule.finale.empty())
        return {Mood::Kind::joyful, std::min(*state.at_rest, celebration_length)};
    if (state.end.act == Act::strike) return {Mood::Kind::startled, state.time - state.end.end};
    const Moment& moment = state.moment;
    // Where a round is short, an End is nothing special.
    if (state.last_minute && schedule.working_time() > 4 * build_up_length)
        return {Mood::Kind::anxious, moment.remaining()};
    return {};
}

class MonksPoster : public MonksPage {
public:
    MonksPoster(const UiContext& ui, const Metrics& metrics, const Schedule& schedule,
                Captions captions, PosterPlace place)
        : ui_(ui),
          metrics_(metrics),
          schedule_(schedule),
          explains_(captions.detail == Detail::full && metrics.arrangement != Arrangement::preview),
          is_cramped_(place == PosterPlace::above_controls),
          header_(header_for(metrics, captions, place)),
          room_(header_.below) {
        Layer& words = explanation_.fill();
        if (explains_) add_explanation(words);
        crew_.emplace(
            ui, metrics, room_, schedule,
            CrewOptions{.flight = monks_pace(schedule).flight,
                        .label_height = explains_ ? metrics.row(TextRole::body) * 6 / 5 : 0,
                        .is_labelled = captions.detail != Detail::none});
    }

    std::optional<Disk> monk_at(Offset point) const override {
        const Staging& staging = crew_->staging();
        for (Disk monk; monk.number <= schedule_.tower.disks; ++monk.number) {
            const Point off = pixel(point.x, point.y) - staging.seat_of(monk);
            if (std::abs(off.x) <= staging.seat_pitch / 2 &&
                std::abs(off.y + 15 * staging.unit) < 65 * staging.unit)
                return monk;
        }
        return std::nullopt;
    }

    void draw(Frame& frame, const MonksState& state) override {
        tint(frame, ui_.theme, state.end);
        shake(frame, state.end);
        crew_->draw_hall(frame, state.time, state.end.omen);
        draw_distant_lightning(frame, state.end, crew_->hall(), room_);
        const Moment& moment = state.moment;
        crew_->draw(frame, state.pose,
                    {moment.now - landing(schedule_, moment, 0), mood_of(schedule_, state)},
                    state.time);
        if (state.celebration) {
            frame.changes_in(confetti_interval - *state.celebration % confetti_interval);
            draw_confetti(frame, ui_, *state.celebration % confetti_interval, Confetti::plenty);
        }
        draw_words(frame, state);
        draw_strike(frame, state.end, crew_->hall(), room_);
    }

private:
    void draw_words(Frame& frame, const MonksState& state) {
        clock_.draw(frame, ui_, header_, state.time);
        if (header_.digits.empty()) return;
        explanation_.draw(frame);
        countdown_.draw(frame, state.clock_key(), [&](Layer& layer) {
            add_countdown(layer, ui_, metrics_, header_, schedule_, state);
            add_figure(layer, ui_, metrics_, header_.figure,
                       elapsed_figure(ui_.language, schedule_, state.moment));
        });
        if (!explains_) return;
        const MoveCount halfway = first_move_of(Disk{schedule_.tower.disks});
        labels_.draw(frame, {state.moment.round_start, state.moment.moves_done >= halfway},
                     [&](Layer& layer) { add_labels(layer, state.moment); });
        draw_line(frame, state);
        draw_wait(frame, state);
    }

    void add_explanation(Layer& layer) {
        add_puzzle_words(
            layer, ui_, metrics_, header_.puzzle,
            ui_.language.trn("Move {0} disk to post {1}.", "Move all {0} disks to post {1}.",
                             schedule_.tower.disks, letter(schedule_.tower.to)));
        const bool wide = metrics_.arrangement == Arrangement::wide;
        if (wide || metrics_.area.height > metrics_.area.width)
            line_box_ = room_.take_bottom(wide ? metrics_.row(TextRole::body) * 9 / 10
                                               : metrics_.row(TextRole::lead, 2));
        if (is_cramped_) return;

        const std::string doubling = doubling_sentence(ui_.language, schedule_.tower.disks);
        const std::string candles = candles_sentence(ui_.language);
        const Pen pen{{Face::regular, metrics_.type(TextRole::lead) * 15 / 16}, ui_.theme.accent};
        const int row = metrics_.row(TextRole::body);
        ui_.write(layer, wide ? doubling + " " + candles : candles, pen, room_.take_bottom(row));
        if (!wide) ui_.write(layer, doubling, pen, room_.take_bottom(row));
        room_.take_bottom(metrics_.space(wide ? Space::gap : Space::margin));
    }

    std::string wait_label(Disk monk, const Moment& moment, bool is_brief) const {
        const Language& language = ui_.language;
        const std::string wait = rough_duration(language, wait_of(schedule_, monk));
        if (monk.number < schedule_.tower.disks)
            return monk.number == 1 && !is_brief ? language.tr("disk 1 waits {}", wait)
                                                 : language.tr("waits {}", wait);
        if (moment.moves_done >= first_move_of(monk)) return language.tr("has moved once");
        const Instant lands = landing(schedule_, moment, first_move_of(monk));
        const Civil then = in_zone(lands, schedule_.zone);
        return has_ordinary_year(then) && lands - moment.round_start > mean_year
                   ? language.tr("moves once, in {}", then.year)
                   : language.tr("moves once");
    }

    /// From the last monk back, so that a label which has no room is one of the others.
    void add_labels(Layer& layer, const Moment& moment) const {
        const Staging& staging = crew_->staging();
        const Font font{Face::bold, metrics_.type(TextRole::body)};
        const int padding = font.size / 2;
        const Colour tag = mix(ui_.theme.panel, ui_.theme.muted, 0.08);
        std::vector<Rect> rows = staging.label_rows;
        for (const Disk monk : labelled_monks(schedule_)) {
            Rect& row =
                rows.at(static_cast<std::size_t>((monk.number - 1) / staging.seats_in_a_row));
            const bool is_tight =
                ui_.measure.width(wait_label(monk, moment, false), font) + 2 * padding > row.width;
            const std::string text = wait_label(monk, moment, is_tight);
            const int width =
                std::min(metrics_.area.width, ui_.measure.width(text, font) + 2 * padding);
            const int middle = rounded(staging.seat_of(monk).x);
            if (middle > row.right() || width > row.width) continue;
            // A tag that points at his seat.
            const int tip = row.height / 4;
            const Rect box{std::clamp(middle - width / 2, row.x, row.right() - width), row.y + tip,
                           width, row.height - tip};
            Sketch pointer;
            pointer.fill(Path{}
                             .move(pixel(0, -tip / 4))
                             .line(pixel(tip, tip))
                             .line(pixel(-tip, tip))
                             .close(),
                         ui_.theme.muted);
            layer.add(std::move(pointer).finish(), pixel(middle, row.y));
            layer.fill(box, tag, box.height / 5);
            ui_.write(layer, text, Pen{font, ui_.theme.text}.silent(), box.inset(padding, 0));
            layer.say({Role::text,
                       ui_.language.tr("The monk of disk {0}: {1}", monk.number,
                                       wait_label(monk, moment, true)),
                       box});
            row.take_right(row.right() - box.x + padding);
        }
    }

    void draw_line(Frame& frame, const MonksState& state) {
        const bool news = state.marked.has_value();
        const bool counts = is_cramped_ && !news;
        const std::string line =
            counts ? moves_remark(ui_.language, schedule_, state.moment) : state.line;
        const double opacity = counts ? 1 : state.line_opacity;
        line_.draw(frame, {line, opacity}, [&](Layer& layer) {
            const Font font{news ? Face::bold : Face::regular,
                            metrics_.type(TextRole::lead) * 5 / 6, Spacing::sentence};
            ui_.write_wrapped(
                layer, line,
                {font, news ? ui_.theme.alarm : ui_.theme.muted, Align::centre, opacity},
                line_box_);
        });
    }

    /// On a board of its own, since the windows are behind it.
    void draw_wait(Frame& frame, const MonksState& state) {
        const Moment& moment = state.moment;
        const Duration left = state.awaited ? schedule_.period - moment.into_move : Duration{};
        wait_.draw(frame, {state.awaited, seconds_up(left)}, [&](Layer& layer) {
            if (!state.awaited) return;
            const Rect lane = crew_->hall().towers().lane();
            const std::string words =
                wait_sentence(ui_.language, *state.awaited, moment.now + left, moment.now);
            const int height = metrics_.row(TextRole::body);
            const Font font =
                ui_.fitted(words, {Face::regular, metrics_.type(TextRole::body), Spacing::sentence},
                           lane.width - height);
            const int width = ui_.measure.width(words, font) + height;
            const Rect board{lane.centre_x() - width / 2, lane.y, width, height};
            layer.fill(board, ui_.theme.panel, height / 2);
            ui_.write(layer, words, {font, ui_.theme.text}, board);
        });
    }

    UiContext ui_;
    Metrics metrics_;
    Schedule schedule_;
    bool explains_;
    bool is_cramped_;
    HeaderLayout header_;
    Rect room_;
    Rect line_box_;
    std::optional<Crew> crew_;
    HeaderClock clock_;
    CachedLayers<> explanation_;
    CachedLayers<Instant, bool> labels_;
    CachedLayers<MonksState::ClockKey> countdown_;
    CachedLayers<std::string, double> line_;
    CachedLayers<std::optional<Move>, Int128> wait_;
};

}  // namespace

std::unique_ptr<MonksPage> make_monks_poster(const UiContext& ui, Size size,
                                             const Schedule& schedule, Captions captions,
                                             PosterPlace place) {
    return std::make_unique<MonksPoster>(ui, Metrics{size}, schedule, captions, place);
}

}  // namespace hanoi
