#pragma once

#include <string>
#include <variant>

#include "game/game_view.h"
#include "game/path_card.h"
#include "ui/widgets.h"

namespace hanoi {

/// How long the finished tower is shown before anything takes its place.
inline constexpr Duration pause_after_win = std::chrono::milliseconds{1500};

/// The puzzle with its buttons.
class GameScreen {
public:
    struct NewGame {
        Position start;
    };
    struct OtherTower {
        int disks;
    };
    struct ShowScores {};
    struct WatchLesson {
        int disks;
    };
    using Next = std::variant<NewGame, OtherTower, ShowScores, WatchLesson>;

    GameScreen(const UiContext& ui, bool offers_lesson)
        : ui_(ui), offers_lesson_(offers_lesson), view_(ui), card_(ui), widgets_(ui) {}

    Response<Next> respond(const Event& event, const Metrics& metrics, GameSession& session,
                           Duration now);

    /// A `problem` takes the place of the note under the message.
    void draw(Frame& frame, const Metrics& metrics, GameSession& session, Now now,
              const std::string& problem);

    /// Comes after draw().
    void draw_buttons(Frame& frame) const { widgets_.draw(frame.new_layer()); }

private:
    void lay_out(const Metrics& metrics, GameSession& session, Duration now);

    UiContext ui_;
    bool offers_lesson_;
    GameView view_;
    PathCard card_;
    Rect headline_;  ///< empty unless the card has the towers' place
    Menu<Next> widgets_;
};

}  // namespace hanoi
