#pragma once

#include "crew/candles.h"
#include "crew/interlude.h"
#include "crew/rigging.h"

namespace hanoi {

struct CrewOptions {
    Duration flight{};
    /// Without seats there are no candles, and all monks stay on the gallery.
    bool has_seats = true;
    int most_disks = 0;    ///< of the tallest tower in a series, which sizes the gallery
    int label_height = 0;  ///< kept free under each row of seats
    bool is_labelled = true;
    /// For interludes. Unless the moves follow the wall clock, nobody knows when it is free.
    bool may_use_floor = true;
};

/// The towers in their hall, with the monks who work them and all else that happens there.
class Crew {
public:
    Crew(const UiContext& ui, const Metrics& metrics, Rect room, const Schedule& schedule,
         const CrewOptions& options);

    const TowersInHall& hall() const { return hall_; }
    const Staging& staging() const { return staging_; }

    /// All that is behind the towers comes first.
    void draw_hall(Frame& frame, Instant now, const Omen& omen = {}) {
        hall_.draw_hall(frame, now, omen);
    }
    void draw(Frame& frame, Pose pose, const Work& work, Instant now);

private:
    Costume costume_of(Disk monk, const std::optional<Changeover>& changeover = {}) const;
    std::optional<Point> rope_end(const Labourer& labourer, const Pose& pose) const;

    void add_labourer(Layer& layer, const Labourer& labourer, const Costume& costume,
                      std::optional<Point> face);

    double cobweb_of(Disk monk, const Work& work) const;
    void draw_labourers(Frame& frame, const Cast& cast, const Pose& pose, const Work& work);
    void draw_seated(Frame& frame, const Cast& cast, std::uint64_t absent, const Pose& pose,
                     const Work& work);

    UiContext ui_;
    Schedule schedule_;
    bool may_use_floor_;
    bool is_labelled_;  ///< or else the sign is left out
    Staging staging_;
    TowersInHall hall_;
    Routine routine_;
    Puppets puppets_;
    Candles candles_;
    Rigging rigging_;
    Interludes interludes_;
    Artwork cobweb_;

    Artwork shadow_;
    CachedLayers<> woodwork_;
    CachedLayers<> daises_;
    std::vector<CachedLayers<Labourer, Costume, std::optional<Point>>> nimble_;
    CachedLayers<std::vector<Labourer>, std::optional<Point>> away_;
    CachedLayers<std::uint64_t, double, Mood, std::optional<double>, std::optional<Disk>> seated_;
};

}  // namespace hanoi
