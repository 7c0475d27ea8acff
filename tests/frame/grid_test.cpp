#include "support/basics.h"
#include "support/grids.h"

namespace hanoi {
namespace {

TEST(Grid, AWideLetterTakesTwoCellsAndAnAccentNone) {
    Grid grid{{6, 1}, black};
    EXPECT_EQ(grid.write({0, 0}, "e\u0302河内塔", {white}).x, 7);
    EXPECT_EQ(text_of(grid), "e\u0302河内 \n");
    grid.put({2, 0}, U'a', {white});
    grid.put({3, 0}, U'b', {white});
    EXPECT_EQ(text_of(grid), "e\u0302 ab  \n");
}

TEST(Grid, EmojiOccupyTwoCells) {
    Grid grid{{8, 1}, black};
    EXPECT_EQ(grid.write({0, 0}, "⌚🚀🎓", {white}).x, 6);
}

TEST(Grid, TextCannotSteerATerminal) {
    Grid grid{{12, 1}, black};
    grid.write({0, 0}, "\033[2J\n\u009b2¹⁶", {white});
    EXPECT_EQ(text_of(grid), " [2J  2^16  \n");
}

TEST(Grid, WhatFallsOutsideIsLost) {
    Grid grid{{3, 2}, black};
    for (const int y : {-1, 0, 2}) grid.write({-2, y}, "abcdefg", {white});
    EXPECT_EQ(text_of(grid), "cde\n   \n");
}

}  // namespace
}  // namespace hanoi
