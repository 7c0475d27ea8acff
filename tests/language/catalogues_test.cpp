#include "language/catalogues.h"
#include "base/errors.h"
#include "language/wording.h"
#include "os/user.h"
#include "support/basics.h"

namespace hanoi {
namespace {

TEST(Catalogues, GivePluralsDatesAndDigitGroups) {
    const Catalogues catalogues{{assets_folder() / "languages"}};
    EXPECT_THAT(catalogues.codes(), ElementsAre("en", "de", "es", "fr", "vi"));
    EXPECT_EQ(catalogues.match("de_AT.UTF-8@euro"), "de");
    EXPECT_EQ(catalogues.match("ja"), std::nullopt);
    const Language french = catalogues.load("fr");
    const Language german = catalogues.load("de");
    EXPECT_EQ(french.trn("{} move", "{} moves", 0), "0 coup");
    EXPECT_EQ(german.trn("{} move", "{} moves", 0), "0 Züge");
    EXPECT_EQ(german.trn("{} move", "{} moves", (Int128{1} << 32) + 1), "4.294.967.297 Züge");
    EXPECT_EQ(date_in_words(french, {}, Zone::utc), "1er janvier 1970");
    EXPECT_EQ(date_in_words(german, when("2038-01-19"), Zone::utc), "19. Januar 2038");
    EXPECT_EQ(catalogues.load("vi").name(), "Tiếng Việt");
}

TEST(Catalogues, AFaultyOneIsRefusedOrGivesWayToEnglish) {
    const TemporaryFolder folder;
    for (const char* const bytes : {"", "msgid \"x\"\nmsgstr \"y\"\n"}) {
        folder.write("it.mo", bytes);
        EXPECT_THAT(complaint<BadInput>([&] { Catalogues{{folder.path()}}.load("it"); }),
                    HasSubstr("it.mo"));
    }
    const Language careless{[](std::string_view, std::string_view, Int128) { return "{7} {"; }};
    EXPECT_EQ(careless.tr("Move {}", 3), "Move 3");
    EXPECT_EQ(careless.tr("a { brace"), "a { brace");
}

}  // namespace
}  // namespace hanoi
