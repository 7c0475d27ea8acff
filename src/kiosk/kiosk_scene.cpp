// The Programme says what is on at any instant, and this scene shows it: a slide, the End, the
// night or a visit. It asks once a second, also for when the spot last changed and will change
// next, so that it can fade out before a change and in after it without keeping any state for that.

#include "kiosk/kiosk_scene.h"

#include <utility>

#include "frame/frame.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

/// Each half of a transition, out and in.
constexpr Duration half_transition = 350ms;
constexpr Duration longest_frame = 40ms;
constexpr Duration forecast_life = 1s;
/// How far ahead to look for a change: a forecast's life, the loop's longest sleep and a fade.
constexpr Duration forecast_reach = 2500ms;

}  // namespace

const KioskScene::Forecast& KioskScene::advance(Now now) {
    if (setup_ != shared_.setup) {
        show_.reset();
        forecast_.reset();
        setup_ = shared_.setup;
    }
    if (forecast_ && forecast_->spot.kind == Spot::Kind::the_end)
        interruptions_ += now.uptime - last_uptime_;
    last_uptime_ = now.uptime;
    if (visit_ && visitors_time(now).uptime >= visit_->ends_at()) {
        visit_.reset();
        forecast_.reset();
        visit_ended_at_ = now.uptime;
    }
    if (!forecast_ || now.wall < forecast_->made_at ||
        now.wall >= forecast_->made_at + forecast_life ||
        (forecast_->next_change && now.wall >= *forecast_->next_change)) {
        const Programme& programme = setup_->programme;
        const Situation situation = shared_.situation(visit_.has_value());
        forecast_ =
            Forecast{now.wall, programme.spot_at(now.wall, situation),
                     programme.change_between(now.wall, now.wall - half_transition, situation),
                     programme.change_between(now.wall, now.wall + forecast_reach, situation)};
    }
    return *forecast_;
}

Visit& KioskScene::begin_visit(const Spot& spot, Now now) {
    const Duration uptime = visitors_time(now).uptime;
    Visit& visit = visit_.emplace(setup_, shared_.storage, shared_.notice_board,
                                  shown_at(now.wall, *shared_.situation(false).notices), measure_,
                                  setup_->show_languages.at(spot.language_index), uptime);
    if (spot.notice) visit.stay_on(spot.notice, show_ ? show_->give_up(spot) : nullptr, uptime);
    forecast_.reset();
    show_.reset();
    return visit;
}

bool KioskScene::handle(const Event& event, Size size, Now now) {
    const Spot spot = advance(now).spot;
    if (visit_ && spot.kind == Spot::Kind::visit) {
        const Turn turn = setup_->options.turn;
        Event upright = event;
        if (auto* const pointer = std::get_if<Pointer>(&upright))
            pointer->at = turned(pointer->at, size, opposite(turn));
        visit_->handle(upright, turned(size, turn), visitors_time(now));
    } else if (!visit_ && is_deliberate(event) &&
               setup_->programme.spot_at(now.wall, {true}).kind == Spot::Kind::visit) {
        begin_visit(spot, now).note_input_kind(event);
    }
    // A monitor that is asleep may get no frame until this has woken it.
    if (visit_) shared_.visitor_seen = true;
    return visit_.has_value();
}

void KioskScene::add_transition(Frame& frame, Now now, const Forecast& forecast) const {
    Duration to_change = half_transition;
    if (forecast.last_change) to_change = std::min(to_change, now.wall - *forecast.last_change);
    if (forecast.next_change) {
        to_change = std::min(to_change, *forecast.next_change - now.wall);
        const Duration to_fade = *forecast.next_change - now.wall - half_transition;
        frame.changes_in(to_fade);
        frame.hints.heavy |= to_fade <= frame.hints.lasts + longest_frame;
    }
    if (visit_ended_at_ && !visit_) to_change = std::min(to_change, now.uptime - *visit_ended_at_);
    if (to_change >= half_transition) return;
    frame.keeps_moving();
    frame.hints.heavy = true;
    frame.add_veil(frame.backdrop.edge, 1 - fade_in(to_change, half_transition));
}

Frame KioskScene::frame(Size size, Now now) {
    const Forecast& forecast = advance(now);
    const Spot& spot = forecast.spot;
    const Size upright = turned(size, setup_->options.turn);
    shared_.largest_screen = Rect::of(shared_.largest_screen).united(Rect::of(upright)).size();
    Frame frame;
    if (spot.kind == Spot::Kind::night) {
        show_.reset();
        frame.size = upright;
        if (forecast.next_change) frame.changes_in(*forecast.next_change - now.wall);
    } else {
        if (visit_ && spot.kind == Spot::Kind::visit) {
            frame = visit_->frame(upright, visitors_time(now));
        } else {
            if (!show_) show_.emplace(setup_, shared_.storage, shared_.notice_board, measure_);
            frame = show_->frame(spot, upright, now);
        }
        if (shared_.has_transitions) add_transition(frame, now, forecast);
    }
    frame.changes_in(forecast_life);
    frame.turn = setup_->options.turn;
    if (visit_) shared_.visitor_seen = true;
    return frame;
}

}  // namespace hanoi
