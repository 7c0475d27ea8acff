#include "scenes/monks/monks_scene.h"

#include "frame/frame.h"
#include "language/wording.h"
#include "scenes/monks/monks_page.h"
#include "scenes/monks/the_end.h"
#include "schedule/sentences.h"
#include "towers/tower_view.h"
#include "ui/metrics.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

constexpr Duration remark_fade = 400ms;

/// A wait shorter than this is over before its words are read.
constexpr Duration shortest_shown_wait = 1s;

/// Thunder that is further off than this was missed, and stays unheard.
constexpr Duration thunder_window = 1s;

/// Nothing flashes or shakes, and the sign jumps from standing to fallen.
void reduce_motion(EndState& end) {
    end.flash.reset();
    end.shake = {};
    if (end.sign) end.sign = end.act == Act::strike ? 1 : 0;
}

}  // namespace

MonksScene::MonksScene(const UiContext& ui, const Schedule& schedule, Captions captions)
    : ui_(ui),
      schedule_(schedule),
      captions_(captions),
      pace_(monks_pace(schedule)),
      solver_(schedule.tower) {}

/// While the lightning strikes the countdown stands at zero, and the dawn shows the next round.
Moment MonksScene::shown_moment(const Moment& moment, const EndState& end) const {
    if (end.act == Act::dawn && end.final) {
        return moment_at(schedule_, moment.last_move + pause_between_rounds);
    }
    Moment shown = moment;
    if (end.act == Act::strike) shown.end = end.end;
    return shown;
}

void MonksScene::choose_line(FrameHints& hints, MonksState& state) {
    const Instant now = state.moment.now;
    if (const auto big = coming_big_move(schedule_, state.moment);
        big && big->lands - now > announcement_lead) {
        hints.changes_in(big->lands - now - announcement_lead);
    }
    if (const auto news = announced_move(schedule_, state.moment)) {
        hints.changes_in(until_next_second(now - news->lands));
        state.marked = news->disk;
        state.line = announcement(ui_.language, schedule_, *news, now);
        return;
    }
    if (captions_.detail != Detail::full) return;

    const Duration shown_for = phase_of(now.time_since_epoch(), remark_length);
    const Instant start = now - shown_for;
    const std::optional<std::string>& remark = remark_.get(start, [&] {
        // As of the moment when it fades out, so that an End in between cannot leave it untrue.
        const auto lines =
            remarks(ui_.language, schedule_, moment_at(schedule_, start + remark_length));
        const Duration cycle = remark_length * (lines.size() + 1);
        const auto index =
            static_cast<std::size_t>(phase_of(start.time_since_epoch(), cycle) / remark_length);
        return index < lines.size() ? std::optional{lines[index]} : std::nullopt;
    });
    // After the remarks comes the count of moves, which changes while it is shown.
    state.line = remark ? *remark : moves_remark(ui_.language, schedule_, state.moment);
    const Duration left = remark_length - shown_for;
    state.line_opacity = fade_in(std::min(shown_for, left), remark_fade);
    hints.changes_in(state.line_opacity < 1 ? Duration{} : left - remark_fade);
}

void MonksScene::follow(Disk disk, MonksState& state) const {
    const auto move = coming_move(schedule_, state.moment, disk);
    state.marked = disk;
    state.line = move ? announcement(ui_.language, schedule_, *move, state.moment.now)
                      : ui_.language.tr("Disk {} has made its last move.", disk.number);
}

MonksState MonksScene::state_at(Instant time, std::optional<Disk> followed, FrameHints& hints) {
    const Moment actual = moment_at(schedule_, time);
    MonksState state{.time = time, .end = end_state(schedule_, actual), .moment = actual};
    if (ui_.theme.motion == Motion::reduced) reduce_motion(state.end);
    const EndState& end = state.end;
    hints.changes_in(end.lasts);
    hints.heavy = end.act != Act::calm;
    if (end.act == Act::strike && time - end.end < thunder_window) hints.thunder = end.end;
    if (captions_.detail == Detail::none) state.end.boot = 0;  // the boot screen is all words
    if (end.act == Act::darkness) return state;

    state.moment = shown_moment(actual, end);
    const Moment& moment = state.moment;
    state.at_rest = time_at_rest(schedule_, moment);
    if (!schedule_.finale.empty() && state.at_rest && *state.at_rest < celebration_length)
        state.celebration = state.at_rest;
    state.last_minute =
        moment.remaining() <= build_up_length && !state.at_rest && schedule_.finale.empty();
    followed ? follow(*followed, state) : choose_line(hints, state);
    hints.changes_in(until_next_second(moment.now - moment.end));
    hints.changes_in(until_next_second(moment.now - moment.round_start));

    state.pose = pose_at(solver_, moment.moves_done, moment.into_move, pace_);
    state.pose.marked = state.marked;
    state.pose.sign = moment.behind_sign && end.act == Act::dawn ? 0 : end.sign;
    if (moment.stage == Stage::working) {
        hints.changes_in(pose_lasts(moment.into_move, pace_));
        hints.changes_in(until_next_second(moment.into_move - pace_.period));
        if (!state.pose.flight && pace_.period - pace_.flight >= shortest_shown_wait) {
            state.awaited = solver_.peek();
        }
    }
    return state;
}

/// Of one move in about a minute, so that a screen reader does not chatter. A picture in
/// characters says nothing itself, so its countdown is said here too.
void MonksScene::say_news(Frame& frame, const Moment& moment) {
    MoveCount stride = 1;
    while (schedule_.period * stride < 1min && stride < solver_.total() / 2) stride *= 2;
    const MoveCount told = moment.moves_done / stride * stride;
    news_.draw(frame, {frame.size, told}, [&](Layer& layer) {
        const Language& language = ui_.language;
        if (ui_.theme.style == Style::characters)
            layer.say({Role::text,
                       countdown_title(language, schedule_, moment) + " " +
                           rough_duration(language, moment.remaining()),
                       Rect::of(frame.size)});
        if (told == 0) return;
        Solver solver{schedule_.tower};
        solver.seek(told - 1);
        layer.say({Role::news,
                   move_news(language, solver.peek().value_or(Move{}), told, solver.total()),
                   Rect::of(frame.size)});
    });
}

Frame MonksScene::frame(Size size, Now now, const std::optional<Journey>& journey) {
    const auto& page = page_.get(size, [&] {
        const PosterPlace place = journey ? PosterPlace::above_controls : PosterPlace::alone;
        return ui_.theme.style == Style::solid
                   ? make_monks_poster(ui_, size, schedule_, captions_, place)
                   : make_monks_grid(ui_, size, schedule_, captions_);
    });
    Frame frame = ui_.blank_frame(size);
    apply_drift(frame, now.wall);
    const Journey way = journey.value_or(Journey{});
    const MonksState state = state_at(now.wall + way.shift, way.followed, frame.hints);
    if (state.end.act == Act::darkness) {
        draw_boot(frame, ui_, schedule_, state);
    } else {
        page->draw(frame, state);
        say_news(frame, state.moment);
    }
    return frame;
}

GridFrame MonksScene::grid(const GridSpace& space, Now now) {
    FrameHints hints;
    const MonksState state = state_at(now.wall, std::nullopt, hints);
    if (state.end.act == Act::darkness)
        return {boot_grid(space.size, ui_.language, schedule_, state), hints};
    Grid grid = grid_.get(space,
                          [&] {
                              return MonksGrid{ui_, space, schedule_, captions_};
                          })
                    .grid(state, hints);
    // A terminal cannot fade, so the dark falls like a curtain.
    grid.clear({0, 0, space.size.width, rounded(state.end.dark * space.size.height)}, black);
    return {std::move(grid), hints};
}

}  // namespace hanoi
