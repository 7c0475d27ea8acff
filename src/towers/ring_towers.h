#pragma once

#include "towers/pose.h"
#include "ui/grid_view.h"

namespace hanoi {

/// Rings like `<---07--->` that move cell by cell on a grid, as in Emacs. Where a post is too short
/// for its rings, the lowest give way to their count, such as `+27`.
class RingTowers {
public:
    /// With no orientation given they lie sideways where that shows more of up to nine rings.
    RingTowers(const Rect& area, int disks, int posts, std::optional<Orientation> orientation);

    /// For every ring to be seen, and to be wider than the last.
    static GridNeed need(int disks, int posts, Orientation orientation);

    /// The rows that they should get in a space of that size, if more are wanted for words.
    static int rows_wanted(Size space, int disks, int posts,
                           std::optional<Orientation> orientation);

    void draw(Grid& grid, const Pose& pose, const UiContext& ui) const;

    Rect lane() const;
    Rect column(Post post) const;
    Offset sign_place() const;

private:
    /// In cells: along the base, and away from it.
    struct Place {
        int across = 0;
        int height = 0;
    };

    bool is_upright() const { return orientation_ == Orientation::upright; }
    int lane_height() const { return (post_levels_ + 1) * pitch_; }
    int across_of(Post post) const;
    Offset cell_at(Place place) const;
    Rect cells_between(Place one, Place other) const;
    int dashes_of(Disk disk) const;
    int levels_for_resting(Post post, const Pose& pose) const;
    Place rest_on(Post post, const Pose& pose) const;
    Place place_of(const Flight& flight, const Pose& pose) const;
    Place place_of(const Carry& carry, const Pose& pose) const;

    void write(Grid& grid, Place start, std::string_view text, const Ink& ink) const;
    void draw_ring(Grid& grid, Disk disk, Place place, const Ink& ink) const;
    void draw_stand(Grid& grid, const Theme& theme) const;
    void draw_stack(Grid& grid, Post post, const Pose& pose, const Theme& theme) const;
    void draw_sign(Grid& grid, const UiContext& ui) const;

    int disks_;
    int posts_;
    Orientation orientation_;
    int band_ = 0;    ///< the share of the base that each post has
    int digits_ = 0;  ///< of a ring's number, which is as thick as a post
    int levels_ = 0;  ///< for rings
    int post_levels_ = 0;
    int pitch_ = 1;  ///< from one level to the next
    bool letters_stand_apart_ = false;
    Offset origin_;  ///< the base's first cell
};

}  // namespace hanoi
