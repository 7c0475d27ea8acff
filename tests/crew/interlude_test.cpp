#include <map>

#include "crew/crew.h"
#include "support/scene_driver.h"

namespace hanoi {
namespace {

struct Playbill : SceneFixture {
    Playbill() { theme.place = {21, 106}; }

    std::string_view at(Instant start) const {
        const NamedInterlude* const chosen = interlude_at(start, theme, schedule, true, true);
        return chosen == nullptr ? "" : chosen->name;
    }

    /// Its first start in 2027, looking first on the days that have one of their own.
    Instant start_of(std::string_view name) const {
        const std::map<std::string_view, const char*> days{{"pie", "2027-03-14"},
                                                           {"sky_lanterns", "2027-09-15"}};
        Instant start = when(days.contains(name) ? days.at(name) : "2027-01-01");
        for (const Instant last = start + 20 * one_day; at(start) != name;
             start += interlude_slot) {
            if (start > last) throw std::runtime_error(std::string{name} + " never comes");
        }
        return start;
    }

    Schedule schedule = make_schedule({});
};

TEST(Interludes, SomeComeEveryFewMinutesAndSomeOnceAYear) {
    const Playbill bill;
    std::map<std::string_view, int> counts;
    constexpr int slots = 4 * 480;
    for (int slot = 0; slot < slots; ++slot)
        ++counts[bill.at(when("2027-05-03") + slot * interlude_slot)];
    EXPECT_LT(counts[""], slots / 2);
    EXPECT_GT(counts["cat"], slots / 10);
    EXPECT_THAT(counts["technician"], testing::AllOf(testing::Gt(0), testing::Lt(slots / 40)));
    EXPECT_EQ(counts["pie"] + counts["fireworks"] + counts["sky_lanterns"], 0);
    EXPECT_GE(all_interludes().size(), 12U);
}

TEST(Interludes, FireworksBeginAtLocalMidnight) {
    if (on_windows) GTEST_SKIP() << "it chooses its zone";
    const Playbill bill;
    const ScopedZone zone{"Asia/Kathmandu"};
    for (int year = 2027; year < 2040; ++year) {
        const Instant midnight = instant_of({year}) - 5h - 45min;
        EXPECT_EQ(bill.at(midnight), "fireworks");
        EXPECT_NE(bill.at(midnight - interlude_slot), "fireworks");
    }
}

TEST(Interludes, NobodyPointsAtASignThatIsLeftOut) {
    Playbill bill;
    const Instant caught = bill.start_of("visitor") + 15s;
    const auto warning_lights = [&](bool is_labelled) {
        const Metrics metrics{full_hd};
        Crew crew{bill.ui(),
                  metrics,
                  metrics.area,
                  bill.schedule,
                  {.flight = 1s, .is_labelled = is_labelled}};
        Pose pose{Position{32}};
        pose.sign = 0;
        Frame frame = bill.ui().blank_frame(full_hd);
        crew.draw(frame, pose, {0s}, caught);
        return std::ranges::count(all_of<Glow>(frame), bill.theme.alarm,
                                  [](const auto& each) { return each.first.colour; });
    };
    EXPECT_EQ(warning_lights(true), 1);
    EXPECT_EQ(warning_lights(false), 0);
}

class EachInterlude : public testing::TestWithParam<std::size_t> {};

/// The pixels of an interlude are those that differ from the same work at a time with none.
TEST_P(EachInterlude, ComesAndGoesUnseenHasNoWordsAndHidesNoDisk) {
    Playbill bill;
    const auto& [name, interlude] = all_interludes().at(GetParam());
    const Instant start = bill.start_of(name);
    const Size size = std::getenv("HANOI_PICTURES") == nullptr ? Size{960, 540} : full_hd;
    Crew crew{bill.ui(),
              Metrics{size},
              Metrics{size}.area.inset(0, size.height / 7),
              bill.schedule,
              {.flight = 1s}};
    Solver solver{bill.schedule.tower};
    // All disks are at rest, and the smallest lie lowest, alone on their plinths.
    Pose pose = pose_at(solver, 3, 0s, {1s, 1s});
    pose.sign = 0;
    Image image{size};
    Painter painter{bill.typesetter};
    const auto frame_at = [&](Seconds time) {
        Frame frame = bill.ui().blank_frame(size);
        crew.draw_hall(frame, start);
        crew.draw(frame, pose, {3s}, start + std::chrono::duration_cast<Duration>(time));
        painter.paint(frame, image.view());
        return frame;
    };
    const Frame bare = frame_at(std::min<Seconds>(interlude.length, interlude_slot - 1ms));
    const std::vector<std::uint32_t> plain(image.view().pixels,
                                           image.view().pixels + Rect::of(size).area());
    const auto changed_in = [&](const Rect& area) {
        int changed = 0;
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x)
                changed += image.view().row(y)[x] != plain[y * size.width + x] ? 1 : 0;
        }
        return changed;
    };
    for (const Seconds edge : {Seconds{}, interlude.length - Seconds{20ms}}) {
        frame_at(edge);
        EXPECT_LT(changed_in(Rect::of(size)), 20) << edge.count();
    }
    int seen = 0;
    for (int step = 1; step < 12; ++step) {
        EXPECT_EQ(words_in(frame_at(interlude.length * step / 12.2)), words_in(bare));
        seen += changed_in(Rect::of(size)) > 20 ? 1 : 0;
        for (const Disk disk : {Disk{1}, Disk{2}, Disk{32}}) {
            const Point face = crew.hall().solid_towers().face_of(disk, pose);
            EXPECT_EQ(changed_in(Rect{rounded(face.x), rounded(face.y), 0, 0}.inset(-10, -1)), 0)
                << step;
        }
        keep_picture(image.view(), std::format("interlude-{}-{:02}", name, step));
    }
    EXPECT_GE(seen, 2);
}

INSTANTIATE_TEST_SUITE_P(Interludes, EachInterlude,
                         testing::Range<std::size_t>(0, all_interludes().size()),
                         [](const auto& test) {
                             return std::string{all_interludes()[test.param].name};
                         });

}  // namespace
}  // namespace hanoi
