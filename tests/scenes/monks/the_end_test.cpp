#include "support/scene_fixture.h"

namespace hanoi {
namespace {

double mean_brightness(const PixelView& view) {
    double sum = 0;
    for (int y = 0; y < view.size.height; y += 2) {
        for (int x = 0; x < view.size.width; x += 2) sum += colour_at(view, x, y).green;
    }
    return sum * 4 / static_cast<double>(Rect::of(view.size).area());
}

TEST(TheEnd, RunsFromBuildUpToDawn) {
    SceneFixture fixture;
    const Instant end{2147483648s};
    const auto at = [&](Duration time) { return fixture.monks({}, end + time); };
    EXPECT_EQ(at(-61s).backdrop.centre, fixture.theme.glow);
    EXPECT_GT(at(-2s).backdrop.centre.red, at(-40s).backdrop.centre.red);
    EXPECT_FALSE(at(-1ms).hints.thunder);
    EXPECT_EQ(at(1ms).hints.thunder, end);
    EXPECT_THAT(words_in(at(1ms)), HasSubstr("REBOOTS IN 00:00: 00"));
    EXPECT_EQ(at(3s).backdrop.centre, black);
    EXPECT_THAT(items_of(at(3s)), IsEmpty());
    EXPECT_THAT(words_in(at(8s)), HasSubstr("Welcome back"));
    EXPECT_THAT(words_in(at(10s)), HasSubstr("on 7 February 2106"));
    EXPECT_EQ(position_in(at(10s)), position_in(fixture.monks({.sign = false}, end + 10s)));
}

TEST(TheEnd, TheSignIsStruckAndFalls) {
    SceneFixture fixture;
    const auto height_of_sign = [&](Duration time) {
        return -all_of<Placard>(fixture.monks({}, Instant{2147483648s} + time)).at(0).second.at.y;
    };
    EXPECT_EQ(height_of_sign(-10s), height_of_sign(-1h));
    EXPECT_GT(height_of_sign(400ms), height_of_sign(-10s) + 30);
    EXPECT_LT(height_of_sign(1500ms), height_of_sign(-10s) - 30);
}

TEST(TheEnd, TheLastMoveBringsANewWorld) {
    SceneFixture fixture;
    EXPECT_THAT(words_in(fixture.monks({.disks = 4}, Instant{23s})),
                HasSubstr("Welcome to world 2."));
    const Frame dawn = fixture.monks({.disks = 4}, Instant{24700ms});
    EXPECT_EQ(position_in(dawn), "AAAA");
    EXPECT_THAT(words_in(dawn), HasSubstr("WORLD 2"));
}

// Counted in the pixels, also where two Ends come close together or a round is all End.
TEST(TheEnd, NeverFlashesMoreThanThreeTimesASecond) {
    SceneFixture fixture;
    for (const TowerOptions& options :
         {TowerOptions{.disks = 3}, TowerOptions{.disks = 1, .period = 1ms},
          TowerOptions{.disks = 2, .period = 300ms, .sign = true},
          TowerOptions{.disks = 3, .period = 1100ms, .sign = true}}) {
        MonksScene scene{fixture.ui(), make_schedule(options)};
        Painter painter{fixture.typesetter};
        Image image{{96, 64}};
        std::vector<Instant> flashes;
        double before = 255;
        for (Instant now; now < Instant{13s}; now += 25ms) {
            painter.paint(scene.frame(image.size(), {now, {}}), image.view());
            const double brightness = mean_brightness(image.view());
            if (brightness > before + 12) flashes.push_back(now);
            before = brightness;
        }
        ASSERT_GE(flashes.size(), 3U);
        for (std::size_t i = 3; i < flashes.size(); ++i) EXPECT_GT(flashes[i] - flashes[i - 3], 1s);
    }
}

}  // namespace
}  // namespace hanoi
