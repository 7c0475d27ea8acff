#pragma once

#include <functional>
#include <optional>

#include "display/pacer.h"
#include "display/presenter.h"
#include "paint/painter.h"
#include "ui/scene.h"

namespace hanoi {

enum class MonitorPower { on, off };

/// What a screen needs to show something.
struct SceneSource {
    std::function<std::unique_ptr<Scene>()> make_scene;
    Typesetter& typesetter;
    /// Is called after a frame of any screen, and once a second if none can be seen.
    std::function<MonitorPower(Now)> after_frames;
};

/// One whole picture: a scene of its own, and the way to its window.
class Screen {
public:
    Screen(std::unique_ptr<Presenter> presenter, const SceneSource& source)
        : presenter_(std::move(presenter)),
          scene_(source.make_scene()),
          painter_(source.typesetter) {}

    bool visible() const { return !hidden_ && !locked_out_ && presenter_->is_watched(); }
    void set_hidden(bool hidden) { hidden_ = hidden; }
    void set_locked_out(bool locked_out) { locked_out_ = locked_out; }

    /// Whether the window has lost some of its picture, or its scene has had input.
    bool needs_frame() const { return stale_ || had_input_; }
    /// Whether the scene had a use for some of that input.
    bool is_in_use() const { return is_in_use_; }

    /// What was painted and not yet shown may be of the wrong size or time by now.
    void expose() {
        stale_ = true;
        painted_.clear();
    }

    void device_lost() {
        presenter_->device_lost();
        expose();
    }

    /// Of the last frame.
    Size size() const { return size_; }
    std::optional<Rect> text_field() const { return text_field_; }
    std::vector<Meaning> meanings() const { return painter_.meanings(); }

    bool handle(const Event& event, Now now);

    Pacer& pacer() { return pacer_; }
    std::optional<Refresh> refresh() { return presenter_->refresh(); }

    /// A window that has lost its picture does not wait for the window system.
    bool is_ready() const { return stale_ || presenter_->is_ready(); }
    void wait_until_ready(std::chrono::milliseconds time) { presenter_->wait_until_ready(time); }

    FrameHints paint(Now now);
    bool has_painted() const { return !painted_.empty(); }
    /// Puts what was painted on the screen.
    void show();

    /// Null unless frames can be queued, and the last one changed little.
    FrameQueue* queue() const { return changed_little_ ? presenter_->queue() : nullptr; }

    /// Paints a later frame into a queue that has begun. None if that frame changes too much.
    std::optional<FrameHints> queue_frame(Now later, std::chrono::steady_clock::time_point due);

private:
    std::unique_ptr<Presenter> presenter_;
    std::unique_ptr<Scene> scene_;
    Painter painter_;
    Pacer pacer_;
    bool hidden_ = false;
    bool locked_out_ = false;
    bool stale_ = true;
    bool had_input_ = false;
    bool is_in_use_ = false;
    Now latest_{};  ///< of the input and the queued frames
    bool changed_little_ = false;
    bool canvas_is_behind_ = false;  ///< it lacks queued frames
    Size size_{1280, 720};           ///< keys may come before the first frame
    std::optional<Rect> text_field_;
    std::vector<Rect> painted_;
};

}  // namespace hanoi
