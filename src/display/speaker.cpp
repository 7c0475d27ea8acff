#include "display/speaker.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>
#include <utility>

#include "base/errors.h"

namespace hanoi {
namespace {

constexpr double length_in_seconds = 6;

class LowPass {
public:
    double filter(double sample, double cutoff_hertz) {
        const double pull =
            1 - std::exp(-2 * std::numbers::pi * cutoff_hertz / thunder_sample_rate);
        level_ += pull * (sample - level_);
        return level_;
    }

private:
    double level_ = 0;
};

/// Rises in `attack` seconds and falls to 1/e in `decay`.
double envelope(double time, double attack, double decay) {
    return time <= 0 ? 0 : std::min(1.0, time / attack) * std::exp(-time / decay);
}

}  // namespace

std::vector<float> synthesise_thunder() {
    std::minstd_rand random;
    const auto noise = [&] {
        return static_cast<double>(random()) / std::minstd_rand::max() * 2 - 1;
    };
    LowPass crack;
    LowPass rumble;
    LowPass deeper_rumble;
    LowPass roll;

    std::vector<float> samples(static_cast<std::size_t>(length_in_seconds * thunder_sample_rate));
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double time = static_cast<double>(i) / thunder_sample_rate;
        const double cracks = envelope(time, 0.004, 0.22) +
                              0.6 * envelope(time - 0.65, 0.004, 0.2) +
                              0.8 * envelope(time - 1.3, 0.004, 0.35);
        // The air takes the high tones first, so a crack grows duller as it fades.
        const double sharp = crack.filter(noise(), 250 + 3000 * cracks) * cracks * 1.3;
        const double low = deeper_rumble.filter(rumble.filter(noise(), 160), 110);
        const double rolling = 1 + 22 * roll.filter(noise(), 5);
        const double tail = std::min(1.0, (length_in_seconds - time) / 2);
        const double sound = sharp + 9 * low * rolling * envelope(time, 0.15, 2.4);
        samples[i] = static_cast<float>(0.8 * std::tanh(sound) * tail);
    }
    return samples;
}

void Speaker::update(std::optional<Instant> thunder) {
    if (std::exchange(latest_, thunder) != thunder && thunder) {
        play();
    } else if (device_ != 0 && SDL_GetQueuedAudioSize(device_) == 0) {
        close();
    }
}

void Speaker::play() {
    close();
    SDL_AudioSpec format{};
    format.freq = thunder_sample_rate;
    format.format = AUDIO_F32SYS;
    format.channels = 1;
    format.samples = 1024;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    }
    if (device_ == 0) {
        if (!std::exchange(complained_, true)) {
            log_to_stderr(std::string{"--sound: no sound device: "} + SDL_GetError());
        }
        close();
        return;
    }
    const std::vector<float> samples = synthesise_thunder();
    SDL_QueueAudio(device_, samples.data(), static_cast<Uint32>(samples.size() * sizeof(float)));
    SDL_PauseAudioDevice(device_, 0);
}

void Speaker::close() {
    if (device_ != 0) SDL_CloseAudioDevice(std::exchange(device_, 0));
    if (SDL_WasInit(SDL_INIT_AUDIO) != 0) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

}  // namespace hanoi
