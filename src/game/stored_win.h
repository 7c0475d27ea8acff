#pragma once

#include <optional>
#include <string>

#include "game/game_session.h"
#include "language/language.h"
#include "scoreboard/async_scoreboard.h"
#include "ui/scene.h"

namespace hanoi {

/// A win on its way to the scoreboard. It gets there even if this is destroyed first.
class StoredWin {
public:
    StoredWin(const AsyncScoreboard& scoreboard, const GameSession& session,
              const std::string& name, Instant at);

    void add_name(const std::string& name);

    const Pending<ScoreId>& id() const { return id_; }
    bool has_failed() const { return id_.failure() != nullptr; }

    /// What to tell the player; empty while all is well.
    std::string problem(const Language& language) const;

    /// Has the frame drawn again when there may be news.
    void watch(Frame& frame) const;

private:
    bool is_waiting() const { return id_.is_waiting() || (named_ && named_->is_waiting()); }

    AsyncScoreboard scoreboard_;
    Pending<ScoreId> id_;
    std::optional<Pending<bool>> named_;
};

}  // namespace hanoi
