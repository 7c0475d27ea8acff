#include "os/posix/child.h"
#include "support/basics.h"

namespace hanoi {
namespace {

constexpr std::size_t mebibyte = std::size_t{1} << 20U;

TEST(RunWithin, GivesTheStatusAndBothStreams) {
    const Outcome outcome =
        run_within({60s, 64 * mebibyte}, shell_command("echo $LANGUAGE; echo no >&2; exit 3"))
            .value_or(Outcome{.output = scratch_file()});
    EXPECT_EQ(outcome.status, 3);
    EXPECT_EQ(contents_of(outcome.output.get()), "C\n");
    EXPECT_EQ(outcome.errors, "no\n");
    EXPECT_FALSE(run_within({60s, mebibyte}, {"no-such-program"}).has_value());
}

TEST(RunWithin, EndsAProgramThatTakesTooLongOrIsNoLongerWanted) {
    const Outcome ended_itself{.status = 0};
    const CommandLine sleeper{"sleep", "3600"};
    EXPECT_EQ(run_within({1s, 64 * mebibyte}, sleeper).value_or(ended_itself).status, std::nullopt);
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_EQ(
        run_within({1h, 64 * mebibyte}, sleeper, stop.get_token()).value_or(ended_itself).status,
        std::nullopt);
}

}  // namespace
}  // namespace hanoi
