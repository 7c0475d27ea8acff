#include "cli/move_printer.h"

#include "support/property.h"
#include "support/recursion.h"

namespace hanoi {
namespace {

TEST(MovePrinter, PrintsAnyStretchOfTheRecursiveSolution) {
    const Tower tower{16, Post::A, Post::B};
    std::vector<std::size_t> starts{0};
    std::string all;
    for (const auto& [move, calls] : by_recursion(tower))
        starts.push_back((all += words_of(move) + "\n").size());
    EXPECT_TRUE(rc::check([&] {
        // Near the edges of the blocks.
        const auto place = [] {
            return static_cast<MoveCount>(std::clamp(pick(0, 4) * 16384 + pick(-2, 1), 0, 65535));
        };
        const MoveCount skipped = place();
        const MoveCount count = place() / 2 + pick(0, 3);
        std::string printed;
        print_moves(Position{tower.disks}, tower.to, skipped, count,
                    [&](std::string_view text) { printed += text; });
        const std::size_t end = starts[std::min<MoveCount>(65535, skipped + count)];
        RC_ASSERT_FALSE(printed != all.substr(starts[skipped], end - starts[skipped]));
    }));
}

}  // namespace
}  // namespace hanoi
