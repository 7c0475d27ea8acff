#include "display/screen.h"

#include <utility>

namespace hanoi {

bool Screen::handle(const Event& event, Now now) {
    const bool is_used = scene_->handle(event, size_, now);
    had_input_ = true;
    is_in_use_ = is_in_use_ || is_used;
    if (now.uptime >= latest_.uptime) {
        latest_ = now;
    } else if (is_used && is_deliberate(event)) {
        pacer_.cut_in(now.uptime);
    }
    return is_used;
}

FrameHints Screen::paint(Now now) {
    const auto [view, is_new] = presenter_->canvas();
    if (is_new || (stale_ && std::exchange(canvas_is_behind_, false))) painter_.forget();
    size_ = view.size;
    had_input_ = is_in_use_ = false;
    // A frame must not show the time before its input, or before the frames that it follows.
    if (now.uptime < latest_.uptime) now = latest_;
    Frame frame = scene_->frame(view.size, now);
    const FrameHints hints = frame.hints;
    text_field_ = hints.text_field;
    painted_ = painter_.paint(std::move(frame), view);
    changed_little_ = fits_patches(painted_);
    if (std::exchange(stale_, false)) painted_ = {Rect::of(view.size)};
    return hints;
}

void Screen::show() {
    if (!painted_.empty()) presenter_->show(painted_);
    painted_.clear();
}

std::optional<FrameHints> Screen::queue_frame(Now later,
                                              std::chrono::steady_clock::time_point due) {
    Frame frame = scene_->frame(size_, later);
    const FrameHints hints = frame.hints;
    auto patches = painter_.paint_aside(std::move(frame), presenter_->queue()->room());
    if (!patches) return std::nullopt;
    presenter_->queue()->add(*patches, due);
    canvas_is_behind_ = true;
    latest_ = later;
    return hints;
}

}  // namespace hanoi
