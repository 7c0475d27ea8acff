#include "support/property.h"
#include "support/scene_fixture.h"

namespace hanoi {
namespace {

/// Two pictures: one painted by damage alone, and one painted whole every time.
class Twins {
public:
    Twins(Typesetter& typesetter, Size size)
        : by_damage_(typesetter), whole_(typesetter), patched_(size), fresh_(size) {}

    /// The number of pixels that differ.
    int paint(const Frame& frame) {
        for (const Rect& area : by_damage_.paint(frame, patched_.view())) painted_ += area.area();
        whole_.forget();
        whole_.paint(frame, fresh_.view());
        const std::uint32_t* const one = patched_.view().pixels;
        const std::uint32_t* const other = fresh_.view().pixels;
        const std::int64_t count = Rect::of(frame.size).area();
        if (std::equal(one, one + count, other)) return 0;
        int different = 0;
        for (std::int64_t i = 0; i < count; ++i)
            different += (one[i] ^ other[i]) << 8U != 0 ? 1 : 0;
        return different;
    }

    std::int64_t painted() const { return painted_; }

private:
    Painter by_damage_;
    Painter whole_;
    Image patched_;
    Image fresh_;
    std::int64_t painted_ = 0;
};

void expect_same_pixels(SceneFixture& fixture, Scene&& scene, Instant start, Duration length,
                        Duration step) {
    constexpr Size size{1100, 620};
    Twins twins{fixture.typesetter, size};
    for (Duration time{}; time < length; time += step) {
        ASSERT_EQ(twins.paint(scene.frame(size, {start + time, time})), 0)
            << testing::PrintToString(time);
    }
    EXPECT_LT(twins.painted(), Rect::of(size).area() * (length / step) / 2);
}

class DamageOnly : public testing::TestWithParam<const char*> {};

TEST_P(DamageOnly, GivesTheSamePixelsInMonks) {
    SceneFixture fixture{GetParam()};
    // Across a drift step, a change of the line and an announcement.
    expect_same_pixels(fixture, MonksScene{fixture.ui(), make_schedule({})}, Instant{479s}, 4s,
                       37ms);
    expect_same_pixels(fixture,
                       MonksScene{fixture.ui(), make_schedule({.disks = 64, .period = 5s})},
                       Instant{77777s}, 9s, 230ms);
}

TEST_P(DamageOnly, GivesTheSamePixelsAtTheEnd) {
    SceneFixture fixture{GetParam()};
    expect_same_pixels(fixture, MonksScene{fixture.ui(), make_schedule({})}, Instant{2147483643s},
                       16s, 170ms);
}

TEST_P(DamageOnly, GivesTheSamePixelsInSolve) {
    SceneFixture fixture{GetParam()};
    expect_same_pixels(fixture, SolveScene{fixture.ui(), {.head_start = 5}}, {}, 5s, 53ms);
}

INSTANTIATE_TEST_SUITE_P(Themes, DamageOnly, testing::Values("silicon", "emacs"),
                         [](const auto& test) { return std::string{test.param}; });

void add_any_item(Layer& layer) {
    // Few choices, so that items often come again with one thing changed.
    const Colour colour{static_cast<std::uint8_t>(250 * pick(0, 1)), 100, 200};
    const std::array<Look, 5> looks{
        Cord{{30.0 * pick(-1, 1), 20.5 * pick(-1, 1)}, 0.5 + 6 * pick(0, 1), colour},
        Box{{40, 30}, colour, 6 * pick(0, 1)}, Glow{{25, 12}, colour},
        Text{"Ag", {Face::bold, 20}, colour, 26}, Rod{4, 30, 6, colour}};
    const Point at{pick(0, 2) * 45.25 - 10, pick(0, 1) * 60.5};
    const Rect clip{pick(0, 1) * 15, pick(0, 1) * 12, 100 - pick(0, 1) * 40, 90 - pick(0, 1) * 20};
    layer.add(looks.at(pick(0, 4)), at, 1 - 0.4 * pick(0, 1), clip);
}

TEST(Painter, DamageCoversAnyChange) {
    Typesetter typesetter;
    EXPECT_TRUE(rc::check([&] {
        Frame frame;
        frame.size = {120, 90};
        frame.drift = {pick(-3, 3), pick(-3, 3)};
        frame.still_layers = pick<std::size_t>(0, 1);
        Twins twins{typesetter, frame.size};
        for (int step = 0; step < 5; ++step) {
            frame.layers.resize(pick(1, 2), std::make_shared<Layer>());
            auto layer = std::make_shared<Layer>();
            for (int count = pick(0, 2); count > 0; --count) add_any_item(*layer);
            frame.layers.at(pick<std::size_t>(0, frame.layers.size() - 1)) = layer;
            RC_ASSERT(twins.paint(frame) == 0);
        }
    }));
}

TEST(Painter, ACordInPiecesHasThePixelsOfAWholeOne) {
    Typesetter typesetter;
    EXPECT_TRUE(rc::check([&] {
        const Point from{pick(0, 2400) / 8.0, pick(0, 2400) / 8.0};
        const Point to{pick(0, 2400) / 8.0, pick(0, 2400) / 8.0};
        const double width = pick(1, 20) / 2.0;
        Frame whole{.size = {300, 300}};
        Frame pieces = whole;
        whole.new_layer().add(Cord{to - from, width, white}, from);
        pieces.new_layer().add_cord(from, to, width, white);
        Image one{whole.size};
        Image other{whole.size};
        Painter{typesetter}.paint(whole, one.view());
        Painter{typesetter}.paint(pieces, other.view());
        RC_ASSERT(std::equal(one.view().pixels, one.view().pixels + 90'000, other.view().pixels));
        const Point middle = between(from, to, 0.5);
        RC_ASSERT(colour_at(one.view(), std::min(299, rounded_down(middle.x)),
                            std::min(299, rounded_down(middle.y)))
                      .red > 10);
    }));
}

TEST(Painter, ACordCoversWhatIsWithinHalfItsWidthOfItsAxis) {
    Typesetter typesetter;
    EXPECT_TRUE(rc::check([&] {
        // It may begin far outside, where errors have had time to add up.
        const Point from{pick(-30'000, 480) / 8.0, pick(-30'000, 480) / 8.0};
        const Point to{pick(0, 480) / 8.0, pick(0, 480) / 8.0};
        const double width = pick(4, 40) / 2.0;
        Frame frame{.size = {60, 60}, .backdrop = {{0, 0, 255}, {0, 0, 255}}};
        frame.new_layer().add(Cord{to - from, width, {255, 0, 0}}, from);
        Image image{frame.size};
        Painter{typesetter}.paint(frame, image.view());
        const Point axis = to - from;
        for (int i = 0; i < 60 * 60; ++i) {
            const Point off = pixel(i % 60, i / 60) + Point{0.5, 0.5} - from;
            const double share = (off.x * axis.x + off.y * axis.y) /
                                 std::max(1e-9, axis.x * axis.x + axis.y * axis.y);
            const Point gap = off - axis * std::clamp(share, 0.0, 1.0);
            const double outside = std::hypot(gap.x, gap.y) - width / 2;
            const Colour seen = colour_at(image.view(), i % 60, i / 60);
            RC_ASSERT(seen.green == 0);
            RC_ASSERT(outside < 0.6 || (seen.red == 0 && seen.blue == 255));
            RC_ASSERT(outside > -0.6 || (seen.red > 127 && seen.blue == 0));
        }
    }));
}

TEST(Painter, AGlowFadesSmoothlyFromItsCoreToItsEdge) {
    Typesetter typesetter;
    EXPECT_TRUE(rc::check([&] {
        const Glow glow{{pick(1, 40), pick(1, 40)}, {255, 0, 0}, pick(0, 6) / 10.0};
        Frame frame{.size = {80, 80}, .backdrop = {black, black}};
        frame.new_layer().add(glow, {40, 40}, 0.8);
        Image image{frame.size};
        Painter{typesetter}.paint(frame, image.view());
        const Offset at{pick(0, 79), pick(0, 79)};
        const double distance =
            std::hypot((at.x - 39.5) / glow.radii.width, (at.y - 39.5) / glow.radii.height);
        const double out = std::clamp((distance - glow.core) / (1 - glow.core), 0.0, 1.0);
        const double red = image.view().row(at.y)[at.x] >> 16U & 255U;
        RC_ASSERT(std::abs(red - 0.8 * 255 * (1 - out) * (1 - out) * (1 + 2 * out)) < 2);
    }));
}

TEST(Painter, CachesStayBounded) {
    SceneFixture fixture;
    MonksScene scene{fixture.ui(), make_schedule({})};
    Painter painter{fixture.typesetter};
    Image image{{640, 480}};
    for (int tick = 0; tick < 300; ++tick) {
        painter.paint(
            scene.frame(image.size(), {Instant{tick * 6'543'217ms * 1000 + tick * 77ms}, {}}),
            image.view());
        ASSERT_LT(painter.cached_bytes(), 3U << 20U);
        ASSERT_LT(fixture.typesetter.cached_bytes(), 2U << 20U);
    }
}

}  // namespace
}  // namespace hanoi
