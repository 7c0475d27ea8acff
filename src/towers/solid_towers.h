#pragma once

#include <array>
#include <map>
#include <tuple>

#include "calendar/instant.h"
#include "frame/frame.h"
#include "frame/look.h"
#include "towers/tower_geometry.h"
#include "towers/tower_view.h"

namespace hanoi {

/// The faint streaks behind flying disks. Their lengths and slopes go in steps, so a few serve
/// every flight.
class Streaks {
public:
    /// For a disk whose top face is at `at`, and was at `earlier` a moment ago.
    void add(Layer& layer, const Cylinder& disk, Point at, Point earlier);

private:
    double radius_ = 0;  ///< of the disk that those kept are for
    std::map<Point, Artwork> by_tail_;
};

/// A disk's side as a polished floor mirrors it. Its origin is that of the disk.
Artwork mirrored_side(const Cylinder& disk);

/// The disks' numbers. With none there are no letters and no sign either.
enum class Labels { all, large_only, none };

/// The hour lights the towers. Large disks rest for years, and would burn in if their gleam
/// kept its place and their colour its full strength.
struct TowerLook {
    Lighting side = Lighting::from_left;
    double shade = 0;  ///< towards black
    Labels labels = Labels::all;
    int least_type = 0;  ///< a label that cannot be so large is left out

    bool operator==(const TowerLook&) const = default;
};

/// Shaded disks on plinths, seen from a little above.
class SolidTowers : public TowerView {
public:
    /// A polished ground reflects the disks, and takes the shadow of a flying one.
    enum class Ground { none, polished };

    SolidTowers(const UiContext& ui, const Rect& area, int disks, int posts = usual_posts,
                Ground ground = Ground::none, TowerLook look = {});

    void draw(Frame& frame, const Pose& pose) override;
    Rect lane() const override;
    Rect column(Post post) const override;
    Point sign_place() const override;

    const TowerGeometry& geometry() const { return geometry_; }

    /// The centre of a disk's top face, at rest or in flight.
    Point face_of(Disk disk, const Pose& pose) const;

private:
    using Heights = std::array<std::size_t, max_posts>;

    bool numbers_fit_on_disks() const;
    Cylinder cylinder_of(Disk disk, const Pose& pose) const;
    void add_shadow(Layer& layer, Disk disk, Point underside, double opacity) const;
    void add_halo(Layer& layer, Disk disk, Point face) const;
    void add_plinths(Layer& layer) const;
    void add_stack(Layer& layer, Post post, const Pose& pose) const;
    void add_numbers_beside(Layer& layer, Post post, const Pose& pose) const;
    void add_rods(Layer& layer, const Heights& heights) const;
    void add_flight(Layer& on_floor, Layer& behind_rods, Layer& before_rods, Pose pose,
                    const Heights& heights);
    void add_reflection(Layer& layer, Post post, const Pose& pose) const;
    void add_ghost(Layer& layer, const Ghost& ghost, const Pose& pose) const;
    void add_case(Layer& layer, Disk block, Point face) const;
    void add_in_air(Layer& behind_rods, Layer& before_rods, Disk disk, Point at,
                    const Pose& pose) const;
    Size sign_size() const;
    void add_sign(Layer& layer, double fall) const;

    UiContext ui_;
    Rect area_;
    TowerGeometry geometry_;
    Ground ground_;
    TowerLook look_;
    std::vector<Artwork> mirrored_sides_;  ///< of each disk
    std::array<CachedLayers<std::uint64_t, double>, max_posts> reflections_;
    Streaks streaks_;
    CachedLayers<> plinths_;
    CachedLayers<std::optional<Ghost>> ghost_;
    std::array<CachedLayers<std::uint64_t, std::optional<Disk>, std::optional<Disk>, double>,
               max_posts>
        stacks_;
    CachedLayers<bool> bare_rods_;
    CachedLayers<Heights> rods_;
    CachedLayers<std::optional<double>> sign_;
};

}  // namespace hanoi
