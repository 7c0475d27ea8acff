#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "calendar/civil.h"
#include "config/findings.h"
#include "frame/look.h"

namespace hanoi {

enum class Style { solid, characters };

enum class DiskPattern { ramp, odd_even };

enum class Orientation { upright, sideways };

enum class Scenery { none, air_conditioned, lantern_lit };
/// With `reduced` nothing flashes, shakes or travels.
enum class Motion { full, reduced };

/// docs/themes.md describes the keys.
struct Theme {
    Style style = Style::solid;
    Finish finish = Finish::metal;
    Colour background;
    Colour glow;
    Colour panel;
    Colour text;
    Colour muted;
    Colour accent;
    Colour alarm;
    Colour post;
    Colour base;
    Colour sign;
    Colour sign_text;
    std::vector<Colour> disks{white};  ///< a ramp from the smallest disk to the largest
    DiskPattern disk_pattern = DiskPattern::ramp;

    // These are no keys of a theme's file: options decide them.
    Scenery scenery = Scenery::air_conditioned;
    Motion motion = Motion::full;
    std::optional<Place> place;  ///< under whose sky the hall stands; none for the time zone's
    std::optional<Orientation> orientation;  ///< of a saver's rings; none for what fits better

    bool is_light() const { return contrast(background, black) > contrast(background, white); }

    /// The colour of one of `count` disks, counted from 1.
    Colour disk_colour(int number, int count) const;
};

/// The names of the themes in a folder, sorted.
std::vector<std::string> theme_names(const std::filesystem::path& folder);

/// Loads a theme from `folder` by name, or else from a file of a person's own. Throws BadValue if
/// it is neither, and BadInput if the file cannot be read. A faulty line is left out.
Theme load_theme(const std::string& name_or_file, const std::filesystem::path& folder,
                 Findings& findings);

}  // namespace hanoi
