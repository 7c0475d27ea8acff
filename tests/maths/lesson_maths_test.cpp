#include <set>

#include "maths/position.h"
#include "maths/three_rules.h"
#include "support/basics.h"
#include "support/recursion.h"

namespace hanoi {
namespace {

TEST(ThreeRules, MakeTheMovesOfTheSolverAndOfRecursionAndThenStop) {
    for (int disks = 1; disks <= 11; ++disks) {
        for (const Post goal : {Post::B, Post::C}) {
            const Tower tower{disks, Post::A, goal};
            Solver solver{tower};
            Position position{disks};
            std::optional<Disk> last;
            for (const auto& [move, calls] : by_recursion(tower)) {
                ASSERT_EQ(move_by_rules(tower, position, last), move);
                ASSERT_EQ(solver.next(), move);
                position.place(move.disk, move.to);
                last = move.disk;
            }
            EXPECT_EQ(move_by_rules(tower, position, last), std::nullopt);
        }
    }
}

TEST(PositionMap, GivesEachPositionItsOwnPlaceOneStepFromItsNeighbours) {
    constexpr int disks = 6;
    std::set<MapPlace> places;
    for (int index = 0; index < 729; ++index) {
        Position position{disks};
        for (int disk = 1, digits = index; disk <= disks; ++disk, digits /= 3)
            position.place(Disk{disk}, static_cast<Post>(digits % 3));
        const MapPlace place = place_on_map(position);
        places.insert(place);
        ASSERT_EQ(position_on_map({place[0] + 0.3, place[1] - 0.3, place[2]}, disks), position);
        for (int pair = 0; pair < 9; ++pair) {
            const auto move =
                position.legal_move(static_cast<Post>(pair / 3), static_cast<Post>(pair % 3));
            if (!move) continue;
            Position next = position;
            next.place(move->disk, move->to);
            const MapPlace there = place_on_map(next);
            ASSERT_EQ(std::abs(there[0] - place[0]) + std::abs(there[1] - place[1]) +
                          std::abs(there[2] - place[2]),
                      2);
        }
    }
    EXPECT_EQ(places.size(), 729U);
}

TEST(PositionMap, HasTheSolutionDownOneSide) {
    Position position{7};
    double made = 0;
    for (const auto& [move, calls] : by_recursion({7})) {
        position.place(move.disk, move.to);
        ++made;
        ASSERT_EQ(place_on_map(position), (MapPlace{127 - made, 0, made}));
    }
}

}  // namespace
}  // namespace hanoi
