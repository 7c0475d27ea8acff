#include "config/ini.h"
#include "frame/colour.h"
#include "support/property.h"
#include "support/scene_fixture.h"

namespace hanoi {
namespace {

TEST(Theme, ContrastIsThatOfWcag) {
    EXPECT_DOUBLE_EQ(contrast(black, white), 21);
    EXPECT_NEAR(contrast(parse_colour("#777"), white), 4.48, 0.005);
}

TEST(Theme, ShippedThemesAreCompleteAndLegible) {
    for (const std::string& name : theme_names(themes_folder())) {
        SCOPED_TRACE(name);
        Findings findings;
        EXPECT_EQ(read_ini(themes_folder() / (name + ".theme"), findings).size(), 14U);
        const Theme theme = theme_named(name);
        for (const Colour ink : {theme.text, theme.muted, theme.accent, theme.alarm}) {
            for (const Colour ground : {theme.background, theme.glow, theme.panel}) {
                EXPECT_GE(contrast(ink, ground), 4.5);
            }
        }
        EXPECT_GE(contrast(theme.sign_text, theme.sign), 4.5);
    }
}

RC_GTEST_PROP(Theme, NumbersAreLegibleOnAnyDisk,
              (std::uint8_t red, std::uint8_t green, std::uint8_t blue)) {
    RC_ASSERT(contrast(ink_on({red, green, blue}), {red, green, blue}) >= 4.5);
}

RC_GTEST_PROP(Theme, AnyColourCanBeMadeLegible, (std::array<std::uint8_t, 6> values)) {
    const Colour ground{values[0], values[1], values[2]};
    const Colour colour{values[3], values[4], values[5]};
    RC_ASSERT(contrast(legible_on(ground, colour), ground) >= 4.5);
    if (contrast(colour, ground) >= 4.5) RC_ASSERT(legible_on(ground, colour) == colour);
}

TEST(Theme, OddAndEvenDisksMayHaveAColourEach) {
    const TemporaryFolder folder;
    const Theme theme =
        theme_named(folder.write("ours", "disks = white red black\ndisk-pattern = Odd-Even"));
    for (int disk = 1; disk <= 9; ++disk)
        EXPECT_EQ(theme.disk_colour(disk, 9), disk % 2 == 1 ? white : black);
}

TEST(Theme, AFileSetsOnlyWhatItChanges) {
    const TemporaryFolder folder;
    const Theme theme =
        theme_named(folder.write("ours", "Accent = #1A2B3C\ndisks = #000, #fff\nbased_on = GOLD"));
    EXPECT_EQ(theme.accent, (Colour{0x1a, 0x2b, 0x3c}));
    EXPECT_EQ(theme.base, theme_named("gold").base);
    EXPECT_EQ(theme.disk_colour(2, 6), (Colour{51, 51, 51}));
}

TEST(Theme, ColoursAreWrittenAsInCss) {
    for (const char* text :
         {"#7a0019", "7A0019", "0x7a0019", "#7a0019ff", "rgb(122, 0, 25)", "RGB(122 0 25)",
          "rgba(122,0,25,1)", "122, 0, 25", "rgb(47.8%, 0%, 9.8%);", "hsl(347.7, 100%, 23.9%)"})
        EXPECT_EQ(parse_colour(text), (Colour{122, 0, 25})) << text;
    EXPECT_EQ(parse_colour("red"), (Colour{255, 0, 0}));
    EXPECT_EQ(parse_colour("Light Slate Grey"), (Colour{0x77, 0x88, 0x99}));
    EXPECT_TRUE(parse_ramp("red, light blue rgb(1, 2, 34) #000") ==
                (std::vector<Colour>{{255, 0, 0}, {0xad, 0xd8, 0xe6}, {1, 2, 34}, black}));
    for (const char* text :
         {"reed", "123", "rgb(256, 0, 0)", "rgb(1, 2)", "0.5, 0.2, 0.1", "#12345", "ed"})
        EXPECT_THAT(complaint<BadValue>([&] { parse_colour(text); }), HasSubstr("a colour like"))
            << text;
    EXPECT_THAT(complaint<BadValue>([] { parse_colour("rgba(1, 2, 3, 0.5)"); }),
                HasSubstr("transparent"));
}

TEST(Theme, ABadLineCostsOnlyItself) {
    const TemporaryFolder folder;
    Findings findings;
    const Theme theme = load_theme(folder.write("t", "text = reed\nnonsense\naccent = red"),
                                   themes_folder(), findings);
    EXPECT_EQ(theme.accent, (Colour{255, 0, 0}));
    EXPECT_EQ(findings.faults().size(), 2U);
}

TEST(Theme, FaultsAreNamed) {
    const TemporaryFolder folder;
    const auto refusal = [&](const char* text) {
        return complaint<BadInput>([&] { theme_named(folder.write("t", text)); });
    };
    EXPECT_THAT(refusal("\nbakground = #000"),
                HasSubstr("t:2: a theme has no key 'bakground'; did you mean background?"));
    EXPECT_THAT(refusal("text = #12345g"), HasSubstr("t:1: text takes a colour"));
    EXPECT_THAT(refusal("disks ="), HasSubstr("t:1: disks takes 1 to 64 colours"));
    EXPECT_THAT(refusal("based-on = glod"), HasSubstr("did you mean gold?"));
    EXPECT_THAT(complaint<BadValue>([] { theme_named("silikon"); }),
                HasSubstr("did you mean silicon?"));
}

}  // namespace
}  // namespace hanoi
