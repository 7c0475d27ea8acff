#include <algorithm>
#include <cmath>
#include <print>
#include <random>
#include <set>
#include <utility>

#include "endurance/effort.h"
#include "support/kiosk_driver.h"
#include "support/play_driver.h"
#include "support/random_event.h"

namespace hanoi {
namespace {

/// By the recursion itself: in the first half the largest disk waits, and in the second it has
/// arrived.
std::string position_after(MoveCount moves, int disks) {
    std::string position;
    char from = 'A';
    char to = 'C';
    char spare = 'B';
    for (; disks > 0; --disks) {
        const MoveCount half = MoveCount{1} << (disks - 1);
        const bool moved = moves >= half;
        position.insert(0, 1, moved ? to : from);
        std::swap(moved ? from : to, spare);
        moves %= half;
    }
    return position;
}

/// In how many of a move's 60 frames the flying disk is somewhere new, and its sharpest change of
/// speed.
std::pair<std::size_t, double> flight_quality(KioskDriver& kiosk, Instant take_off) {
    std::vector<Point> path;
    for (int frame = 1; frame < 60; ++frame) {
        kiosk.time += Duration{1s} / 60;
        kiosk.set_clock(take_off + Duration{1s} * frame / 60);
        path.push_back(towers_in(kiosk.look()).back().second.at);
    }
    double sharpest = 0;
    for (std::size_t i = 2; i < path.size(); ++i) {
        sharpest = std::max(sharpest, std::hypot(path[i].x - 2 * path[i - 1].x + path[i - 2].x,
                                                 path[i].y - 2 * path[i - 1].y + path[i - 2].y));
    }
    return {std::set<Point>{path.begin(), path.end()}.size(), sharpest};
}

std::vector<Duration> sample_uptimes(Instant start, int count) {
    const Duration ten_years = 10 * mean_year;
    std::vector<Duration> uptimes;
    for (int sample = 1; sample <= count; ++sample)
        uptimes.emplace_back(std::chrono::floor<std::chrono::seconds>(ten_years / count * sample));
    for (const Duration around : {-1s, 0s, 1s}) {
        uptimes.emplace_back(4'294'967s + around);  // where 32 bits of milliseconds run out
        for (const char* const instant :
             {"2030-03-31T01:00Z", "2030-10-27T01:00Z", "2032-02-29T12:00Z", "2036-03-01T00:00Z",
              "2038-01-19T03:14:08Z"}) {
            uptimes.push_back(when(instant) - start + around);
        }
    }
    std::ranges::sort(uptimes);
    return uptimes;
}

TEST(Endurance, TenYears) {
    const ScopedZone berlin{"Europe/Berlin"};
    KioskDriver kiosk{
        "hours = 06:00-23:00\nclosed = 12-24..12-26\ntitle = Department of Mathematics\n"
        "playlist = monks 6min, puzzle 40s, solve 40s, learn 40s, recursion 40s, map 40s, "
        "binary 40s, growth 40s, race 40s, legend 40s, scores 40s"};
    const Instant start = when("2030-01-01T12:00:00Z");
    const auto first_flight = flight_quality(kiosk, start + 10s);
    Image image{kiosk.size};
    Painter painter{kiosk.fixture.typesetter};
    std::mt19937 random{2038};
    std::size_t most_sprites = 0;
    std::size_t most_text = 0;
    int positions = 0;
    const auto uptimes = sample_uptimes(start, effort(40, 5000));
    for (const Duration uptime : uptimes) {
        kiosk.time = uptime;
        // Now and then the clock has been set, by up to a day either way.
        const Instant wall =
            start + uptime +
            (random() % 8 == 0 ? 1s * static_cast<int>(random() % 172'800) - 86'400s : 0s);
        kiosk.set_clock(wall);
        const Frame frame = kiosk.look();
        painter.paint(frame, image.view());
        if (words_in(frame).find("The candles count") != std::string::npos) {
            ASSERT_EQ(
                position_in(frame),
                position_after(static_cast<MoveCount>(seconds_down(wall.time_since_epoch())), 32));
            ++positions;
        }
        most_sprites = std::max(most_sprites, painter.cached_bytes());
        most_text = std::max(most_text, kiosk.fixture.typesetter.cached_bytes());
    }
    const auto last_flight = flight_quality(kiosk, when("2040-01-01T12:00:10Z"));
    EXPECT_GT(positions, std::ssize(uptimes) / 4);
    EXPECT_LT(most_sprites, 24U << 20U);
    EXPECT_LT(most_text, 2U << 20U);
    EXPECT_EQ(last_flight.first, 59U);
    // The same move, made ten years of uptime later, flies exactly as it did.
    EXPECT_EQ(flight_quality(kiosk, start + 10s), first_flight);
    std::print(
        "{} frames, {} positions checked; caches at most {} KiB of sprites and {} KiB of text; a "
        "flight has {} places at first and {} at last\n",
        uptimes.size(), positions, most_sprites >> 10U, most_text >> 10U, first_flight.first,
        last_flight.first);
}

TEST(Endurance, AStormOfVisitors) {
    KioskDriver kiosk{"[monks]\ndisks = 12\n[play]\ndisks = 2", {1280, 720}};
    std::mt19937 random{2038};
    Image image{kiosk.size};
    Painter painter{kiosk.fixture.typesetter};
    std::set<std::string> seen;
    std::size_t scores = 0;
    const int events = effort(6000, 1'000'000);
    for (int step = 0; step < events; ++step) {
        kiosk.send(random_event(random, kiosk.size));
        if (random() % 40 == 0)
            kiosk.type("---------+r121323");  // wins with two disks, if the game is on
        if (random() % 20 == 0) {
            // A blind touch seldom finds a small button, and so would miss most screens.
            const std::vector<Meaning> all = meanings_of(kiosk.look());
            const Rect place = all.empty() ? Rect{} : all[random() % all.size()].place;
            kiosk.tap(Offset{place.centre_x(), place.centre_y()});
        }
        kiosk.time += random() % 2000 == 0 ? 65s : random() % 200 * 1ms;
        if (step % 16 != 0) continue;
        const Frame frame = kiosk.look();
        if (step % 256 == 0) painter.paint(frame, image.view());
        for (const auto& [text, item] : all_of<Text>(frame)) seen.insert(text.letters);
        if (step % 2048 == 0) {
            const std::size_t stored = games_in(kiosk.scoreboard, 2).size();
            ASSERT_GE(stored, std::exchange(scores, stored));
        }
    }
    EXPECT_GT(seen.size(), 300U);
    EXPECT_GT(scores, 0U);
    kiosk.set_clock(when("2027-01-01T00:10Z"));
    kiosk.wait(100s);
    EXPECT_THAT(kiosk.reads(), HasSubstr("Touch to play and learn"));
    std::print("{} events; {} different texts seen; {} games of 2 disks stored\n", events,
               seen.size(), scores);
}

}  // namespace
}  // namespace hanoi
