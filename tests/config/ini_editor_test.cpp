#include "config/ini.h"

#include <map>

#include "support/basics.h"
#include "support/property.h"

namespace hanoi {
namespace {

TEST(IniEditor, ChangesOneValueAndKeepsTheRest) {
    const std::string file =
        "# Ours\r\n\r\n; the monks\r\n[Monks]\r\n  Disks=5   ; five\r\nnonsense\r\n\r\n[solve]";
    EXPECT_EQ(with_key(file, "monks", "disks", "8"),
              "# Ours\r\n\r\n; the monks\r\n[Monks]\r\n  Disks= 8   ; "
              "five\r\nnonsense\r\n\r\n[solve]\r\n");
    EXPECT_EQ(with_key(file, "monks", "disks", std::nullopt),
              "# Ours\r\n\r\n; the monks\r\n[Monks]\r\n; five\r\nnonsense\r\n\r\n[solve]\r\n");
    EXPECT_THAT(with_key(file, "", "theme", "gold"),
                testing::StartsWith("# Ours\r\n\r\ntheme = gold\r\n; the monks"));
    EXPECT_THAT(with_key(file, "idle", "after", "2min"),
                testing::EndsWith("[solve]\r\n\r\n[idle]\r\nafter = 2min\r\n"));
    EXPECT_EQ(with_key("a = 'x';why\nb = Caf\xe9", "", "a", "y"), "a = y ; why\nb = Café\n");
}

RC_GTEST_PROP(IniEditor, AnyEditsReadBackAsAMapWould, ()) {
    std::string file = *rc::gen::element<std::string>("", "# note", "[b]\n# note\n");
    std::map<std::pair<std::string, std::string>, std::string> expected;
    for (int edit = 0; edit < 12; ++edit) {
        const std::pair place{*rc::gen::element<std::string>("", "a", "b"),
                              *rc::gen::element<std::string>("x", "y")};
        const auto value = pick(0, 3) == 0 ? std::nullopt : std::optional{std::to_string(edit)};
        file = with_key(file, place.first, place.second, value);
        expected.erase(place);
        if (value) expected[place] = *value;
    }
    decltype(expected) read;
    for (const IniLine& line :
         strictly([&](Findings& findings) { return parse_ini(file, "f", findings); })) {
        if (!line.key.empty()) read[{line.section, line.key}] = line.value;
    }
    RC_ASSERT(read == expected);
}

}  // namespace
}  // namespace hanoi
