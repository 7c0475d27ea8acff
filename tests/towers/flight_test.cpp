#include <set>

#include "support/property.h"
#include "support/scene_fixture.h"
#include "towers/tower_geometry.h"

namespace hanoi {
namespace {

RC_GTEST_PROP(Flight, IsSmoothAndPassesThroughNothing, ()) {
    const Rect area{0, 0, pick(150, 3800), pick(100, 2000)};
    const TowerGeometry geometry{area, pick(1, 64)};
    Solver solver{{geometry.disks}};
    // Shifted, so that big disks get their turn.
    const int big = pick(0, geometry.disks - 1);
    solver.seek((pick<MoveCount>(1, solver.total() >> big) << big) - 1);
    const Move move = solver.peek().value();
    const std::size_t from_height = solver.position().stack(move.from).size() - 1;
    const std::size_t to_height = solver.position().stack(move.to).size();
    const Point start{geometry.x_of(move.from), geometry.face_y(from_height + 1)};
    const Point goal{geometry.x_of(move.to), geometry.face_y(to_height + 1)};
    const auto at = [&](double progress) {
        return flight_point(geometry, {move, progress}, from_height, to_height);
    };
    const auto distance = [](Point one, Point other) {
        return std::hypot(one.x - other.x, one.y - other.y);
    };

    const double scale = area.width + area.height;
    RC_ASSERT(distance(at(0), start) + distance(at(1), goal) < 1e-6);
    RC_ASSERT(distance(at(0.01), start) + distance(at(0.99), goal) < scale / 500);
    RC_ASSERT(geometry.face_y(static_cast<std::size_t>(geometry.disks)) > geometry.post_top);
    RC_ASSERT(2 * geometry.largest_radius < geometry.post_spacing);
    bool sound = true;
    for (int step = 1; step <= 200; ++step) {
        const Point point = at(step / 200.0);
        const bool above_posts = point.y + geometry.thickness < geometry.post_top;
        const bool on_first_post = point.x == start.x && point.y <= start.y + 1e-6;
        const bool on_last_post = point.x == goal.x && point.y <= goal.y + 1e-6;
        sound = sound && (above_posts || on_first_post || on_last_post) &&
                point.y - geometry.radius(move.disk) * foreshortening >= area.y - 1 &&
                distance(point, at((step - 1) / 200.0)) < scale / 50;
    }
    RC_ASSERT(sound);
}

TEST(Flight, ThePostShowsThroughTheHoleAndHidesBehindTheRim) {
    SceneFixture fixture;
    fixture.theme.disks = {{255, 0, 0}};
    fixture.theme.post = {0, 0, 255};
    const Frame frame = fixture.solve({.disks = 3}, 130ms);
    Image image{full_hd};
    Painter{fixture.typesetter}.paint(frame, image.view());

    const auto [disk, item] = all_of<Cylinder>(frame).back();
    const auto colour = [&, at = item.at](double right, double down) {
        return colour_at(image.view(), rounded(at.x + right) + frame.drift.x,
                         rounded(at.y + down) + frame.drift.y);
    };
    const double depth = disk.radius * foreshortening;
    const auto is_post = [](Colour seen) { return seen.blue > seen.red + 80; };
    const auto is_disk = [](Colour seen) { return seen.red > seen.blue + 80; };
    EXPECT_TRUE(is_post(colour(0, -depth / 2)));
    EXPECT_TRUE(is_disk(colour(disk.hole * 2, -depth / 2)));
    EXPECT_TRUE(is_disk(colour(0, depth / 2)));
    EXPECT_TRUE(is_post(colour(0, disk.thickness + depth + 4)));
}

TEST(Flight, RingsMoveOnTheGridAndLandWhereTheyRest) {
    SceneFixture fixture{"emacs"};
    SolveScene scene{fixture.ui(), {.disks = 8}};
    const auto ring_at = [&](Duration uptime) {
        for (const auto& entry : all_of<Text>(scene.frame(full_hd, {{}, uptime}))) {
            if (entry.first.letters.find("-01-") != std::string::npos) return entry;
        }
        throw std::runtime_error("no ring");
    };
    const auto [ring, start] = ring_at(0s);
    std::set<Point> places;
    for (Duration time = 0s; time < 1s; time += 10ms) {
        const Point at = ring_at(time).second.at;
        EXPECT_EQ(rounded(at.x - start.at.x) % grid_cell_width(ring.font.size), 0);
        places.insert(at);
    }
    EXPECT_GT(places.size(), 20U);
    EXPECT_EQ(ring_at(999ms).second.at, ring_at(1s).second.at);
}

}  // namespace
}  // namespace hanoi
