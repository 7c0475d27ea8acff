#include "maths/game.h"

#include <cmath>
#include <deque>
#include <map>

#include "maths/shortest_way.h"
#include "support/basics.h"
#include "support/recursion.h"

namespace hanoi {
namespace {

/// The distance of every position from the goal, on plain strings.
std::map<std::string, MoveCount> breadth_first(std::size_t disks, char goal) {
    std::map<std::string, MoveCount> distances{{std::string(disks, goal), 0}};
    for (std::deque<std::string> queue{std::string(disks, goal)}; !queue.empty();
         queue.pop_front()) {
        const std::string here = queue.front();
        for (const char from : {'A', 'B', 'C'}) {
            for (const char to : {'A', 'B', 'C'}) {
                if (here.find(from) >= here.find(to)) continue;
                std::string next = here;
                next[here.find(from)] = to;
                if (distances.emplace(next, distances[here] + 1).second) queue.push_back(next);
            }
        }
    }
    return distances;
}

TEST(ShortestWay, AgreesWithBreadthFirstSearchEverywhere) {
    for (int disks = 1; disks <= 7; ++disks) {
        for (const Post goal : {Post::B, Post::C}) {
            const auto distances = breadth_first(disks, letter(goal));
            ASSERT_EQ(distances.size(), std::lround(std::pow(3, disks)));
            for (const auto& [letters, distance] : distances) {
                Position position{disks};
                for (int i = 0; i < disks; ++i)
                    position.place(Disk{i + 1}, post_named(letters[i]).value());
                ASSERT_EQ(moves_left(position, goal), distance) << letters;
                const auto move = best_move(position, goal);
                ASSERT_EQ(move.has_value(), distance > 0);
                if (!move) continue;
                ASSERT_EQ(position.legal_move(move->from, move->to), move);
                position.place(move->disk, move->to);
                ASSERT_EQ(distances.at(position.letters()), distance - 1);
            }
        }
    }
    EXPECT_EQ(moves_left(Position{64}, Post::C), ~0ULL);
}

TEST(Game, RefusesWhatTheRulesForbid) {
    Game game{Position{2}, Post::C};
    EXPECT_FALSE(game.play(Post::B, Post::C));
    EXPECT_FALSE(game.play(Post::A, Post::A));
    EXPECT_TRUE(game.play(Post::A, Post::B));
    EXPECT_FALSE(game.play(Post::A, Post::B));
    EXPECT_EQ(game.record().size(), 1U);
}

TEST(Game, UndoAndRedoCountAsMoves) {
    Game game{Position{3}, Post::C};
    EXPECT_FALSE(game.undo());
    game.play(Post::A, Post::C);
    game.play(Post::A, Post::B);
    EXPECT_EQ(words_of(game.undo()), "2 B A");
    EXPECT_EQ(words_of(game.undo()), "1 C A");
    EXPECT_EQ(words_of(game.redo()), "1 A C");
    game.play(Post::C, Post::B);
    EXPECT_FALSE(game.redo());
    EXPECT_EQ(game.record().size(), 6U);
}

TEST(Game, OnlyTheGoalPostWins) {
    Game game{Position{1}, Post::C};
    game.play(Post::A, Post::B);
    EXPECT_FALSE(game.won());
    game.play(Post::B, Post::C);
    EXPECT_TRUE(game.won());
    EXPECT_FALSE(game.undo());
}

}  // namespace
}  // namespace hanoi
