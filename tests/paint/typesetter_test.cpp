#include "base/unicode.h"
#include "paint/script.h"
#include "support/property.h"
#include "support/scene_fixture.h"
#include "ui/ui_context.h"

namespace hanoi {
namespace {

TEST(Typesetter, TickingDigitsKeepTheirWidth) {
    Typesetter typesetter;
    const Font font{Face::light, 130, Spacing::tabular};
    for (const char* time : {"00:00", "47:38", "29:56"})
        EXPECT_EQ(typesetter.width(time, font), typesetter.width("11:11", font));
    EXPECT_LT(typesetter.width("11:11", {Face::light, 130}),
              typesetter.width("00:00", {Face::light, 130}));
}

TEST(Typesetter, InASentenceOnlyATimeHasTabularDigits) {
    Typesetter typesetter;
    const Font font{Face::bold, 40, Spacing::sentence};
    EXPECT_EQ(typesetter.width("Disk 11: 111 days", font),
              typesetter.width("Disk 11: 111 days", {Face::bold, 40}));
    EXPECT_EQ(typesetter.width("Disk 11 at 11:11", font),
              typesetter.width("Disk 11 at 20:48", font));
}

TEST(Typesetter, FindsAnotherFontForAMissingLetter) {
    FontLibrary library;
    constexpr char32_t block = U'▁';  // JetBrains Mono has it, Inter has not
    EXPECT_NE(library.font_for(Face::regular, block), library.font_for(Face::regular, U'a'));
    EXPECT_TRUE(library.font_for(Face::regular, block)->has(block));
}

TEST(Typesetter, DrawsAnEmojiInColourAndAsOnePicture) {
    if (on_windows) GTEST_SKIP() << "Wine has no font of emoji";
    SceneFixture fixture;
    const Font font{Face::regular, 40};
    const int one = fixture.typesetter.width("🍎", font);
    EXPECT_NEAR(one, 50, 6);
    for (const char* sequence : {"👩🏽\u200d🏫", "🇻🇳", "❤\ufe0f", "1\ufe0f\u20e3"})
        EXPECT_EQ(fixture.typesetter.width(sequence, font), one) << sequence;

    Frame frame;
    frame.size = {60, 60};
    fixture.ui().write(frame.new_layer(), "🍎", {font, white}, Rect::of(frame.size));
    Image image{frame.size};
    Painter{fixture.typesetter}.paint(frame, image.view());
    const Colour middle = colour_at(image.view(), 30, 36);
    EXPECT_GT(middle.red, middle.green + 100);
}

TEST(FittedText, ShrinksNoMoreThanItMust) {
    SceneFixture fixture;
    for (const char* text : {"0,0 giây", "15 moves", "The Towers of Hanoi"}) {
        for (int size = 10; size <= 40; ++size) {
            const int width = fixture.typesetter.width(text, {Face::bold, size});
            EXPECT_EQ(fixture.ui().fitted(text, {Face::bold, 40}, width).size, size) << text;
        }
    }
}

TEST(LineBreaks, KeepTheDirectionAndNeedNoSpacesInChinese) {
    Typesetter typesetter;
    const Font font{Face::mono, 10, Spacing::grid};
    EXPECT_THAT(break_lines(typesetter, "one two  three", font, 45),
                ElementsAre("one two", "three"));
    EXPECT_THAT(break_lines(typesetter, "take 2ⁿ − 1 moves", font, 1),
                ElementsAre("take", "2ⁿ − 1", "moves"));
    EXPECT_THAT(break_lines(typesetter, "数学系欢迎你", font, 24), ElementsAre("数学系欢", "迎你"));
    EXPECT_THAT(break_lines(typesetter, "חדר B", font, 20), ElementsAre("חדר", "\u200fB"));
}

}  // namespace
}  // namespace hanoi
