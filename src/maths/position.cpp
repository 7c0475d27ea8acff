#include "maths/position.h"

#include <algorithm>
#include <stdexcept>

namespace hanoi {

Position::Position(int disks, Post post) : disks_(disks) {
    if (disks < 1 || disks > max_disks) throw std::out_of_range("a tower has 1 to 64 disks");
    std::fill_n(posts_.begin(), disks, post);
}

std::vector<Disk> Position::stack(Post post) const {
    std::vector<Disk> result;
    for (Disk disk{disks_}; disk.number >= 1; --disk.number) {
        if (post_of(disk) == post) result.push_back(disk);
    }
    return result;
}

std::optional<Disk> Position::top(Post post) const {
    for (Disk disk; disk.number <= disks_; ++disk.number) {
        if (post_of(disk) == post) return disk;
    }
    return std::nullopt;
}

std::optional<Move> Position::legal_move(Post from, Post to) const {
    const auto disk = top(from);
    const auto below = top(to);
    if (!disk || (below && *below <= *disk)) return std::nullopt;
    return Move{*disk, from, to};
}

std::string Position::letters() const {
    std::string result;
    for (Disk disk; disk.number <= disks_; ++disk.number) result += letter(post_of(disk));
    return result;
}

}  // namespace hanoi
