#include "options/tower.h"

#include <format>

#include "config/parse.h"
#include "maths/shortest_way.h"

namespace hanoi {
namespace {

template <int Most>
int parse_disks(std::string_view text) {
    return parse_int(text, 1, Most);
}

template <int Most>
Position parse_position(std::string_view text) {
    const std::string_view letters = trimmed(text);
    if (letters.empty() || std::ssize(letters) > Most ||
        letters.find_first_not_of("ABCabc") != std::string_view::npos) {
        refuse(text,
               std::format("1 to {} of the letters A, B and C, the smallest disk first", Most));
    }
    Position position{static_cast<int>(letters.size())};
    Disk disk{0};
    for (const char name : letters)
        position.place(Disk{++disk.number}, post_named(name).value_or(Post::A));
    return position;
}

Post parse_goal(std::string_view text) {
    return parse_choice<Post>(text, {{"B", Post::B}, {"C", Post::C}});
}

Post parse_any_goal(std::string_view text) {
    return first_posts(max_posts)[1 + parse_name(text, {"B", "C", "D", "E", "F", "G", "H"})];
}

int parse_posts(std::string_view text) {
    return parse_int(text, usual_posts, max_posts);
}

/// Refuses the value unless it is at the top of a file, where it may be meant for another mode.
void refuse_unless_general(const Assignment& assignment, const std::string& accepted) {
    if (assignment.origin != Origin::top_of_file) assignment.refuse(accepted);
}

std::optional<MoveCount> read_move_up_to(const Settings& settings, MoveCount most, int disks) {
    const auto move = settings.get(option::move);
    if (move <= most) return move;
    refuse_unless_general(*settings.find(option::move),
                          std::format("a whole number from 0 to {} for these {} disks, not {}",
                                      most, disks, move.value_or(0)));
    return std::nullopt;
}

MoveCount parse_move(std::string_view text) {
    return parse_count(text, 0, moves_needed(max_disks));
}

constexpr std::string_view position_help = "begin there: a post for each disk, like BBBC";

}  // namespace

namespace option {

constexpr Option<int> disks{{"disks", "N", "1 to 64; to learn or play, 1 to 10"},
                            parse_disks<max_disks>};
constexpr Option<int> playable_disks{
    {.name = "disks", .value_name = "N", .help = "1 to 10", .is_variant = true},
    parse_disks<max_playable_disks>};
constexpr Option<int> posts{{"posts", "N", "3 to 8, named A to H; default 3"}, parse_posts};
constexpr Option<Post> any_goal{{"to", "POST", "the goal; by default the last post"},
                                parse_any_goal};
constexpr Option<Post> goal{
    {.name = "to", .value_name = "B|C", .help = "the goal post; default C", .is_variant = true},
    parse_goal};
constexpr Option<Duration> period{{"period", "DURATION", "time per move, 1ms to 365d"},
                                  parse_duration};
constexpr Option<MoveCount> move{{"move", "K", "begin with K moves made"}, parse_move};
constexpr Option<Position> position{{"position", "P", position_help}, parse_position<max_disks>};
constexpr Option<Position> playable_position{
    {.name = "position", .value_name = "P", .help = position_help, .is_variant = true},
    parse_position<max_playable_disks>};

}  // namespace option

Post read_goal(const Settings& settings) {
    return settings.get(option::goal).value_or(Post::C);
}

Position read_start(const Settings& settings, int usual_disks) {
    const auto disks = settings.get(option::disks);
    const auto position = settings.get(option::position);
    if (!position || !disks || position->disks() == *disks)
        return position.value_or(Position{disks.value_or(usual_disks)});
    if (settings.has_from(Origin::command_line, option::disks) &&
        settings.has_from(Origin::command_line, option::position)) {
        throw BadInput(
            "--position has a letter for each disk, and --disks gives another number; leave out "
            "--disks");
    }
    return settings.is_later(option::disks, option::position) ? Position{*disks} : *position;
}

Tower read_tower(const Settings& settings, int disks) {
    const int posts = settings.get(option::posts).value_or(usual_posts);
    const Post last = first_posts(posts).back();
    const Post goal = settings.get(option::any_goal).value_or(last);
    if (goal > last)
        refuse_unless_general(*settings.find(option::any_goal),
                              std::format("a post from B to {} while there are {} posts, not {}",
                                          letter(last), posts, letter(goal)));
    return {disks, Post::A, std::min(goal, last), posts};
}

std::optional<MoveCount> read_move(const Settings& settings, const Position& start) {
    return read_move_up_to(settings, moves_left(start, read_goal(settings)), start.disks());
}

std::optional<MoveCount> read_move(const Settings& settings, const Tower& tower) {
    return read_move_up_to(settings, moves_needed(tower), tower.disks);
}

}  // namespace hanoi
