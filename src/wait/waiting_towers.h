#pragma once

#include <string>
#include <vector>

#include "calendar/instant.h"
#include "language/language.h"

namespace hanoi {

/// One tower after another from a single disk on, each a disk taller, with their posts lying
/// sideways.
class WaitingTowers {
public:
    WaitingTowers(Language language, Duration period, bool has_colour)
        : language_(std::move(language)), period_(period), has_colour_(has_colour) {}

    /// A line of words, and one for each post.
    std::vector<std::string> rows(Duration time, int columns) const;
    /// Whether the command failed, and how long the wait was, in time and in towers.
    std::string summary(Duration time, int exit_status) const;

private:
    Language language_;
    Duration period_;
    bool has_colour_;
};

}  // namespace hanoi
