#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

#include "display/options.h"

namespace hanoi {

struct SdlRelease {
    void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
    void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
    void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
};

template <typename Type>
using SdlHandle = std::unique_ptr<Type, SdlRelease>;

[[noreturn]] inline void throw_sdl_error(const std::string& attempt) {
    throw std::runtime_error("cannot " + attempt + ": " + SDL_GetError());
}

/// Takes over what an SDL function returned, or throws "cannot `attempt`" if that is null.
template <typename Type>
SdlHandle<Type> owned(Type* pointer, const char* attempt) {
    if (pointer == nullptr) throw_sdl_error(attempt);
    return SdlHandle<Type>{pointer};
}

/// Throws an error that names DISPLAY and points to `--screenshot`.
[[noreturn]] void throw_no_display(const std::string& cause);

/// With no session bus, starting any part of SDL launches one, leaves it behind, and sometimes
/// hangs.
void forbid_launching_a_bus();

/// SDL's video, on a display that somebody can see. Throws if there is none.
class VideoSession {
public:
    explicit VideoSession(const DisplayOptions& options);
    ~VideoSession();
    VideoSession(const VideoSession&) = delete;
    VideoSession& operator=(const VideoSession&) = delete;
};

}  // namespace hanoi
