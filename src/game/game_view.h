#pragma once

#include "game/game_session.h"
#include "language/language.h"
#include "towers/towers_in_hall.h"
#include "ui/event.h"
#include "ui/metrics.h"
#include "ui/scene.h"

namespace hanoi {

/// A game on the screen: counters, towers and messages, and the input that moves disks.
class GameView {
public:
    struct Words {
        std::string message;
        std::string note;
        std::string time;
        bool tells_fewest = true;  ///< false in an exercise, which may ask for that number
    };

    /// A bare view has no note and no hall, for a place where height is short.
    enum class Trim { full, bare };

    explicit GameView(const UiContext& ui) : ui_(ui) {}

    /// Comes before the others, whenever the area or the tower may have changed.
    void lay_out(const Metrics& metrics, const Rect& area, int disks, Trim trim = Trim::full);
    const Rect& area() const { return area_; }
    const TowerView& towers() const { return hall_->towers(); }

    /// The area over the two posts that are empty once the tower is on `goal`.
    Rect room_after_win(Post goal) const;

    bool handle(const Event& event, GameSession& session, Duration now);
    void draw(Frame& frame, const GameSession& session, Now now, const Words& words);

private:
    std::optional<Post> post_at(Offset point) const;
    void handle_pointer(const Pointer& pointer, GameSession& session, Duration now);
    void add_counters(Layer& layer, const GameSession& session, const Words& words) const;
    void say_move(Layer& layer, const GameSession& session) const;
    void add_column(Layer& behind, Layer& before, Post post, const GameSession& session) const;

    UiContext ui_;
    Metrics metrics_{Size{}};
    Rect area_;
    int disks_ = 0;
    std::string language_;  ///< in which the towers say where the disks are
    Rect counters_;
    Rect message_;
    Rect note_;
    Rect tower_area_;
    Rect captions_;
    std::optional<TowersInHall> hall_;
    bool dragging_ = false;  ///< the press that picked up the disk has had no release yet
};

/// What went wrong, a hint, or how the game ended; empty if there is nothing to say.
std::string game_remark(const Language& language, const GameSession& session);

/// That, or else the goal.
std::string game_message(const Language& language, const GameSession& session);

/// Why the game does not go on the scoreboard; empty if it does.
std::string unranked_note(const Language& language, const GameSession& session);

/// `A perfect game! 7 moves in 4.2 s.`
std::string victory_words(const Language& language, const GameSession& session);

bool is_perfect(const GameSession& session);

}  // namespace hanoi
