#include "cli/xscreensaver_list.h"

#include "base/files.h"
#include "support/basics.h"

namespace hanoi {
namespace {

constexpr std::string_view our_entry = "\t\t\"Hanoi Monks\" \thanoi --root \\n\\\n";

/// With `@` for our entry.
std::string listed(std::string_view text) {
    std::string result =
        with_program_listed(text, "hanoi --root", "*lock: False\n*programs: maze \\n\\\n qix \\n\n")
            .value();
    EXPECT_EQ(with_program_listed(result, "hanoi --root", ""), std::nullopt);
    return result.replace(result.find(our_entry), our_entry.size(), "@");
}

TEST(XScreenSaverList, GoesAtTheEndAndKeepsTheRest) {
    EXPECT_EQ(
        listed("lock: True\nprograms: \\\n maze -root \\n\\\n- GL: glhanoi -root "
               "\\n\\\n\nselected: 1\n"),
        "lock: True\nprograms: \\\n maze -root \\n\\\n- GL: glhanoi -root \\n\\\n@\nselected: 1\n");
    EXPECT_EQ(listed("programs: maze -root\nlock: True\n"),
              "programs: maze -root \\n\\\n@\nlock: True\n");
    EXPECT_EQ(listed("programs: maze -root \\n"), "programs: maze -root \\n\\\n@\n");
    EXPECT_EQ(listed("Programs:\r\nlock: True\r\n"), "Programs:\\\n@\r\nlock: True\r\n");
}

TEST(XScreenSaverList, IsMadeIfThereIsNone) {
    EXPECT_EQ(listed(""), "programs:\\\n@\n");
    EXPECT_EQ(listed("# programs: hanoi\nlock: True"),
              "# programs: hanoi\nlock: True\n\nprograms:\\\n@\n");
}

TEST(XScreenSaverList, ASaverThatWasChosenFromTheSystemsListStaysChosen) {
    EXPECT_EQ(listed("mode: one\nselected:\t1"),
              "mode: one\nselected:\t1\n\nprograms: maze \\n\\\n qix \\n\\\n@\n");
    EXPECT_THAT(listed("mode: one\nselected: 1\nprograms: \\\n"),
                testing::EndsWith("qix \\n\\\n@\n"));
    EXPECT_EQ(listed("mode: one\nselected: -1"), "mode: one\nselected: -1\n\nprograms:\\\n@\n");
    EXPECT_THAT(complaint<std::runtime_error>(
                    [] { with_program_listed("mode: one\nselected: 1", "hanoi", ""); }),
                HasSubstr("would be lost"));
}

TEST(XScreenSaverList, KeepsALinkAndItsFilesPermissions) {
    namespace fs = std::filesystem;
    const TemporaryFolder home;
    const std::string real = home.write("dotfile", "lock: True\n");
    fs::permissions(real, fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink(real, home.path() / ".xscreensaver");
    EXPECT_THAT(add_to_xscreensaver(home.path(), "/opt/bin/hanoi"), HasSubstr("Added"));
    EXPECT_THAT(add_to_xscreensaver(home.path(), "/opt/bin/hanoi"), HasSubstr("already"));
    EXPECT_TRUE(fs::is_symlink(home.path() / ".xscreensaver"));
    EXPECT_THAT(read_small_file(real), HasSubstr("/opt/bin/hanoi --root"));
    EXPECT_EQ(fs::status(real).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

}  // namespace
}  // namespace hanoi
