#include <boost/algorithm/string/erase.hpp>
#include <set>

#include "support/learn_driver.h"
#include "support/patterns.h"
#include "support/tidy.h"

namespace hanoi {
namespace {

class Layout : public testing::TestWithParam<Size> {};

TEST_P(Layout, NothingIsClippedOrOverlaps) {
    const Instant now = when("2026-12-26 17:38:55.5");
    const Size size = GetParam();
    // A preview has room for one figure, whose form depends on its width.
    const auto words = [&](std::vector<std::string> all) {
        return Metrics{size}.arrangement == Arrangement::preview ? std::vector<std::string>{}
                                                                 : std::move(all);
    };
    for (const std::string theme : {"silicon", "emacs"}) {
        SceneFixture fixture{theme};
        const auto monks_words = words({theme == "emacs" ? "reboots in" : "REBOOTS IN"});
        for (const int disks : {1, 8, 32, 64}) {
            SCOPED_TRACE(theme + " " + std::to_string(disks));
            const Anchor began{Anchor::Kind::since, now - 500ms};
            const MoveCount half = moves_needed(disks - 1);
            expect_tidy(fixture.monks({.disks = disks, .period = 100s, .anchor = began}, now, size),
                        monks_words);
            if (disks > 1)
                expect_tidy(fixture.monks({.disks = disks, .sign = true}, now, size), monks_words);
            expect_tidy(fixture.solve({.disks = disks, .head_start = half}, 500ms, size),
                        words({fixture.language.number(half) + " of"}));
        }
        expect_tidy(fixture.monks({.disks = 64,
                                   .period = 365 * one_day,
                                   .anchor = Anchor{Anchor::Kind::until, now + 1h}},
                                  now, size),
                    monks_words);
        expect_tidy(fixture.monks({}, Instant{2147483656s}, size), {"Welcome"});
    }
}

TEST(TheSign, HidesNoNumber) {
    SceneFixture fixture;
    for (int width = 640; width <= 1400; width += 40) {
        const Size size{width, width * 3 / 5};
        const Frame frame = fixture.monks({}, when("2026-12-26T19:30:59Z"), size);
        const auto [sign, place] = all_of<Placard>(frame).at(0);
        const Rect board = Rect::of(sign.size).moved({rounded(place.at.x) - sign.size.width / 2,
                                                      rounded(place.at.y) - sign.size.height / 2});
        for (const auto& [text, item] : all_of<Text>(frame))
            EXPECT_FALSE(ink_of(text, item).touches(board)) << text.letters << " at " << width;
    }
}

TEST_P(Layout, AClockFindsRoom) {
    SceneFixture fixture{"silicon"};
    const Now now{when("2026-09-26 17:38:55.5"), {}};
    if (Metrics{GetParam()}.arrangement == Arrangement::preview) return;
    for (const Detail detail : {Detail::full, Detail::quiet, Detail::none}) {
        expect_tidy(
            MonksScene{fixture.ui(), make_schedule({}), {detail, true}}.frame(GetParam(), now),
            {"17:38 26 September 2026"});
        expect_tidy(SolveScene{fixture.ui(), {}, {detail, true}}.frame(GetParam(), now),
                    {"17:38 26 September 2026"});
    }
}

TEST(Tidiness, EachFlawIsFound) {
    SceneFixture fixture;
    const auto flaws = [&](const std::vector<Rect>& boxes) {
        Frame frame = fixture.ui().blank_frame(full_hd);
        for (const Rect& box : boxes)
            fixture.ui().write(frame.new_layer(), "Some words", {{Face::regular, 30}}, box);
        return flaws_of(frame, {"Some words"});
    };
    const Rect roomy{100, 100, 400, 50};
    EXPECT_THAT(flaws({roomy}), IsEmpty());
    EXPECT_THAT(flaws({}), Contains("no text"));
    EXPECT_THAT(flaws({{100, 100, 1, 50}}), Contains("missing: Some words"));
    EXPECT_THAT(flaws({{100, 100, 36, 50}}), Contains(HasSubstr(" px")));
    EXPECT_THAT(flaws({{100, 0, 400, 30}}), Contains(HasSubstr("off the screen")));
    EXPECT_THAT(flaws({roomy, roomy.moved({9, 9})}), Contains(HasSubstr("overlap")));
}

INSTANTIATE_TEST_SUITE_P(Sizes, Layout,
                         testing::Values(Size{64, 48}, Size{200, 150}, Size{400, 340},
                                         Size{640, 480}, Size{800, 480}, Size{1280, 1024},
                                         Size{1920, 1080}, Size{3840, 2160}, Size{1080, 1920},
                                         Size{5120, 1440}, Size{64, 8192}, Size{8192, 48}),
                         [](const auto& test) {
                             return std::format("{}x{}", test.param.width, test.param.height);
                         });

TEST(Drift, StepsOnePixelAtATimeAndFillsItsSquare) {
    const auto drift_at = [](Instant now) {
        Frame frame;
        frame.size = full_hd;
        apply_drift(frame, now);
        return frame.drift;
    };
    std::set<std::pair<int, int>> visited;
    for (Instant now{-12h}; now < Instant{12h}; now += drift_step) {
        const Offset here = drift_at(now);
        const Offset next = drift_at(now + drift_step);
        ASSERT_EQ(drift_at(now + drift_step - 1ns), here);
        ASSERT_EQ(std::abs(next.x - here.x) + std::abs(next.y - here.y), 1);
        ASSERT_LE(std::max(std::abs(here.x), std::abs(here.y)), drift_reach(full_hd));
        visited.emplace(here.x, here.y);
    }
    EXPECT_GT(visited.size(), 1000U);
}

TEST(Words, AllPassThroughTheCatalogue) {
    const Language shouting{
        [](std::string_view singular, std::string_view /*plural*/, Int128 /*count*/) {
            std::string text{singular};
            for (char& letter : text) letter = std::isalpha(letter) != 0 ? 'X' : letter;
            return text;
        }};
    SceneFixture fixture{"silicon", shouting};
    std::string words = words_in(fixture.solve({}, 0s));
    for (Instant now{2147483400s}; now < Instant{2147483660s}; now += 8s)
        words += words_in(fixture.monks({}, now));
    words += words_in(fixture.monks({.legend = Legend::old_hanoi}, {}));
    EXPECT_THAT(words, HasSubstr("XXX"));
    EXPECT_THAT(words, Not(HasMatchFor("[a-z]|[D-SV-W]")));

    // Formulas and these two names are the same everywhere.
    LearnDriver student{{.head_start = 6}, full_hd, "silicon", shouting};
    for (const char* const key : {"v", "v", "v", "v", "y", "v", "y", "s", "p"}) {
        EXPECT_THAT(boost::erase_all_copy(boost::erase_all_copy(student.reads(), "Hanoi"), "UTC"),
                    Not(HasMatchFor("[a-z]{2}|[D-WYZ]{2}")));
        student.type(key);
    }
}

}  // namespace
}  // namespace hanoi
