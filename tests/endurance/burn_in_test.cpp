#include <algorithm>
#include <cmath>
#include <functional>
#include <print>
#include <span>

#include "endurance/effort.h"
#include "support/kiosk_driver.h"
#include "support/light.h"
#include "support/play_driver.h"

namespace hanoi {
namespace {

/// Its parameter is a theme.
class BurnIn : public testing::TestWithParam<const char*> {
protected:
    /// The worst case: in January the sun never sets there, so no night dims the hall.
    BurnIn() { fixture.theme.place = {-85, 0}; }

    static Size size() { return is_long_run() ? full_hd : Size{960, 540}; }

    /// Averages a day's frames in linear light, as a screen wears.
    static void expect_no_bright_pixel(const std::string& name, Typesetter& typesetter,
                                       const std::function<Frame(Duration)>& frame_after) {
        Image image{size()};
        Painter painter{typesetter};
        const std::span pixels{image.view().pixels,
                               static_cast<std::size_t>(Rect::of(size()).area())};
        std::vector<float> sums(3 * pixels.size());
        const int samples = effort(151, 997);
        for (int sample = 0; sample < samples; ++sample) {
            painter.paint(frame_after(one_day / samples * sample), image.view());
            add_light(pixels, sums);
        }
        double brightest = 0;
        std::size_t where = 0;
        std::size_t lit = 0;
        for (std::size_t i = 0; i < pixels.size(); ++i) {
            const auto mean = [&](std::size_t channel) {
                return 1.0 * sums[3 * i + channel] / samples;
            };
            const auto level = [&](std::size_t channel) {
                return static_cast<std::uint32_t>(255 * std::pow(mean(channel), 1 / 2.2));
            };
            const double luminance = 0.2126 * mean(0) + 0.7152 * mean(1) + 0.0722 * mean(2);
            if (luminance > 0.05) ++lit;
            if (luminance > brightest) std::tie(brightest, where) = std::pair{luminance, i};
            pixels[i] = level(0) << 16U | level(1) << 8U | level(2);
        }
        keep_picture(image.view(), std::format("burn-in-{}-{}", name, GetParam()));
        const auto width = static_cast<std::size_t>(size().width);
        std::print("{} in {}: the brightest pixel, at {},{}, averages {:.0f}% of white\n", name,
                   GetParam(), where % width, where / width, 100 * brightest);
        EXPECT_LT(brightest, 0.5) << name;
        // A black screen would not burn in either.
        EXPECT_GT(lit, pixels.size() / 100) << name;
    }

    void check_saver(const std::string& name, Scene& scene) {
        const Instant start = when("2027-01-04T00:00:07Z");
        expect_no_bright_pixel(name, fixture.typesetter, [&](Duration time) {
            return scene.frame(size(), {start + time, time});
        });
    }

    SceneFixture fixture{GetParam()};
};

TEST_P(BurnIn, Kiosk) {
    KioskDriver kiosk{
        std::string{"title = Department of Mathematics\nplace = -85,0\ntheme = "} + GetParam(),
        size()};
    expect_no_bright_pixel("kiosk", kiosk.fixture.typesetter, [&](Duration time) {
        kiosk.time = time;
        return kiosk.look();
    });
}

TEST_P(BurnIn, Monks) {
    MonksScene full{fixture.ui(), make_schedule({})};
    check_saver("monks", full);
    MonksScene quiet{fixture.ui(), make_schedule({.legend = Legend::old_hanoi}), {Detail::quiet}};
    check_saver("quiet-old-legend", quiet);
}

TEST_P(BurnIn, Solve) {
    SolveScene scene{fixture.ui(), {}};
    check_saver("solve", scene);
}

/// The short run has one theme of each style.
std::vector<const char*> dark_themes() {
    if (is_long_run()) return {"silicon", "gold", "chalk", "emacs"};
    return {"silicon", "emacs"};
}

INSTANTIATE_TEST_SUITE_P(Endurance, BurnIn, testing::ValuesIn(dark_themes()),
                         [](const auto& test) { return std::string{test.param}; });

}  // namespace
}  // namespace hanoi
