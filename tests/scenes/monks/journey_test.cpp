#include "scenes/monks/journey_scene.h"
#include "support/scene_driver.h"
#include "support/tidy.h"

namespace hanoi {
namespace {

struct Traveller : SceneDriver {
    explicit Traveller(const TowerOptions& tower = {}, Size screen = full_hd)
        : SceneDriver(screen, "silicon"),
          scene(fixture.ui(), make_schedule(tower), {}, JourneyScene::Owner::saver) {
        started = when("2027-01-05T10:00:00Z");
    }

    Scene& seen() override { return scene; }
    void wake() {
        for (const int x : {1, 40}) send(Pointer{Pointer::Action::move, {x, 1}});
    }

    JourneyScene scene;
};

TEST(Journey, ShowsItsControlsOnlyForAWhileAfterInput) {
    Traveller traveller;
    for (const int x : {500, 503, 498}) traveller.send(Pointer{Pointer::Action::move, {x, 1}});
    EXPECT_THAT(traveller.reads(), Not(HasSubstr("Show me the End")));
    traveller.wake();
    expect_tidy(traveller.look(), {"Show me the End", "Year 2027"});
    EXPECT_FALSE(traveller.send(Key{.character = U'q'}));
    traveller.time += 16s;
    EXPECT_THAT(traveller.reads(), Not(HasSubstr("Show me the End")));
}

TEST(Journey, GoesToAYearOfBirthAndComesBackByItself) {
    for (const Size size : {full_hd, Size{1080, 1920}}) {
        Traveller traveller{{}, size};
        traveller.wake();
        const Offset label = traveller.place_of("Year 2027");
        traveller.drag({label.x + 200, label.y}, {0, label.y});
        traveller.type(std::string(15, '+'));
        // 5,483 days and 10 hours after the founding.
        expect_tidy(traveller.look(), {"Pretend time: 5 January 1985", "473,767,200 moves made"});
        traveller.time += 29s;
        EXPECT_THAT(traveller.reads(), HasSubstr("473,767,229 moves made"));
        traveller.time += 1s;
        EXPECT_THAT(traveller.reads(), testing::AllOf(HasSubstr("11 years 13 days 17:13: 38"),
                                                      Not(HasSubstr("Pretend"))));
    }
}

TEST(Journey, ReachesFromASecondToACenturyAndEachStepGoesFurther) {
    const Schedule schedule = make_schedule({});
    TimeTravel travel{schedule};
    Duration last = -1000 * mean_year;
    for (int step = -TimeTravel::most_steps; step <= TimeTravel::most_steps; ++step) {
        travel.go_to_step(step, {});
        EXPECT_GT(travel.shift(), std::exchange(last, travel.shift()));
        EXPECT_EQ(travel.step(), step);
        EXPECT_TRUE(step != 1 || last == 1s);
    }
    EXPECT_NEAR(fraction(last, mean_year), 100, 3);
}

TEST(Journey, ATappedMonkMakesHisNextMove) {
    Traveller traveller;
    traveller.wake();
    const Offset label = traveller.place_of("waits 1 year");
    traveller.tap(Offset{label.x, label.y - 70});
    // The next odd multiple of 2 to the 24th is move 1,828,716,544.
    EXPECT_THAT(traveller.reads(), testing::AllOf(HasSubstr("Disk 25 moves in 5 seconds"),
                                                  HasSubstr("13 December 2027")));
    const std::string before = position_in(traveller.look());
    traveller.time += 5s;
    EXPECT_NE(position_in(traveller.look()).at(24), before.at(24));
    EXPECT_THAT(traveller.reads(), HasSubstr("Disk 25 moves in 33,554,432 seconds"));
    traveller.tap("Back to the present");
    EXPECT_THAT(traveller.reads(), Not(HasSubstr("Pretend")));
}

TEST(Journey, ShowsTheWholeEnd) {
    Traveller traveller;
    traveller.wake();
    traveller.tap("Show me the End");
    traveller.time += 30s;
    EXPECT_EQ(traveller.look().hints.thunder, Instant{2147483648s});
    traveller.time += 20s;
    EXPECT_THAT(traveller.reads(), HasSubstr("Pretend time: 19 January 2038, 03:14:28"));
    traveller.time += 10s;
    EXPECT_THAT(traveller.reads(), Not(HasSubstr("Pretend")));
}

}  // namespace

}  // namespace hanoi
