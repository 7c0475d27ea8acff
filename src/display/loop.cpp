#include "display/loop.h"

#include <algorithm>

#include "os/signals.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

/// Asking for events takes several system calls, so between frames it is done this rarely.
constexpr Duration idle_event_interval = 60ms;
/// For this long after input, every step asks for events and no frame is queued.
constexpr Duration busy_after_input = 1min;

/// A saver that yields leaves once nobody has seen it for this long. A compositor that is only busy
/// also stops asking for frames, but more briefly.
constexpr Duration longest_behind = 3s;
constexpr Duration first_frame_allowance = 5s;

}  // namespace

std::optional<Duration> Loop::step(Now now) {
    if (now.uptime >= options_.deadline() || !take_events(now)) return std::nullopt;
    draw(now);
    return next_due(now.uptime);
}

/// False once it is time to leave.
bool Loop::take_events(Now now) {
    if (now.uptime < next_events_) return true;
    if (is_stop_requested() || !display_.handle_events(now) || !follow_session(now.uptime))
        return false;
    for (Screen& screen : display_.screens()) {
        if (screen.needs_frame()) screen.pacer().hurry();
        if (screen.is_in_use()) busy_until_ = now.uptime + busy_after_input;
    }
    next_events_ = now.uptime < busy_until_ ? Duration{} : now.uptime + idle_event_interval;
    return true;
}

/// False if a saver should give way to a lock, or to whatever has covered it.
bool Loop::follow_session(Duration uptime) {
    LockWatch* const lock = surroundings_.lock;
    const bool is_locked = lock != nullptr && lock->is_hidden();
    for (Screen& screen : display_.screens()) screen.set_locked_out(is_locked);
    if (lock != nullptr && !lock->ends_savers()) return true;
    if (is_locked && options_.exit_policy == ExitPolicy::any_input) return false;
    if (is_any_visible() && !display_.lost_keyboard()) last_in_front_ = uptime;
    return !options_.yields ||
           uptime - last_in_front_.value_or(first_frame_allowance) < longest_behind;
}

void Loop::draw(Now now) {
    std::optional<Now> drawn;
    bool has_seen_one = false;
    for (Screen& screen : display_.screens()) {
        if (!screen.visible()) continue;
        const auto painted = paint_if_due(screen, now, !std::exchange(has_seen_one, true));
        if (painted) drawn = painted;
        const bool is_early = now.uptime < screen.pacer().last_beat();
        // A heavy frame is painted early, and a later step shows it. `now` is stale by then, and
        // the frame may be due before another screen's could be painted.
        if (painted && is_early) break;
        if (is_early || !(painted || screen.has_painted())) continue;
        screen.show();
        if (options_.look_ahead > 0ms && now.uptime >= busy_until_) queue_frames(screen, now);
    }
    if (!has_seen_one) {
        drawn = now;
        if (options_.sound) surroundings_.thunder(std::nullopt);
    }
    if (drawn && surroundings_.after_frames)
        display_.set_power(surroundings_.after_frames(*drawn), now.uptime);
}

/// Returns the time that the frame shows.
std::optional<Now> Loop::paint_if_due(Screen& screen, Now now, bool is_heard) {
    if (screen.has_painted() || !screen.is_ready()) return std::nullopt;
    Pacer& pacer = screen.pacer();
    pacer.set_rate(options_.frames_per_second, screen.refresh(), surroundings_.started);
    if (now.uptime < pacer.start()) return std::nullopt;
    const Now shown = now.at(pacer.time_to_show(now.uptime));
    const FrameHints hints = screen.paint(shown);
    pacer.drew(now.uptime, hints.lasts, hints.heavy);
    if (is_heard && options_.sound) surroundings_.thunder(hints.thunder);
    return shown;
}

/// Paints the coming frames into the window system's queue, for as long as they are small.
void Loop::queue_frames(Screen& screen, Now now) const {
    Pacer& pacer = screen.pacer();
    const auto can_queue = [&] {
        return pacer.start() == pacer.due() && pacer.due() - now.uptime <= options_.look_ahead;
    };
    FrameQueue* const queue = screen.queue();
    if (queue == nullptr || !can_queue()) return;
    queue->begin();
    for (int frame = 0; frame < FrameQueue::most_frames && can_queue(); ++frame) {
        const Duration due = pacer.due();
        const auto hints = screen.queue_frame(
            now.at(pacer.time_to_show(due)),
            surroundings_.started + std::chrono::duration_cast<std::chrono::nanoseconds>(due));
        if (!hints) break;
        pacer.drew(due, hints->lasts, hints->heavy);
    }
    queue->send();
}

Duration Loop::next_due(Duration uptime) const {
    Duration due = options_.deadline();
    for (Screen& screen : display_.screens()) {
        if (!screen.visible()) continue;
        if (screen.has_painted()) {
            due = std::min(due, screen.pacer().last_beat());
        } else if (screen.is_ready()) {
            due = std::min(due, screen.pacer().start());
        }
    }
    const bool is_paced = is_any_visible() && awaited_screen() == nullptr;
    return is_paced ? due : std::min(due, uptime + Pacer::longest_sleep);
}

bool Loop::is_any_visible() const {
    return std::ranges::any_of(display_.screens(), &Screen::visible);
}

Screen* Loop::awaited_screen() const {
    for (Screen& screen : display_.screens()) {
        if (screen.visible() && !screen.has_painted() && !screen.is_ready()) return &screen;
    }
    return nullptr;
}

}  // namespace hanoi
