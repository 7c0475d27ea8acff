#include "scoreboard/names.h"
#include "support/basics.h"

namespace hanoi {
namespace {

TEST(Initials, AListReadsHoweverItWasSaved) {
    const InitialsRule rule{
        "\xef\xbb\xbf"
        "abc, \"D.E.F.\";ghi # jkl\r\n\tMN"};
    for (const char* const blocked : {"ABC", "def", "GHI", "MN"})
        EXPECT_FALSE(rule.allows(blocked)) << blocked;
    for (const char* const allowed : {"JKL", "AB", "MNO"})
        EXPECT_TRUE(rule.allows(allowed)) << allowed;
}

}  // namespace
}  // namespace hanoi
