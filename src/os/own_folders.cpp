#include <SDL.h>

#include <memory>
#include <stdexcept>

#include "os/user.h"

namespace hanoi {

std::filesystem::path program_folder() {
    const std::unique_ptr<char, decltype(&SDL_free)> base{SDL_GetBasePath(), SDL_free};
    if (!base)
        throw std::runtime_error(std::string{"cannot find the program's own folder: "} +
                                 SDL_GetError());
    return base.get();
}

std::filesystem::path assets_folder() {
    return (program_folder() / HANOI_ASSETS_FROM_PROGRAM).lexically_normal();
}

}  // namespace hanoi
