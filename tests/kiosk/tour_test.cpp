#include "language/catalogues.h"
#include "language/wording.h"
#include "os/user.h"
#include "support/kiosk_driver.h"
#include "support/tidy.h"

namespace hanoi {
namespace {

/// Through the idea, the journey, the race and a game, by touch alone.
class Tour : public testing::TestWithParam<std::tuple<Size, std::string>> {
protected:
    template <typename... Args>
    std::string say(std::string_view english, const Args&... args) const {
        return language.tr(english, args...);
    }

    void sees(const std::string& words, const std::string& picture) {
        kiosk.wait(2s);
        expect_tidy(kiosk.look(), {words});
        kiosk.keep(std::format("tour-{}-{}-{}", size.width, code, picture));
    }

    /// On an upright screen the views are in a menu.
    void open_view(const char* name) {
        if (size.height > size.width) kiosk.tap(say("Menu"));
        kiosk.tap(say(name));
    }

    void play(std::string_view posts) {
        for (const char post : posts)
            kiosk.tap(Offset{size.width * (2 * (post - 'A') + 1) / 6, size.height * 6 / 10});
    }

    Size size = std::get<0>(GetParam());
    std::string code = std::get<1>(GetParam());
    Language language = Catalogues{{assets_folder() / "languages"}}.load(code);
    KioskDriver kiosk{"language = " + code + "\nidle = 10min", size};
};

TEST_P(Tour, Learn) {
    kiosk.knock();
    kiosk.tap(say("Learn"));
    sees(say("How do {0} disks get from {1} to {2}?", 4, 'A', 'C'), "a1");
    kiosk.tap(say("Next step") + " →");
    kiosk.wait(500ms);
    kiosk.keep(std::format("tour-{}-{}-a2", size.width, code));
    kiosk.tap(say("Open the block"));
    sees(say("How do {0} disks get from {1} to {2}?", 3, 'A', 'B'), "a3");
    open_view("Recursion");
    if (size.height > size.width) kiosk.tap(say("Stack"));
    for (int step = 0; step < 6; ++step) kiosk.tap(say("Step by call"));
    sees(say("just called"), "a4");
    open_view("Growth");
    for (int disks = 10; disks < 40; ++disks) kiosk.tap("+");
    sees("2⁴⁰ − 1", "a5");
}

TEST_P(Tour, Watch) {
    kiosk.knock();
    kiosk.tap(say("Watch"));
    sees(say("Now"), "b1");
    kiosk.tap(say("Show me the End"));
    sees("2038", "b2");
    kiosk.tap(say("Four posts"));
    kiosk.wait(8s);
    sees("✓ " + say("Done"), "b3");
    kiosk.wait(24s);
    sees(rough_duration(language, 5h), "b4");
    EXPECT_THAT(kiosk.reads(), HasSubstr("585"));
}

TEST_P(Tour, Play) {
    kiosk.knock();
    // The home screen's towers begin a game too.
    kiosk.tap(Offset{size.width / 2, size.height * 2 / 5});
    play("ABACBCABCACBAB");
    sees(say("The goal"), "c1");
    EXPECT_THAT(
        kiosk.reads(),
        HasSubstr(say("You have built the whole tower on {0}! But the goal is {1}.", 'B', 'C')));
    play("BCBACABCABACBC");
    kiosk.wait(2s);
    kiosk.tap(say("Done"));
    sees(say("yours: {}", 14), "c2");
    kiosk.tap(say("One more disk"));
    kiosk.tap(say("Hint"));
    sees(say("Not ranked: you had a hint."), "c3");
    EXPECT_THAT(kiosk.reads(),
                HasSubstr(say(
                    "Move disk {0} from {1} to {2}, to clear the way for disk {3} from {4} to {5}.",
                    1, 'A', 'B', 2, 'A', 'C')));
    play("ACCB");
    kiosk.tap(say("Finish it for me"));
    kiosk.wait(15s);
    sees(say("shortest: {}", 15), "c4");
    kiosk.tap(say("One more disk"));
    EXPECT_EQ(position_in(kiosk.look()), "AAAAA");
}

INSTANTIATE_TEST_SUITE_P(Screens, Tour,
                         testing::Combine(testing::Values(full_hd, Size{1080, 1920}),
                                          testing::Values("en", "de")),
                         [](const auto& test) {
                             return std::get<1>(test.param) +
                                    std::to_string(std::get<0>(test.param).width);
                         });

}  // namespace

}  // namespace hanoi
