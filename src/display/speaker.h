#pragma once

#include <optional>
#include <vector>

#include "calendar/instant.h"
#include "display/sdl.h"

namespace hanoi {

inline constexpr int thunder_sample_rate = 22050;

/// Six seconds of thunder in one channel, from -1 to 1: three cracks, one for each flash, and a
/// rumble that dies away.
std::vector<float> synthesise_thunder();

/// Plays the thunder. The sound device is open only while it rolls, since an open one wakes the
/// machine many times a second. Without a device it says so once and stays silent.
class Speaker {
public:
    Speaker() = default;
    ~Speaker() { close(); }
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// Takes each frame's thunder. A clap that the frames go on naming is played once.
    void update(std::optional<Instant> thunder);

private:
    void play();
    void close();

    SDL_AudioDeviceID device_ = 0;
    std::optional<Instant> latest_;
    bool complained_ = false;
};

}  // namespace hanoi
