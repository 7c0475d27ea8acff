#pragma once

#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "game/path_card.h"
#include "game/stored_win.h"
#include "ui/scene_type.h"
#include "ui/widgets.h"

namespace hanoi {

/// The best games for one number of disks.
class ScoreboardView {
public:
    struct Play {
        int disks;
    };
    /// A game, or the replay of a score.
    using Next = std::variant<Play, Score>;

    /// The row of the player's `own` game is lit, and the way of the game that they have just `won`
    /// is shown.
    ScoreboardView(const SceneContext& context, int disks, std::optional<StoredWin> own,
                   std::optional<Game> won)
        : ui_(context.ui),
          scoreboard_(*context.scoreboard),
          own_(std::move(own)),
          won_(std::move(won)),
          card_(ui_),
          wanted_{disks},
          widgets_(ui_) {}

    Response<Next> respond(const Event& event, const Metrics& metrics, Instant now);
    void draw(Frame& frame, const Metrics& metrics, Instant now);

private:
    struct Choice {
        int disks;
        Ranking ranking = Ranking::moves;
        bool prefers_week = true;

        bool operator==(const Choice&) const = default;
    };
    struct Reading {
        Choice choice;
        Pending<Board> board;
    };
    struct Layout {
        Rect title;
        Rect cards;
        Rect list;
        std::vector<std::pair<Score, Rect>> rows;
    };

    /// Asks for the wanted board, and takes it once it has come. Returns whether it still waits.
    bool update(Instant now);
    std::string problem() const;
    void add_controls(Rect& room);
    bool is_own(const Score& score) const;
    Layout lay_out(const Metrics& metrics);
    void add_card(Layer& layer, const Metrics& metrics, Rect box, const std::string& title,
                  const std::optional<Score>& score) const;

    UiContext ui_;
    AsyncScoreboard scoreboard_;
    std::optional<StoredWin> own_;
    std::optional<Game> won_;
    PathCard card_;
    Choice wanted_;
    std::optional<Reading> reading_;
    /// The old board stays up while the next one loads, so that the list does not blink.
    std::optional<Board> shown_;
    Menu<Next> widgets_;
};

}  // namespace hanoi
