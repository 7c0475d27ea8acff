// The whole lesson and the game by touch, on small screens and in each language.

#include "options/appearance.h"
#include "support/learn_driver.h"
#include "support/play_driver.h"
#include "support/tidy.h"

namespace hanoi {
namespace {

struct Device {
    Size css;
    double density;
    const char* language;

    std::string name() const { return std::format("{}x{}_{}", css.width, css.height, language); }
    Size pixels() const { return {rounded(css.width * density), rounded(css.height * density)}; }
    Language words() const { return installed_catalogues().load(language); }
};

/// Looks at every screen that it comes to.
struct Thumb {
    Thumb(SceneDriver& scene, const Device& held) : driver(scene), device(held) {
        driver.fixture.density = device.density;
    }

    void look(const std::string& picture = "") {
        driver.time += 2s;
        const Frame frame = driver.look();
        EXPECT_THAT(hardships_of(frame, device.density), IsEmpty())
            << device.name() << " " << picture;
        EXPECT_THAT(flaws_of(frame, {}), IsEmpty()) << device.name() << " " << picture;
        if (!picture.empty()) driver.keep(device.name() + "-" + picture);
    }

    template <typename... Args>
    std::string tr(std::string_view message, const Args&... args) const {
        return driver.fixture.language.tr(message, args...);
    }

    void press(std::string_view message, const std::string& picture = "") {
        driver.use(tr(message));
        look(picture);
    }

    /// On a small screen it is in the menu.
    void press_anywhere(std::string_view message, std::optional<int> value = {}) {
        if (driver.control(tr("Menu"))) press("Menu", "menu");
        driver.use(tr(message), value);
        if (driver.control(tr("Close"))) driver.use(tr("Close"));
    }

    void move(Post from, Post to) {
        driver.use(tr("Post {}", letter(from)));
        driver.use(tr("Post {}", letter(to)));
    }

    void solve(int disks) {
        for (const auto& [step, calls] : by_recursion({disks})) move(step.from, step.to);
    }

    /// A move, and then one that is refused.
    void blunder() {
        move(Post::A, Post::B);
        driver.use(tr("Post {}", 'A'));
        look("held");
        driver.use(tr("Post {}", 'B'));
        look("refused");
    }

    SceneDriver& driver;
    Device device;
};

class OnADevice : public testing::TestWithParam<Device> {
protected:
    Drawer drawer;
    LearnDriver student{{}, GetParam().pixels(), "silicon", GetParam().words(), drawer.desk()};
    Thumb thumb{student, GetParam()};
};

TEST_P(OnADevice, EveryPanelOfEveryViewIsLegibleAndInReach) {
    const std::vector<std::vector<std::string>> views{{"The idea", "The count"},
                                                      {"Recursion", "Stack", "Program"},
                                                      {"Binary", "The monks"},
                                                      {"Three rules", "The rules"},
                                                      {"Map", "About it"},
                                                      {"Growth", "The tower"},
                                                      {"The race"}};
    for (const auto& [disks, move] : {std::pair{3, 2}, {10, 513}, {4, 5}}) {
        thumb.press_anywhere("Recursion");
        thumb.press_anywhere("Disks", disks);
        thumb.press_anywhere("Moves made", move);
        for (const std::vector<std::string>& view : views) {
            thumb.press_anywhere(view.front());
            thumb.look(std::format("{}-{}", disks, view.front()));
            for (const std::string& panel : std::span{view}.subspan(1)) {
                if (student.control(thumb.tr("Menu")))
                    thumb.press(panel, std::format("{}-{}", disks, panel));
            }
            for (int code = 3; code >= 0 && view.front() == "Recursion" && disks == 4; --code) {
                student.use(thumb.tr("Language of the program"), code);
                thumb.look(std::format("code-{}", code));
            }
        }
    }
    student.use(thumb.tr("Race with {}", student.fixture.language.disks(64)));
    thumb.look("race-64");
    thumb.press_anywhere("Growth");
    student.use(thumb.tr("Disks"), 64);
    thumb.look("growth-64");
    thumb.press_anywhere("The idea");
    thumb.press("Next step");
    thumb.press("Open the block", "block");
}

TEST_P(OnADevice, EveryExerciseCanBeDoneByTouch) {
    thumb.press_anywhere("Try this");
    thumb.press("Show me", "e1-watch");
    thumb.press("My turn", "e1-turn");
    thumb.blunder();
    thumb.press("Take it back");
    thumb.solve(3);
    thumb.look("e1-done");

    thumb.press("Next exercise", "e2");
    thumb.press("Spread out", "e2-wrong");
    student.use(thumb.tr("All on {0}", 'B'));
    thumb.look("e2-done");

    thumb.press("Next exercise", "e3");
    thumb.press("Every third move", "e3-wrong");
    thumb.press("Every odd move");
    thumb.press("A→C→B", "e3-solve");
    thumb.move(Post::A, Post::B);
    thumb.look("e3-slip");
    thumb.press("Take it back");
    thumb.solve(5);

    thumb.press("Next exercise", "e4");
    thumb.solve(4);
    thumb.press("Show me why not", "e4-proof");

    thumb.press("Next exercise");
    student.use(thumb.tr("Disks"), 8);
    thumb.press("510", "e5");
    thumb.press("511", "e5-done");

    thumb.press("Next exercise", "e6");
    thumb.press("Run it", "e6-wrong");
    thumb.press("Change it");
    student.write_the_program();
    thumb.press("Run it", "e6-running");
    student.time += 7s;
    thumb.look("e6-done");

    thumb.press("Next exercise", "e7");
    thumb.press("No other", "e7-wrong");
    student.build_the_stack();
    thumb.look("e7-done");

    thumb.press("See the summary");
    student.time += 5s;
    thumb.press("Copy it", "summary");
    EXPECT_THAT(drawer.clipboard, HasSubstr(thumb.tr("Exercises done: {0} of {1}.", 7, 7)));
}

TEST_P(OnADevice, TheLessonsGameEndsInItsMap) {
    thumb.press_anywhere("Play it yourself");
    thumb.look("lesson-game");
    thumb.blunder();
    thumb.press("Hint", "hint");
    thumb.press("Restart");
    thumb.solve(4);
    thumb.look("way");
    EXPECT_THAT(said_in(student.look()), HasSubstr(thumb.tr("yours: {}", 15)));
}

TEST_P(OnADevice, TheGameAndItsScoreboard) {
    // A page's menu has a row above the game.
    Device device = GetParam();
    if (device.css.height < 400 || device.css.width < 400) device.css.height -= 55;
    PlayDriver player{{.name = "Mathilda"}, device.pixels(), "silicon", device.words()};
    Thumb own{player, device};
    own.look("game");
    own.blunder();
    own.press("Restart");
    own.solve(3);
    own.look();
    own.look("scores");
    own.press("Replay the best", "replay");
}

INSTANTIATE_TEST_SUITE_P(Devices, OnADevice,
                         testing::Values(Device{{360, 640}, 1, "en"}, Device{{360, 640}, 2, "de"},
                                         Device{{360, 640}, 3, "es"},
                                         Device{{360, 640}, 2.625, "fr"},
                                         Device{{360, 640}, 2, "vi"}, Device{{640, 360}, 2, "en"},
                                         Device{{640, 360}, 1, "de"}, Device{{640, 360}, 2, "fr"},
                                         Device{{390, 844}, 3, "en"}, Device{{768, 970}, 2, "de"},
                                         Device{{1024, 710}, 1, "en"}, Device{{1200, 580}, 1, "de"},
                                         Device{{1366, 650}, 1.25, "en"},
                                         Device{{1080, 1830}, 1, "en"}),
                         [](const auto& test) { return test.param.name(); });

}  // namespace
}  // namespace hanoi
