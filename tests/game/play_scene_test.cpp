#include <random>
#include <set>

#include "hall/sky.h"
#include "maths/shortest_way.h"
#include "support/play_driver.h"
#include "support/random_event.h"
#include "support/tidy.h"

namespace hanoi {
namespace {

constexpr const char* board_sign = "best with";
constexpr const char* naming_sign = "Your name";
constexpr const char* replay_sign = "Replay:";

TEST(Play, KeysClicksAndDragsMixAndNeverWaitForAnAnimation) {
    PlayDriver player;
    player.type("ac");
    player.tap(player.over('A'));
    player.type("2");
    player.drag(player.over('C'), player.over('B'));
    player.type("1");
    player.tap(Offset{1900, 5});
    EXPECT_EQ(player.position(), "BBC");
    EXPECT_EQ(player.moves(), 4U);
    player.time += 1s;
    EXPECT_EQ(position_in(player.look()), "BBC");
}

TEST(Play, ALargerDiskIsRefusedAndGoesBack) {
    PlayDriver player;
    player.type("131");
    EXPECT_THAT(player.reads(), HasSubstr("Put it back Put it here Not on a smaller disk"));
    player.type("3");
    EXPECT_THAT(player.reads(), HasSubstr("Disk 2 cannot lie on disk 1"));
    EXPECT_EQ(player.moves(), 1U);
    player.type("12");
    EXPECT_EQ(player.position(), "CBA");
    EXPECT_THAT(player.reads(), Not(HasSubstr("cannot")));
}

TEST(Play, ADiskInHandComesToNoHarm) {
    const std::vector<std::function<void(PlayDriver&)>> mishaps{
        [](PlayDriver& player) {
            player.send(Pointer{Pointer::Action::release, {2500, 400}});
        },
        [](PlayDriver& player) {
            player.send(Pointer{Pointer::Action::cancel, {}});
        },
        [](PlayDriver& player) { player.send(Key{Key::Name::escape}); },
        [](PlayDriver& player) { player.type("1"); }, [](PlayDriver& player) { player.type("+"); }};
    for (const auto& mishap : mishaps) {
        PlayDriver player;
        player.send(Pointer{Pointer::Action::press, player.over('A')});
        mishap(player);
        player.send(Pointer{Pointer::Action::release, player.over('C')});
        EXPECT_FALSE(player.scene.session().held_from());
        EXPECT_EQ(player.moves(), 0U);
    }
}

TEST(Play, TheTimerRunsFromTheFirstPickUpToTheWin) {
    PlayDriver player{{.name = "Ada"}};
    player.time += 1h;
    EXPECT_EQ(player.look().hints.lasts, sky_step);
    player.type("21");
    player.time += 4200ms;
    player.type(three_disks_solved.substr(1));
    ASSERT_EQ(player.scores().size(), 1U);
    EXPECT_EQ(player.scores()[0].time, 4200ms);
    EXPECT_THAT(player.reads(), HasSubstr("A perfect game! 7 moves in 4.2 s."));
    player.time += 2s;
    EXPECT_THAT(player.reads(), HasSubstr("TODAY Ada"));
}

TEST(Play, ANameIsTypedOrTappedOrSkipped) {
    PlayDriver player;
    player.type(three_disks_solved);
    ASSERT_EQ(player.scores().size(), 1U);
    player.type("Софья qf 0123456789 0123456789");
    player.send(Key{Key::Name::backspace});
    player.send(Key{Key::Name::enter});
    EXPECT_EQ(player.scores()[0].name, "Софья qf 0123456789 012");

    for (const auto& taps :
         {std::vector<std::string>{"Z", "o", "x", "Delete", "123 é", "ë", "Done"}, {"Z", "Skip"}}) {
        player.tap("Play again");
        player.type(three_disks_solved);
        player.time += 2s;
        for (const std::string& label : taps) player.tap(label);
        EXPECT_THAT(player.reads(), HasSubstr(board_sign));
    }
    EXPECT_EQ(player.scores().at(1).name, "Zoë");
    EXPECT_EQ(player.scores().at(2).name, "");
}

TEST(Play, OnlyTheNameTakesTextAndKeepsWhatIsBeingComposed) {
    PlayDriver player;
    EXPECT_FALSE(player.look().hints.text_field);
    player.type(three_disks_solved);
    EXPECT_TRUE(player.look().hints.text_field);
    player.type("Le ");
    player.send(Key{.composition = "Việt"});
    EXPECT_THAT(player.reads(), HasSubstr("Le Việt"));
    player.press(Key::Name::enter);
    EXPECT_EQ(player.scores().at(0).name, "Le Việt");
    EXPECT_FALSE(player.look().hints.text_field);
}

TEST(Play, TheSliderPutsAGameAsideAndRestartDoesNot) {
    PlayDriver player;
    player.type("13+");
    EXPECT_EQ(player.position(), "AAAA");
    player.type("-");
    EXPECT_EQ(player.position(), "CAA");
    player.type("r+-");
    EXPECT_EQ(player.position(), "AAA");
}

TEST(Play, TheScoreboardsKeysWorkInASmallWindow) {
    PlayDriver player{{}, {320, 240}};
    player.type("s+");
    EXPECT_THAT(player.reads(), HasSubstr("The best with 4 disks"));
    player.type("p");
    EXPECT_EQ(player.position(), "AAAA");
}

TEST(Play, ANameHalfTypedIsKeptAndNoDeadButtonShows) {
    PlayDriver watcher;
    {
        PlayScene scene{watcher.context(), {Position{1}}};
        for (const char32_t key : {U'1', U'3'})
            scene.handle(Key{Key::Name::character, key}, full_hd, {});
        EXPECT_THAT(words_in(scene.frame(full_hd, {})), Not(HasSubstr("Restart")));
        scene.handle(Key{.text = "Ad"}, full_hd, {});
    }
    EXPECT_EQ(watcher.scores(1).at(0).name, "Ad");
}

TEST(Play, HelpOrAnotherTaskIsNotRankedAndSaysSo) {
    PlayDriver hinted;
    hinted.tap("Hint");
    EXPECT_THAT(hinted.reads(), HasSubstr("Move disk 1 from A to C, to clear the way for disk 2 "
                                          "from A to B. Not ranked: you had a hint."));
    hinted.type(three_disks_solved);
    EXPECT_THAT(hinted.scores(), IsEmpty());
    hinted.tap("Restart");
    hinted.type(three_disks_solved);
    EXPECT_EQ(hinted.scores().size(), 1U);

    PlayDriver elsewhere{{Position{1}, Post::B}};
    elsewhere.type("12");
    EXPECT_THAT(elsewhere.reads(), HasSubstr("Not ranked"));
    EXPECT_THAT(elsewhere.scores(1), IsEmpty());
}

TEST(Play, FinishesByTheShortestWayAndCanBeInterrupted) {
    PlayDriver player;
    player.type("1213");
    player.tap("Finish it for me");
    player.time += 400ms;
    player.send(Key{Key::Name::escape});
    player.time += 1min;
    player.look();
    EXPECT_EQ(player.moves(), 3U);
    player.type("n");
    player.time += 1min;
    EXPECT_THAT(player.reads(), HasSubstr("Finished for you, after 9 moves. Not ranked"));
    EXPECT_THAT(player.scores(), IsEmpty());
}

TEST(Play, AGameFarDownTheBoardIsLitAndReplayed) {
    PlayDriver player{{.name = "Ada"}};
    Game perfect{Position{3}, Post::C};
    while (const auto move = best_move(perfect.position(), Post::C))
        perfect.play(move->from, move->to);
    for (int rival = 0; rival < 12; ++rival)
        player.scoreboard.add(perfect, std::to_string(rival), 1s, {});
    player.type("12udu");
    player.type(three_disks_solved);
    player.type("s");
    EXPECT_THAT(player.reads(), HasSubstr("13 1 January 1970 0.0 s 11 moves Ada"));
    for (const auto name : {Key::Name::up, Key::Name::up, Key::Name::up, Key::Name::enter})
        player.send(Key{name});
    ASSERT_THAT(player.reads(), HasSubstr(replay_sign));
    player.time += 929ms;  // just before the second move
    EXPECT_EQ(position_in(player.look()), "BAA");
    player.time += 1min;
    EXPECT_THAT(player.reads(), HasSubstr("MOVES 11"));
    EXPECT_EQ(position_in(player.look()), "CCC");
    EXPECT_EQ(player.scores().size(), 13U);
}

TEST(Play, GoesOnWhenAScoreCannotBeStored) {
    PlayDriver player;
    player.folder.write("scores.db", "not a database at all");
    player.type(three_disks_solved);
    EXPECT_THAT(player.reads(),
                HasSubstr("This score could not be stored: the scoreboard is damaged"));
    EXPECT_THAT(player.log.lines(),
                ElementsAre(HasSubstr("a win could not be stored: the scoreboard is damaged")));
    player.size = {320, 240};
    EXPECT_THAT(player.reads(), HasSubstr("could not be stored"));
    player.size = full_hd;
    player.type("r13");
    EXPECT_EQ(player.position(), "CAA");
    player.tap("Scores");
    EXPECT_THAT(player.reads(), HasSubstr("No scores to show"));
}

TEST(Play, TheSliderAndButtonsWorkByPointerAndByKeyboardAlone) {
    PlayDriver player;
    player.drag(player.place_of("Hint"), player.over('B'));
    EXPECT_TRUE(player.scene.session().is_ranked());
    const Offset label = player.place_of("3 disks");
    player.tap(label);
    EXPECT_EQ(player.position(), "AAA");
    player.drag({label.x + 200, label.y}, {5000, 0});
    EXPECT_EQ(player.position().size(), 10U);
    using enum Key::Name;
    for (const auto name : {back_tab, left, left}) player.send(Key{name});
    EXPECT_EQ(player.position().size(), 8U);
    for (const auto name : {back_tab, enter}) player.send(Key{name});
    EXPECT_THAT(player.reads(), HasSubstr("The best with 8 disks"));
    player.type("--p");
    EXPECT_EQ(player.position(), "AAAAAA");
}

TEST(Play, EveryScreenFitsAtEverySize) {
    for (const Size size : {Size{64, 48}, Size{400, 340}, Size{640, 480}, Size{1280, 720},
                            Size{3840, 2160}, Size{1080, 1920}}) {
        for (const char* theme : {"silicon", "emacs"}) {
            SCOPED_TRACE(std::format("{} {}x{}", theme, size.width, size.height));
            PlayDriver player{{}, size, theme};
            for (const std::string_view keys :
                 {"131", "2321321231", "3", "WWWWWWWWWWWWWWWWWWWWWWWW"}) {
                player.type(keys);
                player.time += 5s;
                // The longest name has no room on the smallest screen.
                expect_tidy(player.look(),
                            {keys.size() > 20 && size.width > 64 ? std::string{keys} : "7"});
            }
            player.send(Key{Key::Name::enter});
            expect_tidy(player.look(), {board_sign});
        }
    }
}

/// Replays the record on three plain stacks.
bool follows_the_rules(const Game& game) {
    std::array<std::vector<Disk>, 3> stacks;
    for (const Post post : all_posts) stacks.at(index_of(post)) = game.start().stack(post);
    for (const Move& move : game.record()) {
        auto& from = stacks.at(index_of(move.from));
        auto& to = stacks.at(index_of(move.to));
        if (from.empty() || from.back() != move.disk || (!to.empty() && to.back() <= move.disk))
            return false;
        to.push_back(move.disk);
        from.pop_back();
    }
    return std::ranges::all_of(all_posts, [&](Post post) {
        return stacks.at(index_of(post)) == game.position().stack(post);
    });
}

// The lock ends only after the last frame, so a frame that waited for it would never come.
TEST(Play, NothingWaitsForALockAndTheWinIsStoredAfterIt) {
    PlayDriver player;
    {
        Database other{{player.scores_file()}, true};
        other.run("BEGIN EXCLUSIVE");
        player.type(three_disks_solved);
        EXPECT_THAT(player.reads(), HasSubstr("A perfect game"));
        player.type("Ada");
        player.press(Key::Name::enter);
        player.type("tmtmtm");
        EXPECT_THAT(player.reads(),
                    testing::AllOf(HasSubstr(board_sign), HasSubstr("will be stored")));
        player.keep("board-locked");
    }
    EXPECT_TRUE(eventually([&] { return player.reads().find("TODAY Ada") != std::string::npos; }));
    EXPECT_THAT(player.reads(), Not(HasSubstr("will be stored")));
    EXPECT_EQ(player.scores().size(), 1U);
    EXPECT_THAT(player.log.lines(), ElementsAre(HasSubstr("keeps the scoreboard locked")));
}

TEST(Play, AStormOfInputBreaksNoRule) {
    std::mt19937 random{2038};
    PlayDriver player{{Position{2}}, {1280, 720}};
    std::set<std::string> seen;
    for (int step = 0; step < 20'000; ++step) {
        player.send(random_event(random, player.size));
        player.time += random() % 200 * 1ms;
        if (step % 2500 == 0) player.size = step % 5000 == 0 ? Size{1280, 720} : Size{600, 900};
        const std::string words = step % 20 == 0 ? player.reads() : "";
        for (const char* const sign : {"Undo", naming_sign, board_sign, replay_sign}) {
            if (words.find(sign) != std::string::npos) seen.insert(sign);
        }
        const GameSession& session = player.scene.session();
        ASSERT_TRUE(follows_the_rules(session.game())) << step;
        if (const auto post = session.held_from())
            ASSERT_TRUE(session.game().position().top(*post));
    }
    EXPECT_EQ(seen.size(), 4U);
}

}  // namespace
}  // namespace hanoi
