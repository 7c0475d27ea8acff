#include "scenes/puzzle/puzzle_story.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "frame/frame.h"

namespace hanoi {
namespace {

// The story is told in this many beats, which share the slot equally.
constexpr double beats = 30;
constexpr double rule_at = 6;
constexpr double idea_at = 14.5;

/// Disk 1 goes to B. Disk 2 tries to follow, is refused, and both go back.
void tell_the_rule(PuzzleStory& story, double time, Duration beat) {
    Pose& pose = story.pose;
    const auto during = [&](double from, double to) {
        return std::clamp((time - from) / (to - from), 0.0, 1.0);
    };
    if (time < 1.8) {
        if (time > 0.6) pose.flight = Flight{{Disk{1}, Post::A, Post::B}, during(0.6, 1.8), beat};
        return;
    }
    pose.position.place(Disk{1}, time < 8.2 ? Post::B : Post::A);
    if (time >= 7) {
        if (time < 8.2) pose.flight = Flight{{Disk{1}, Post::B, Post::A}, during(7, 8.2), beat};
        return;
    }
    const double across = eased(during(2.4, 3)) - eased(during(6, 6.5));
    const double sunk = 0.72 * (eased(during(3, 3.5)) - eased(during(5.5, 6)));
    const double recoil =
        0.1 * std::abs(std::sin(2 * std::numbers::pi * during(3.5, 4.3))) * (1 - during(3.5, 4.3));
    const double lift = eased(during(1.9, 2.4)) - eased(during(6.5, 7)) - sunk + recoil;
    pose.carry = Carry{Disk{2}, across == 1 ? Post::B : Post::A, across, lift};
    story.refused = time >= 3.4 && time < 5.8;
    if (story.refused) pose.marked = Disk{2};
}

/// The small tower, the big disk and the small tower again, with a pause before each.
void tell_the_idea(PuzzleStory& story, double time, Duration beat) {
    constexpr double pause = 1;
    constexpr MoveCount half = moves_needed(story_tower.disks - 1);
    Solver solver{story_tower};
    MoveCount made = 0;
    for (const auto& [moves, length] : {std::pair{half, 4.2}, {1, 1.8}, {half, 4.2}}) {
        time -= pause;
        if (time < -pause / 2) break;
        ++story.step;
        const double done = std::clamp(time / length, 0.0, 1.0) * static_cast<double>(moves);
        made += static_cast<MoveCount>(done);
        time -= length;
        if (time >= 0) continue;
        solver.seek(made);
        story.pose = Pose{solver.position()};
        if (const auto move = solver.peek(); move && done > 0)
            story.pose.flight = Flight{*move, done - std::floor(done), beat};
        return;
    }
    solver.seek(made);
    story.pose = Pose{solver.position()};
}

}  // namespace

PuzzleStory::PuzzleStory(Duration time, Duration length) {
    const Duration beat = length / static_cast<int>(beats);
    const double now = fraction(time, length) * beats;
    if (now < rule_at) {
        pose.ghost = Ghost{story_tower.to};
        pose.trail = Move{Disk{story_tower.disks}, story_tower.from, story_tower.to};
        lasts = beat * static_cast<int>(rule_at) - time;
    } else if (now < idea_at) {
        act = Act::rule;
        tell_the_rule(*this, now - rule_at, beat);
    } else {
        act = Act::idea;
        tell_the_idea(*this, now - idea_at, beat);
    }
}

}  // namespace hanoi
