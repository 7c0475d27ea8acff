#pragma once

#include <cmath>
#include <memory>
#include <optional>
#include <span>

#include "calendar/instant.h"
#include "paint/image.h"

namespace hanoi {

/// When a monitor takes new pictures.
struct Refresh {
    Duration period;
    /// A good moment to hand in a frame. The others lie whole periods from it.
    std::optional<std::chrono::steady_clock::time_point> beat;
    /// From such a moment until the frame is seen.
    Duration lag{};
    /// When the compositor said that it had taken the last frame. The next is not due before then.
    std::optional<std::chrono::steady_clock::time_point> answered;
};

/// Virtual monitors claim any rate, or none.
inline bool is_refresh_period(Duration period) {
    return period >= std::chrono::milliseconds{1} && period <= std::chrono::milliseconds{50};
}

inline std::optional<Duration> refresh_period(double hertz) {
    const std::chrono::nanoseconds period{hertz >= 1 ? std::llround(1e9 / hertz) : 0};
    return is_refresh_period(period) ? std::optional<Duration>{period} : std::nullopt;
}

/// Has the window system show some small frames at their times, while the program sleeps.
class FrameQueue {
public:
    /// Between begin() and send().
    static constexpr int most_frames = 30;

    virtual ~FrameQueue() = default;

    /// Has all that was sent shown at once, due or not.
    virtual void release() {}

    /// Releases what was sent before, and waits until that has been shown.
    virtual void begin() = 0;

    /// Where the patches of the next frame are to be painted.
    virtual std::span<std::uint32_t> room() = 0;

    virtual void add(std::span<Patch> patches, std::chrono::steady_clock::time_point due) = 0;

    virtual void send() = 0;
};

/// Gets painted pixels into a window.
class Presenter {
public:
    struct Canvas {
        PixelView view;
        bool is_new = false;  ///< what was painted before is gone
    };

    virtual ~Presenter() = default;

    /// The pixels to paint on, at the window's present size.
    virtual Canvas canvas() = 0;

    virtual void show(std::span<const Rect> areas) = 0;

    /// Null if the window system cannot keep time for us. What it shows bypasses the canvas.
    virtual FrameQueue* queue() { return nullptr; }

    /// Of the window's monitor, if that is known.
    virtual std::optional<Refresh> refresh() { return std::nullopt; }

    /// False while the window system has yet to take the last frame.
    virtual bool is_ready() const { return true; }

    /// Sleeps that long, or until the window system says something.
    virtual void wait_until_ready(std::chrono::milliseconds /*time*/) {}

    /// False once the window system has stopped looking at what is shown, or the monitor is off.
    virtual bool is_watched() { return true; }

    /// Says that the graphics driver has lost what it held.
    virtual void device_lost() {}
};

}  // namespace hanoi
