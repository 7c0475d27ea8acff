#pragma once

#include <filesystem>
#include <functional>

#include "paint/typesetter.h"
#include "ui/scene.h"

namespace hanoi {

/// Throws BadValue unless it ends in .mp4, .webm or .gif.
std::string parse_video_name(std::string_view text);

/// How to draw a scene into a file, on a clock that waits for nothing. What is left out takes the
/// usual value for the kind of file.
struct Recording {
    /// Waits for the work of other threads that a frame has asked for.
    std::function<void()> settle = [] {};
    std::optional<Instant> start;
    std::optional<Duration> length;  ///< a screenshot shows the end of it
    std::optional<Size> size;
    std::optional<int> frames_per_second;
};

void write_screenshot(const std::filesystem::path& file, const Recording& recording, Scene& scene,
                      Typesetter& typesetter);

/// Pipes the frames to ffmpeg, and throws if there is none. The file appears only when it is whole.
void write_video(const std::filesystem::path& file, const Recording& recording, Scene& scene,
                 Typesetter& typesetter);

}  // namespace hanoi
