// All is worked out in Places, which count cells along the base and away from it. Only cell_at()
// and write() know whether the towers stand upright or lie sideways.

#include "towers/ring_towers.h"

#include <bit>

#include "towers/tower_view.h"

namespace hanoi {
namespace {

/// Besides the rings there must be the base and the lane. The letters and the post's tip may go.
constexpr int least_other_levels = 2;
constexpr int other_levels = 4;
constexpr int lowest_post = 8;
constexpr int ring_ends = 2;
constexpr int widest_pitch = 8;

/// Sideways towers would take any number of rows, and leave none for words.
constexpr int most_sideways_rows = 30;

int fewest_digits(int disks) {
    return disks < 10 ? 1 : 2;
}

Orientation better_orientation(Size space, int disks, int posts) {
    // First how many rings are seen whole, then how many widths they have.
    const auto merit = [&](int breadth, int length) {
        const int dashes = breadth / posts - fewest_digits(disks) - ring_ends;
        return std::pair{dashes < 0 ? 0 : std::min(disks, length - least_other_levels),
                         std::clamp(dashes + 1, 0, disks)};
    };
    const auto upright = merit(space.width, space.height);
    // Sideways, a number's two digits would stand one above the other.
    return merit(space.height, space.width) > upright &&
                   (fewest_digits(disks) == 1 || upright.first == 0)
               ? Orientation::sideways
               : Orientation::upright;
}

char turned(char letter) {
    constexpr std::string_view upright = "<>-|=";
    constexpr std::string_view sideways = "^v|-|";
    const std::size_t found = upright.find(letter);
    return found < sideways.size() ? sideways[found] : letter;
}

Ink ring_ink(Disk disk, const Pose& pose, const Theme& theme) {
    if (pose.marked == disk) return {ink_on(theme.alarm), theme.alarm};
    if (disk <= pose.block) return {theme.accent};
    const Colour colour = theme.disk_colour(disk.number, pose.position.disks());
    return {theme.is_light() ? legible_on(theme.background, colour) : colour};
}

}  // namespace

RingTowers::RingTowers(const Rect& area, int disks, int posts,
                       std::optional<Orientation> orientation)
    : disks_(disks),
      posts_(posts),
      orientation_(orientation.value_or(better_orientation(area.size(), disks, posts))) {
    const int breadth = is_upright() ? area.width : area.height;
    const int length = is_upright() ? area.height : area.width;
    band_ = std::max(1, breadth / posts);
    digits_ =
        is_upright() && band_ > 2 * disks + ring_ends ? 2 : std::min(band_, fewest_digits(disks));
    levels_ = std::clamp(length - least_other_levels, 1, disks);
    letters_stand_apart_ = length > levels_ + least_other_levels;
    const int below_base = letters_stand_apart_ ? (is_upright() ? 1 : 2) : 0;
    post_levels_ = std::clamp(length - least_other_levels - below_base, levels_,
                              std::max(disks, lowest_post) + 1);
    if (!is_upright())
        pitch_ = std::clamp((length - 1 - below_base) / (post_levels_ + 1), 1, widest_pitch);

    const int margin = std::max(0, breadth - band_ * posts) / 2;
    const int spare = std::max(0, length - below_base - 1 - lane_height());
    origin_ = is_upright() ? Offset{area.x + margin, area.bottom() - 1 - below_base - spare * 2 / 5}
                           : Offset{area.x + below_base + spare / 2, area.y + margin};
}

GridNeed RingTowers::need(int disks, int posts, Orientation orientation) {
    const int levels = std::max(disks, lowest_post) + other_levels;
    const int breadth = posts * (disks + 2 + ring_ends);
    if (orientation == Orientation::sideways)
        return {{2 * levels, std::min(breadth, most_sideways_rows)}};
    return {{breadth, levels}, breadth + posts * (disks - 1)};
}

int RingTowers::rows_wanted(Size space, int disks, int posts,
                            std::optional<Orientation> orientation) {
    const Orientation chosen = orientation.value_or(better_orientation(space, disks, posts));
    const int whole = need(disks, posts, chosen).size.height;
    // Towers that cannot be whole leave room for the words that say what they are.
    return chosen == Orientation::upright && whole > space.height ? space.height * 3 / 4 : whole;
}

int RingTowers::across_of(Post post) const {
    return static_cast<int>(index_of(post)) * band_ + (band_ - digits_) / 2;
}

Offset RingTowers::cell_at(Place place) const {
    return is_upright() ? Offset{origin_.x + place.across, origin_.y - place.height}
                        : Offset{origin_.x + place.height, origin_.y + place.across};
}

Rect RingTowers::cells_between(Place one, Place other) const {
    const Offset first = cell_at(one);
    const Offset last = cell_at(other);
    return Rect{first.x, first.y, 1, 1}.united({last.x, last.y, 1, 1});
}

Rect RingTowers::lane() const {
    return cells_between({0, lane_height()}, {posts_ * band_ - 1, lane_height()});
}

Rect RingTowers::column(Post post) const {
    const int first = static_cast<int>(index_of(post)) * band_;
    return cells_between({first, letters_stand_apart_ ? -1 : 0},
                         {first + band_ - 1, lane_height()});
}

Offset RingTowers::sign_place() const {
    if (!is_upright()) return cell_at({0, lane_height() * 3 / 4});
    return cell_at(
        {(across_of(Post::A) + across_of(Post::B) + 1) / 2, letters_stand_apart_ ? -1 : 0});
}

/// A ring's dashes on both sides together. They are uneven only where the room is short.
int RingTowers::dashes_of(Disk disk) const {
    const int room = std::max(0, band_ - digits_ - ring_ends);
    const int steps = std::max(1, disks_ - 1);
    // Rings on neighbouring posts keep a cell apart if they can afford to.
    const int most = room > steps ? room - 1 : room;
    const int rank = disk.number - 1;
    if (most < 2 * steps) return (most * rank + steps / 2) / steps;
    const int step = std::max(1, most / 2 / (steps + 1));
    return 2 * (std::min(step, most / 2 - step * steps) + step * rank);
}

/// A post keeps a level free for a ring that comes or goes.
int RingTowers::levels_for_resting(Post post, const Pose& pose) const {
    const auto& flight = pose.flight;
    return levels_ - (flight && (flight->move.from == post || flight->move.to == post) ? 1 : 0);
}

RingTowers::Place RingTowers::rest_on(Post post, const Pose& pose) const {
    const int resting = std::popcount(pose.resting_bits().at(index_of(post)));
    return {across_of(post), std::min(resting + 1, levels_) * pitch_};
}

RingTowers::Place RingTowers::place_of(const Flight& flight, const Pose& pose) const {
    const Place start = rest_on(flight.move.from, pose);
    const Place goal = rest_on(flight.move.to, pose);
    // A cell is about twice as high as wide, so a step from row to row takes twice the time.
    const int rise = is_upright() ? 2 : 1;
    const int slide = is_upright() ? 1 : 2;
    const int up = rise * (lane_height() - start.height);
    const int over = slide * std::abs(goal.across - start.across);
    const int down = rise * (lane_height() - goal.height);
    const int step = rounded(flight.progress * (up + over + down));
    if (step <= up) return {start.across, start.height + step / rise};
    if (step >= up + over)
        return {goal.across, lane_height() - (step - up - over + rise - 1) / rise};
    const int moved = (step - up) / slide;
    return {start.across + (goal.across > start.across ? moved : -moved), lane_height()};
}

RingTowers::Place RingTowers::place_of(const Carry& carry, const Pose& pose) const {
    return {across_of(Post::A) + rounded(carry.across * band_),
            rounded(std::lerp(rest_on(carry.post, pose).height, lane_height(), carry.lift))};
}

/// Along the base.
void RingTowers::write(Grid& grid, Place start, std::string_view text, const Ink& ink) const {
    for (const char letter : text) {
        grid.put(cell_at(start), static_cast<char32_t>(is_upright() ? letter : turned(letter)),
                 ink);
        ++start.across;
    }
}

void RingTowers::draw_ring(Grid& grid, Disk disk, Place place, const Ink& ink) const {
    const std::string number =
        std::format("{:0{}}", digits_ == 1 ? disk.number % 10 : disk.number, digits_);
    if (band_ < digits_ + ring_ends) return write(grid, place, number, ink);
    const int dashes = dashes_of(disk);
    place.across -= dashes / 2 + 1;
    write(grid, place, std::format("<{:-^{}}>", number, digits_ + dashes), ink);
}

void RingTowers::draw_stand(Grid& grid, const Theme& theme) const {
    write(grid, {},
          std::string(static_cast<std::size_t>(posts_) * static_cast<std::size_t>(band_), '='),
          {theme.base});
    const std::string rod(static_cast<std::size_t>(digits_), '|');
    for (const Post post : first_posts(posts_)) {
        const int across = across_of(post);
        for (int height = 1; height <= post_levels_ * pitch_; ++height)
            write(grid, {across, height}, rod, {theme.post});
        const int apart = is_upright() ? -1 : -2;
        write(grid, {across, letters_stand_apart_ ? apart : 0}, std::string{letter(post)},
              {theme.text});
    }
}

void RingTowers::draw_stack(Grid& grid, Post post, const Pose& pose, const Theme& theme) const {
    const std::vector<Disk> stack = pose.resting_on(post);
    const int count = static_cast<int>(stack.size());
    const int levels = levels_for_resting(post, pose);
    const int hidden = count > levels ? count - levels + 1 : 0;
    Place place{across_of(post), pitch_};
    if (hidden > 0 && levels > 0) {
        const std::string summary = std::format("+{}", hidden);
        const int length = static_cast<int>(summary.size());
        if (length <= band_)
            write(grid, {place.across - (length - digits_) / 2, place.height}, summary,
                  {theme.muted});
        place.height += pitch_;
    }
    // A tower that fades loses its rings from the top.
    for (int index = hidden; index < std::min(count, rounded(pose.opacity * disks_)); ++index) {
        const Disk disk = stack[static_cast<std::size_t>(index)];
        draw_ring(grid, disk, place, ring_ink(disk, pose, theme));
        place.height += pitch_;
    }
    if (!pose.ghost || pose.ghost->post != post) return;
    for (Disk disk{disks_ - count}; disk.number >= 1; --disk.number, place.height += pitch_) {
        draw_ring(
            grid, disk, place,
            {mix(theme.background, theme.disk_colour(disk.number, disks_), pose.ghost->opacity)});
    }
}

void RingTowers::draw_sign(Grid& grid, const UiContext& ui) const {
    std::string words = " ";
    for (const std::string& line : sign_lines(ui.language)) words += line + " ";
    const int width = cells_of(words);
    if (width > (is_upright() ? band_ - 2 : lane_height() / 2)) return;
    const Offset middle = sign_place();
    grid.write({middle.x - width / 2, middle.y}, words, {ui.theme.sign_text, ui.theme.sign});
}

void RingTowers::draw(Grid& grid, const Pose& pose, const UiContext& ui) const {
    draw_stand(grid, ui.theme);
    if (pose.sign && *pose.sign < 0.5) draw_sign(grid, ui);
    for (const Post post : first_posts(posts_)) draw_stack(grid, post, pose, ui.theme);

    Place place;
    const auto [shown, seen] =
        ui.theme.motion == Motion::full ? std::pair{pose, 1.0} : without_travel(pose);
    if (shown.flight) place = place_of(*shown.flight, pose);
    if (shown.carry) place = place_of(*shown.carry, pose);
    for (Disk disk = pose.airborne().value_or(Disk{0}); disk.number >= 1 && pose.is_airborne(disk);
         --disk.number, place.height += pitch_) {
        Ink ink = ring_ink(disk, pose, ui.theme);
        ink.colour = mix(grid.background(), ink.colour, seen);
        ink.ground = ink.ground.value_or(grid.background());
        draw_ring(grid, disk, place, ink);
    }
}

}  // namespace hanoi
