#include "maths/solver.h"
#include "support/basics.h"
#include "support/property.h"
#include "support/recursion.h"

namespace hanoi {
namespace {

Tower any_tower() {
    return {pick(1, 64), Post::A, pick(0, 1) == 0 ? Post::B : Post::C};
}

bool is_legal(const Position& position, const Move& move) {
    const auto from = position.stack(move.from);
    const auto to = position.stack(move.to);
    return !from.empty() && from.back() == move.disk && (to.empty() || to.back() > move.disk);
}

TEST(Solver, MakesTheMovesOfEmacs) {
    const auto rows = data_rows("emacs-moves.tsv");
    ASSERT_EQ(rows.size(), 502U);
    Solver solver{{1, Post::A, Post::B}};
    for (const auto& row : rows) {
        if (row[1] == "1") solver = Solver{{std::stoi(row[0]), Post::A, Post::B}};
        ASSERT_EQ(words_of(solver.next()), row[2] + " " + row[3] + " " + row[4]);
    }
}

TEST(Solver, SeeksToThePositionsOfEmacs) {
    const auto rows = data_rows("emacs-clock.tsv");
    ASSERT_EQ(rows.size(), 26U);
    for (const auto& row : rows) {
        Solver solver{{std::stoi(row[0]), Post::A, Post::B}};
        solver.seek(std::stoull(row[1]));
        EXPECT_EQ(solver.position().letters(), row[2]);
        EXPECT_EQ(words_of(solver.peek()), row[3]);
    }
}

TEST(Solver, AgreesWithRecursionOnMovesAndCalls) {
    for (int disks = 1; disks <= 10; ++disks) {
        for (const Tower tower : {Tower{disks, Post::A, Post::C}, Tower{disks, Post::A, Post::B},
                                  Tower{disks, Post::C, Post::A}}) {
            Solver solver{tower};
            EXPECT_THAT(call_stack(tower, 0), IsEmpty());
            for (const auto& [move, calls] : by_recursion(tower)) {
                ASSERT_EQ(solver.next(), move);
                ASSERT_EQ(call_stack(tower, solver.moves_made()), calls);
            }
            EXPECT_FALSE(solver.next());
            EXPECT_EQ(solver.position(), Position(disks, tower.to));
        }
    }
}

TEST(Solver, StepsAcrossTheEdgesOfIntegers) {
    for (const MoveCount edge : {1ULL << 31U, 1ULL << 32U, 1ULL << 63U, ~0ULL}) {
        Solver stepped{{64}};
        stepped.seek(edge - 3);
        for (int step = 0; step < 6 && stepped.peek(); ++step) {
            const Position before = stepped.position();
            ASSERT_TRUE(is_legal(before, stepped.next().value()));
            Solver sought{{64}};
            sought.seek(stepped.moves_made());
            ASSERT_EQ(sought.position(), stepped.position());
        }
    }
    Solver solver{{64}};
    solver.seek(1ULL << 63U);
    EXPECT_EQ(solver.position().letters(), std::string(63, 'B') + "C");
    solver.seek(~0ULL);
    EXPECT_EQ(solver.position().letters(), std::string(64, 'C'));
    EXPECT_FALSE(solver.next());
}

TEST(Solver, RefusesWhatDoesNotExist) {
    EXPECT_THROW(Solver{{0}}, std::out_of_range);
    EXPECT_THROW(Solver{{65}}, std::out_of_range);
    EXPECT_THROW(Solver{{3}}.seek(8), std::out_of_range);
    EXPECT_THROW((Solver{{3, Post::B, Post::B}}), std::invalid_argument);
}

RC_GTEST_PROP(Solver, EveryMoveIsLegalAndSeekingEqualsStepping, ()) {
    const Tower tower = any_tower();
    Solver stepped{tower};
    stepped.seek(pick<MoveCount>(0, stepped.total()));
    for (int step = 0; step < 40 && stepped.peek(); ++step) {
        const Position before = stepped.position();
        RC_ASSERT(is_legal(before, stepped.next().value()));
    }
    Solver sought{tower};
    sought.seek(stepped.moves_made());
    RC_ASSERT(sought.position().letters() == stepped.position().letters());
}

RC_GTEST_PROP(Solver, KnowsEachDisksNextMove, ()) {
    const Tower tower{pick(1, 7)};
    const Disk disk{pick(1, tower.disks)};
    const auto moves = by_recursion(tower);
    const auto made = pick<MoveCount>(0, moves.size());
    MoveCount expected = 0;
    for (MoveCount move = moves.size(); move > made; --move) {
        if (moves[move - 1].move.disk == disk) expected = move;
    }
    RC_ASSERT(next_move_of(disk, made, tower.disks).value_or(0) == expected);
}

}  // namespace
}  // namespace hanoi
