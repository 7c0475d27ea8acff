#include "towers/ring_towers.h"

#include "support/grids.h"
#include "support/property.h"
#include "support/scene_fixture.h"

namespace hanoi {
namespace {

SceneFixture& ring_fixture() {
    static SceneFixture fixture{"emacs"};
    return fixture;
}

std::string rings_in(Size size, int disks, std::optional<Orientation> orientation) {
    Grid grid{size, black};
    RingTowers{Rect::of(size), disks, usual_posts, orientation}.draw(
        grid, Pose{Solver{{disks}}.position()}, ring_fixture().ui());
    return text_of(grid);
}

RC_GTEST_PROP(Rings, EachIsWiderThanTheLastWhereThereIsRoom, ()) {
    const int disks = pick(1, 64);
    const Size least = RingTowers::need(disks, usual_posts, Orientation::upright).size;
    const std::string text = rings_in({least.width + pick(0, 300), least.height + pick(0, 20)},
                                      disks, Orientation::upright);
    int number = 0;
    std::size_t width = 0;
    for (auto left = text.find('<'); left != std::string::npos; left = text.find('<', left + 1)) {
        ++number;
        RC_ASSERT(std::stoi(text.substr(text.find_first_not_of("<-", left))) == number);
        const std::size_t last = std::exchange(width, text.find('>', left) - left);
        RC_ASSERT(width > last);
    }
    RC_ASSERT(number == disks);
}

TEST(Rings, LieSidewaysOnlyWhereThatShowsMoreOfAFew) {
    EXPECT_THAT(rings_in({80, 9}, 9, {}), testing::Not(HasSubstr("<")));
    EXPECT_THAT(rings_in({80, 20}, 8, {}), HasSubstr("-08-"));
    EXPECT_THAT(rings_in({80, 20}, 32, {}), HasSubstr("+15"));
    EXPECT_THAT(rings_in({80, 20}, 32, Orientation::sideways), HasSubstr("^ ^ ^ ^"));
    EXPECT_THAT(rings_in({80, 20}, 8, Orientation::sideways), testing::Not(HasSubstr("<")));
}

RC_GTEST_PROP(Rings, TheSaversShowTowersAndAFigureInAnyTerminal, ()) {
    const GridSpace space{{pick(20, 250), pick(6, 70)}, pick(0, 1) == 1};
    const int disks = pick(1, 64);
    const UiContext ui = ring_fixture().ui();
    const Now now{Instant{} + std::chrono::seconds{pick(0, 2'000'000'000)}, {}};
    SolveScene solve{ui, {.disks = disks}};
    MonksScene monks{ui, make_schedule({.disks = 32})};
    for (const Grid& grid : {solve.grid(space, now).grid, monks.grid(space, now).grid}) {
        RC_ASSERT(grid.size() == space.size);
        const std::string text = text_of(grid);
        for (const char post : {'A', 'B', 'C'}) RC_ASSERT(text.find(post) != std::string::npos);
        bool has_figure = false;
        for (int y = 0; y < space.size.height; ++y) {
            for (const Cell& cell : grid.row(y))
                has_figure |= cell.ground == ui.theme.panel && cell.letters[0] >= U'0' &&
                              cell.letters[0] <= U'9';
        }
        RC_ASSERT(has_figure);
        if (!space.has_blocks) RC_ASSERT(text.find("\xe2\x96") == std::string::npos);
    }
}

TEST(Rings, AWordSaysThatTheTowerIsDone) {
    SolveScene scene{ring_fixture().ui(), {.disks = 4}};
    const auto at = [&](Duration uptime) {
        return text_of(scene.grid({{80, 24}}, {{}, uptime}).grid);
    };
    EXPECT_THAT(at(14500ms), HasSubstr("14 of 15"));
    EXPECT_THAT(at(15500ms), HasSubstr("Done: 15 of 15"));
}

}  // namespace
}  // namespace hanoi
