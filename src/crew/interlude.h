#pragma once

#include <array>
#include <string_view>

#include "crew/staging.h"
#include "schedule/schedule.h"

// Small wordless events. Time is cut into slots, and dice that are seeded with a slot's number pick
// what begins with it. Each interlude is a file in interludes/, and a line in interludes/list.inc.

namespace hanoi {

inline constexpr Duration interlude_slot = std::chrono::minutes{3};

/// What an interlude's odds may depend on.
struct Occasion {
    Civil local;
    Sky sky;
    Scenery scenery = Scenery::air_conditioned;
    bool has_sign = false;

    int hour() const { return static_cast<int>(local.time_of_day / std::chrono::hours{1}); }
    std::chrono::month_day date() const { return local.month / local.day; }
    bool is_fine_day() const { return sky.daylight > 0.4 && sky.weather.fall == 0; }
};

/// The hall, as interludes find it.
struct Venue {
    const Theme& theme;
    const Schedule& schedule;
    const Staging& staging;
    const TowersInHall& hall;
    Puppets& puppets;
    std::uint64_t empty_seats = 0;  ///< a bit for each
    bool may_use_floor = false;
    bool has_sign = false;
};

/// One frame of an interlude. Only `back` may be used at the height of the towers, since it is
/// behind them and hides no move.
struct Performance : Venue {
    Seconds time;
    Seconds length;
    unsigned seed = 0;
    Layer& back;
    Layer& floor;  ///< behind the seated monks
    Layer& front;

    double unit() const { return staging.unit; }

    /// Eased from 0 to 1 between two times.
    double ramp(Seconds from, Seconds to) const { return eased((time - from) / (to - from)); }

    /// Between -1 and 1.
    double wave(Seconds period, double lag = 0) const;

    /// Adds what `draw` sketches in a monk's units.
    template <typename Draw>
    void put(Layer& layer, Point at, Draw draw, double opacity = 1) const {
        layer.add(puppets.prop(draw), on_whole_pixels(at), opacity);
    }

    /// A point outside: from 0 to 1 across all the windows, and from their sill to their top.
    Point in_the_sky(double across, double up) const;

    /// Adds a look where it shows through a window.
    void put_outside(const Look& look, Point at, double opacity = 1) const;

    /// Someone who crosses the floor in the time, from the left to the right.
    Actor passer_by(Seconds crossing) const;

    /// The seated monks whom something at `x` has passed, with how fully, from 0 to 1. That falls
    /// to 0 again as the interlude ends.
    std::vector<std::pair<Point, double>> seats_passed_by(double x) const;
};

struct Interlude {
    /// One on the floor needs the seated monks, and gives way to a ceremony.
    enum class Setting { aloft, floor };

    /// As odds, for one that is due.
    static constexpr double certain = 1e9;

    Setting setting = Setting::aloft;
    Seconds length{};
    /// Beside those of the others. 1 comes to about once an hour.
    double (*odds)(const Occasion&) = nullptr;
    void (*play)(const Performance&) = nullptr;
};

struct NamedInterlude {
    std::string_view name;
    Interlude interlude;
};

const std::vector<NamedInterlude>& all_interludes();

/// What begins with the slot that starts at that instant; null for nothing.
const NamedInterlude* interlude_at(Instant start, const Theme& theme, const Schedule& schedule,
                                   bool may_use_floor, bool has_sign);

class Interludes {
public:
    /// The layers `back`, `floor` and `front`.
    std::array<SharedLayer, 3> play(FrameHints& hints, const Venue& venue, Instant now);

private:
    Cached<const NamedInterlude*, Instant, bool> chosen_;
    Cached<std::array<SharedLayer, 3>, Instant, Seconds, std::uint64_t> layers_;
    SharedLayer empty_ = std::make_shared<Layer>();
};

}  // namespace hanoi
