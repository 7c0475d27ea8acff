#include <numeric>

#include "display/exit_watcher.h"
#include "display/speaker.h"
#include "support/basics.h"

namespace hanoi {
namespace {

SDL_Event event_of(Uint32 type) {
    SDL_Event event{};
    event.type = type;
    return event;
}

SDL_Event key_press(SDL_Keycode code, bool repeat = false) {
    SDL_Event event = event_of(SDL_KEYDOWN);
    event.key.keysym.sym = code;
    event.key.repeat = repeat ? 1 : 0;
    return event;
}

SDL_Event pointer_at(int x, int y) {
    SDL_Event event = event_of(SDL_MOUSEMOTION);
    event.motion.x = x;
    event.motion.y = y;
    return event;
}

ExitWatcher shown_at_zero(ExitPolicy policy) {
    ExitWatcher input{policy};
    input.react(event_of(SDL_WINDOWEVENT), 0s);
    return input;
}

TEST(ExitWatcher, LeavesOnAnySignOfAPersonButNotAtOnce) {
    for (const SDL_Event& event : {key_press(SDLK_LSHIFT), event_of(SDL_MOUSEBUTTONDOWN),
                                   event_of(SDL_MOUSEWHEEL), event_of(SDL_FINGERDOWN)}) {
        EXPECT_EQ(shown_at_zero(ExitPolicy::any_input).react(event, 100ms), Reaction::none);
        EXPECT_EQ(shown_at_zero(ExitPolicy::any_input).react(event, 1s), Reaction::leave);
        EXPECT_EQ(shown_at_zero(ExitPolicy::escape_key).react(event, 1s), Reaction::none);
    }
}

TEST(ExitWatcher, IgnoresTheKeyThatLaunchedIt) {
    EXPECT_EQ(shown_at_zero(ExitPolicy::any_input).react(key_press(SDLK_RETURN, true), 2s),
              Reaction::none);
    EXPECT_EQ(shown_at_zero(ExitPolicy::any_input).react(event_of(SDL_KEYUP), 2s), Reaction::none);
}

TEST(ExitWatcher, ThePointerMayTrembleButNotTravel) {
    ExitWatcher input = shown_at_zero(ExitPolicy::any_input);
    EXPECT_EQ(input.react(pointer_at(0, 0), 10ms), Reaction::none);
    EXPECT_EQ(input.react(pointer_at(500, 500), 100ms), Reaction::none);
    for (int tremble = 0; tremble < 50; ++tremble) {
        ASSERT_EQ(input.react(pointer_at(500 + tremble % 2 * 10, 500), 1s), Reaction::none);
    }
    EXPECT_EQ(input.react(pointer_at(508, 508), 1s), Reaction::leave);
}

TEST(ExitWatcher, OnlyAWindowTogglesFullScreen) {
    EXPECT_EQ(shown_at_zero(ExitPolicy::window).react(key_press(SDLK_f), 0s),
              Reaction::toggle_full_screen);
    EXPECT_EQ(shown_at_zero(ExitPolicy::escape_key).react(key_press(SDLK_f), 1s), Reaction::none);
}

TEST(Thunder, CracksAndDiesAwayWithoutClipping) {
    const std::vector<float> samples = synthesise_thunder();
    const auto loudness = [&](double from) {
        const auto first = samples.begin() + static_cast<int>(from * thunder_sample_rate);
        constexpr int count = thunder_sample_rate / 4;
        return std::sqrt(std::inner_product(first, first + count, first, 0.0) / count);
    };
    EXPECT_GT(loudness(0), 0.15);
    EXPECT_LT(loudness(5.7), loudness(0) / 20);
    EXPECT_LT(
        std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); })),
        0.9F);
    EXPECT_NEAR(samples.back(), 0, 1e-3);
}

}  // namespace
}  // namespace hanoi
