#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>

#include "config/settings.h"
#include "game/game_screen.h"
#include "game/name_entry.h"
#include "game/replay_screen.h"
#include "game/scoreboard_view.h"

namespace hanoi {

struct PlayOptions {
    Position start{3};
    Post goal = Post::C;
    std::optional<std::string> name;  ///< stores a win under it, except on a public scoreboard
    bool offers_lesson = false;
};

PlayOptions read_play_options(const Settings& settings);

/// The puzzle, and the screens that follow a win: the name, the scoreboard, a replay.
class PlayScene : public Scene {
public:
    PlayScene(const SceneContext& context, const PlayOptions& options);
    /// Keeps a name that was still being typed.
    ~PlayScene() override;
    PlayScene(const PlayScene&) = delete;
    PlayScene& operator=(const PlayScene&) = delete;

    Frame frame(Size size, Now now) override;
    bool handle(const Event& event, Size size, Now now) override {
        return respond(event, size, now).used;
    }
    Response<GameScreen::WatchLesson> respond(const Event& event, Size size, Now now);

    void resume() override;
    void show_scores();

    const GameSession& session() const { return session_; }

private:
    struct Playing {};
    struct Celebrating {
        Duration until;
    };
    struct Replaying {
        Replaying(const SceneContext& context, const Score& score, ScoreboardView left)
            : screen(context, score), board(std::move(left)) {}

        ReplayScreen screen;
        ScoreboardView board;  ///< to go back to
    };

    void advance(Now now);
    void new_game(const Position& start);
    void change_tower(int disks);
    void ask_for_name();

    Response<GameScreen::WatchLesson> respond_in_game(const Event& event, const Metrics& metrics,
                                                      Now now);
    void respond_to_name(NameEntry& entry, const Event& event, const Metrics& metrics);
    bool respond_on_board(ScoreboardView& board, const Event& event, const Metrics& metrics,
                          Now now);
    bool respond_in_replay(Replaying& replay, const Event& event, const Metrics& metrics);

    SceneContext context_;
    std::optional<std::string> name_;
    bool is_for_a_class_;  ///< a win then leads to its map, and to no name or scoreboard
    GameSession session_;

    /// Unfinished games by their disks, so that a touch of the slider loses none. Their timers run
    /// on.
    std::map<int, GameSession> put_aside_;
    std::optional<StoredWin> win_;  ///< of this session
    GameScreen game_screen_;
    std::variant<Playing, Celebrating, NameEntry, ScoreboardView, Replaying> stage_;
};

}  // namespace hanoi
