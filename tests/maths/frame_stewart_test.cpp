#include <deque>
#include <map>

#include "maths/solver.h"
#include "support/basics.h"
#include "support/property.h"

namespace hanoi {
namespace {

Tower with_posts(int disks, int posts) {
    return {disks, Post::A, first_posts(posts).back(), posts};
}

MoveCount by_breadth_first_search(const Tower& tower) {
    std::map<std::string, MoveCount> distances{{Position{tower.disks}.letters(), 0}};
    for (std::deque<Position> queue{Position{tower.disks}};; queue.pop_front()) {
        const MoveCount distance = distances.at(queue.front().letters());
        if (queue.front() == Position{tower.disks, tower.to}) return distance;
        for (const Post from : first_posts(tower.posts)) {
            for (const Post to : first_posts(tower.posts)) {
                Position next = queue.front();
                if (const auto move = next.legal_move(from, to)) next.place(move->disk, to);
                if (distances.try_emplace(next.letters(), distance + 1).second)
                    queue.push_back(next);
            }
        }
    }
}

TEST(FrameStewart, IsAsShortAsASearchFinds) {
    for (const auto& [posts, most] :
         std::map<int, int>{{3, 5}, {4, 6}, {5, 5}, {6, 4}, {7, 3}, {8, 3}}) {
        for (int disks = 1; disks <= most; ++disks)
            EXPECT_EQ(moves_needed(with_posts(disks, posts)),
                      by_breadth_first_search(with_posts(disks, posts)))
                << disks << " on " << posts;
    }
}

TEST(FrameStewart, HasTheKnownCounts) {
    EXPECT_EQ(moves_needed(with_posts(8, 4)), 33U);
    EXPECT_EQ(moves_needed(with_posts(16, 4)), 161U);
    EXPECT_EQ(moves_needed(with_posts(64, 4)), 18'433U);
    EXPECT_EQ(moves_needed(with_posts(64, 3)), UINT64_MAX);
}

RC_GTEST_PROP(FrameStewart, MakesLegalMovesToTheGoalAndCanSeekAnyOfThem, ()) {
    const int posts = pick(4, max_posts);
    const auto others = first_posts(posts).subspan(1);
    const Tower tower{pick(1, posts == 4 ? 24 : max_disks), Post::A,
                      others[pick<std::size_t>(0, others.size() - 1)], posts};
    Solver walker{tower};
    Solver seeker{tower};
    seeker.seek(pick<MoveCount>(0, seeker.total()));
    Position board{tower.disks};
    bool is_legal = true;
    for (MoveCount made = 0; made < moves_needed(tower); ++made) {
        if (made == seeker.moves_made()) RC_ASSERT(seeker.position() == board);
        const Move move = walker.next().value_or(Move{Disk{0}});
        is_legal = is_legal && board.legal_move(move.from, move.to) == move &&
                   index_of(move.to) <= others.size();
        board.place(move.disk, move.to);
    }
    RC_ASSERT(is_legal && !walker.next() && board == Position(tower.disks, tower.to));
}

}  // namespace

}  // namespace hanoi
