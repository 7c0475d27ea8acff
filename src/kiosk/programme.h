#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "config/day_list.h"
#include "config/opening_hours.h"
#include "pictures/notice.h"
#include "scenes/scene_list.h"
#include "schedule/schedule.h"

namespace hanoi {

struct PlaylistEntry {
    const SceneType* scene;
    Duration length;
};

using Playlist = std::vector<PlaylistEntry>;

/// The slides that ask to be in it, each for its usual time.
Playlist default_playlist();

/// Throws BadValue.
Playlist parse_playlist(std::string_view text);

/// What is on the screen for a stretch of time.
struct Spot {
    enum class Kind { slide, the_end, night, visit };

    Kind kind = Kind::slide;
    const SceneType* scene = &monks_scene();
    // Zero for the monks, who follow the clock: one slot of theirs runs into the next with no fade.
    Instant start;
    Duration length{};
    Int128 cycle = 0;                ///< how often the playlist has run
    std::size_t language_index = 0;  ///< among those that the show takes in turn
    std::shared_ptr<const Notice> notice;

    bool operator==(const Spot&) const = default;
};

/// The notices that are shown on the local day of `now`.
Notices shown_at(Instant now, Notices notices);

/// Whether the clock shows a time before this program was written.
bool is_clock_wrong(Instant now);

/// What decides the spot, besides the configuration and the clock.
struct Situation {
    bool has_visitor = false;
    std::shared_ptr<const Notices> notices = std::make_shared<Notices>();
};

/// What is on when. It follows from the clock, so that all displays agree.
struct Programme {
    Playlist playlist;
    OpeningHours hours;
    DayList closed;
    Schedule schedule;
    std::size_t language_count = 1;
    bool is_playlist_only = false;  ///< for a video that loops

    Spot spot_at(Instant now, const Situation& situation) const;

    /// When the spot is first another one, going from `now` towards `horizon` in either direction.
    std::optional<Instant> change_between(Instant now, Instant horizon,
                                          const Situation& situation) const;

    /// Of the playlist in one language, with the notices of that day.
    Duration rotation(Instant now, const Notices& notices) const;

private:
    Spot listed_spot(Instant now, const Notices& notices) const;
};

}  // namespace hanoi
