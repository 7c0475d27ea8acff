#include <algorithm>

#include "maths/position.h"

namespace hanoi {
namespace {

/// The largest disk picks a third of the triangle, the next a third of that, and so on. Each third
/// is mirrored, so that it touches its neighbours where the disk can move.
class Descent {
public:
    std::size_t corner_of(Post post) const {
        return static_cast<std::size_t>(std::ranges::find(posts_, post) - posts_.begin());
    }
    Post enter(std::size_t corner) {
        std::swap(posts_.at((corner + 1) % 3), posts_.at((corner + 2) % 3));
        return posts_.at(corner);
    }

private:
    std::array<Post, 3> posts_ = all_posts;
};

}  // namespace

MapPlace place_on_map(const Position& position) {
    MapPlace place{};
    Descent descent;
    for (Disk disk{position.disks()}; disk.number >= 1; --disk.number) {
        const std::size_t corner = descent.corner_of(position.post_of(disk));
        place.at(corner) += static_cast<double>(first_move_of(disk));
        descent.enter(corner);
    }
    return place;
}

Position position_on_map(MapPlace place, int disks) {
    Position position{disks};
    Descent descent;
    for (Disk disk{disks}; disk.number >= 1; --disk.number) {
        auto* const nearest = std::ranges::max_element(place);
        *nearest -= static_cast<double>(first_move_of(disk));
        position.place(disk, descent.enter(static_cast<std::size_t>(nearest - place.begin())));
    }
    return position;
}

}  // namespace hanoi
