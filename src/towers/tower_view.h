#pragma once

#include <memory>

#include "towers/pose.h"
#include "ui/ui_context.h"

namespace hanoi {

/// Some posts and disks, in a given area.
class TowerView {
public:
    virtual ~TowerView() = default;

    virtual void draw(Frame& frame, const Pose& pose) = 0;

    /// The strip above the posts, which is empty while no disk flies.
    virtual Rect lane() const = 0;

    /// All that belongs to one post, from the lane down to its letter.
    virtual Rect column(Post post) const = 0;

    /// Where lightning must strike to hit the sign.
    virtual Point sign_place() const {
        return pixel(column(Post::A).right(), column(Post::A).bottom());
    }

protected:
    /// An arrow in the lane, from one post to the other.
    void draw_trail(Frame& frame, const std::optional<Move>& move, Colour colour);

    /// Says where the disks are, or will be once a flying one has landed.
    void say_position(Frame& frame, const Language& language, const Pose& pose, int posts);

private:
    CachedLayers<std::optional<Move>> trail_;
    CachedLayers<Position> words_;
};

/// In the theme's style. Solid towers have no number or letter smaller than `least_type`.
std::unique_ptr<TowerView> make_tower_view(const UiContext& ui, const Rect& area, int disks,
                                           int posts = usual_posts, int least_type = 0);

/// `Disk 1 from A to C.`
std::string move_in_words(const Language& language, const Move& move);

/// `Disk 1 from A to C. Move 3 of 15.`
std::string move_news(const Language& language, const Move& move, MoveCount number,
                      MoveCount total);

/// The two lines on the sign.
std::vector<std::string> sign_lines(const Language& language);

}  // namespace hanoi
