#include "os/process.h"
#include "base/errors.h"
#include "base/files.h"
#include "os/windows/win32.h"
#include "support/basics.h"
#include "support/property.h"

// After windows.h, which it needs.
#include <shellapi.h>

namespace hanoi {
namespace {

/// As Windows itself splits it.
CommandLine words_of(const std::string& text) {
    int count = 0;
    const std::unique_ptr<LPWSTR, decltype(&LocalFree)> words{
        CommandLineToArgvW(widened(text).c_str(), &count), LocalFree};
    CommandLine command;
    for (int i = 0; i < count; ++i) command.push_back(narrowed(words.get()[i]));
    return command;
}

TEST(CommandText, AnyArgumentsArriveAsTheyWere) {
    EXPECT_TRUE(rc::check([] {
        CommandLine command{R"(C:\Program Files\ffmpeg.exe)"};
        for (int words = pick(0, 4); words > 0; --words) {
            command.emplace_back();
            for (int letters = pick(0, 6); letters > 0; --letters)
                command.back() +=
                    *rc::gen::element<std::string>("a", " ", "\t", "\\", "\"", "%", "塔");
        }
        RC_ASSERT(words_of(command_text(command)) == command);
    }));
}

TEST(Paths, AreUtf8BothWays) {
    EXPECT_EQ(std::filesystem::path{"Đức 塔 🍎"}.native(), L"Đức 塔 🍎");
    EXPECT_EQ(std::filesystem::path{L"Đức 塔 🍎"}.string(), "Đức 塔 🍎");
}

TEST(SaverOptions, FollowEverySpellingOfWindows) {
    for (const char* flag : {"/s", "/S", "-s"})
        EXPECT_THAT(saver_options({flag}), ElementsAre("--for-idle"));
    for (const CommandLine& words :
         std::vector<CommandLine>{{"/p", "1234"}, {"/p:1234"}, {"-P", "1234"}, {"/p1234"}})
        EXPECT_THAT(saver_options(words), ElementsAre("--window-id", "1234"));
    for (const CommandLine& words :
         std::vector<CommandLine>{{}, {"/c"}, {"/C:1234"}, {"/c", "1234"}})
        EXPECT_THAT(saver_options(words), ElementsAre("settings"));
    for (const CommandLine& words :
         std::vector<CommandLine>{{"/p"}, {"/p", "x"}, {"/a", "1"}, {"/size"}, {"solve"}, {"/"}})
        EXPECT_THAT(complaint<BadInput>([&] { saver_options(words); }),
                    HasSubstr("takes /s, /c or /p"));
}

TEST(WindowsCommands, RunInTheShellAndOnlyAFailureIsLogged) {
    const TemporaryFolder folder;
    const auto file = folder.path() / "Hà Nội.txt";
    LogBook log;
    CommandRunner runner{log.writer()};
    for (const std::string& command :
         {"echo 42> \"" + file.string() + "\"", std::string{"exit 3"}}) {
        runner.start(command);
        ASSERT_TRUE(eventually([&] { return !runner.poll(); }));
    }
    EXPECT_EQ(read_small_file(file), "42\r\n");
    EXPECT_THAT(log.lines(), ElementsAre("'exit 3' failed"));
}

TEST(WindowsCommands, AChildReadsWhatWeWrite) {
    const TemporaryFolder folder;
    const auto file = folder.path() / "copy.txt";
    ChildProcess child{shell_command("findstr b > \"" + file.string() + "\""),
                       ChildProcess::Stdin::from_us};
    EXPECT_TRUE(child.write("a\r\nb\r\n"));
    EXPECT_EQ(child.finish(), 0);
    EXPECT_EQ(trimmed(read_small_file(file)), "b");
    EXPECT_THROW(ChildProcess({"no-such-program"}), std::system_error);
}

}  // namespace

}  // namespace hanoi
