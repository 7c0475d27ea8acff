#pragma once

#include <optional>
#include <string>

#include "frame/geometry.h"

namespace hanoi {

enum class Role {
    none,     ///< says nothing
    heading,  ///< its place is all that it heads
    text,
    code,
    news,  ///< what just happened, which a screen reader says unasked
    button,
    post,  ///< a button from which a disk can also be dragged
    slider,
};

/// One thing that a frame says, for somebody who cannot see it.
struct Meaning {
    struct Range {
        int least = 0;
        int most = 0;
        int value = 0;
        std::string words;  ///< for the value
    };

    Role role = Role::text;
    std::string words;
    Rect place;
    bool enabled = true;
    std::optional<bool> is_on;
    std::optional<bool> is_open;  ///< of a menu's button
    Range range;                  ///< of a slider
};

}  // namespace hanoi
