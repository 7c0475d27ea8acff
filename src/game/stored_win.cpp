#include "game/stored_win.h"

namespace hanoi {

StoredWin::StoredWin(const AsyncScoreboard& scoreboard, const GameSession& session,
                     const std::string& name, Instant at)
    : scoreboard_(scoreboard),
      id_(scoreboard.write(
          "a win could not be stored",
          [game = session.game(), name, time = session.time({}), at](const Scoreboard& board) {
              return board.add(game, name, time, at);
          })) {}

void StoredWin::add_name(const std::string& name) {
    if (name.empty()) return;
    named_ = scoreboard_.write("a winner's name could not be stored",
                               [id = id_, name](const Scoreboard& board) {
                                   if (id.value() != nullptr) board.rename(*id.value(), name);
                                   return true;
                               });
}

std::string StoredWin::problem(const Language& language) const {
    if (const std::string* const cause = id_.failure())
        return language.tr("This score could not be stored: {}", *cause);
    if (const std::string* const cause = named_ ? named_->failure() : nullptr)
        return language.tr("The score is stored, but not your name: {}", *cause);
    if (is_waiting() && scoreboard_.is_locked_out())
        return language.tr(
            "The scoreboard is busy. Your score will be stored as soon as it is free.");
    return "";
}

void StoredWin::watch(Frame& frame) const {
    if (is_waiting()) frame.changes_in(scoreboard_.poll_interval());
}

}  // namespace hanoi
