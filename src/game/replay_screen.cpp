#include "game/replay_screen.h"

#include <algorithm>

#include "game/score_row.h"
#include "language/wording.h"

namespace hanoi {
namespace {

constexpr int replay_buttons_width = 640;

}  // namespace

ReplayScreen::ReplayScreen(const SceneContext& context, const Score& score)
    : ui_(context.ui),
      scoreboard_(*context.scoreboard),
      score_(score),
      record_(scoreboard_.read(
          [id = score.id](const Scoreboard& board) { return board.record_of(id); })),
      session_(Position{score.disks}, Post::C),
      view_(ui_),
      widgets_(ui_) {}

void ReplayScreen::lay_out(const Metrics& metrics) {
    widgets_.begin(metrics);
    Rect room = metrics.area;
    const Rect row = room.take_bottom(Widgets::row_height(metrics));
    widgets_.add_row(row.no_wider_than(metrics.px(replay_buttons_width)),
                     {{ui_.language.tr("Scores"), widgets_.leads_to(Next::scores), U's'},
                      {ui_.language.tr("Replay"), widgets_.leads_to(Next::again), U'r'}});
    view_.lay_out(metrics, room, score_.disks);
}

Response<ReplayScreen::Next> ReplayScreen::respond(const Event& event, const Metrics& metrics) {
    if (is_press_of(Key::Name::escape, event)) return {true, Next::scores};
    lay_out(metrics);
    return widgets_.respond(event);
}

void ReplayScreen::draw(Frame& frame, const Metrics& metrics, Now now) {
    const Language& language = ui_.language;
    lay_out(metrics);
    std::string note = moment_in_words(language, score_.at, Zone::local);
    if (record_.is_waiting()) {
        frame.changes_in(scoreboard_.poll_interval());
        if (scoreboard_.is_locked_out()) note = busy_note(language);
    } else if (const std::string* const cause = record_.failure()) {
        note = language.tr("No replay: {}", *cause);
    } else if (session_.help() != GameSession::Help::replay) {
        session_.replay(*record_.value(), now.uptime);
    }
    session_.advance(now.uptime);
    frame.new_layer().say({Role::heading, language.tr("Replay"), view_.area()});
    view_.draw(
        frame, session_, now,
        {language.tr("Replay: {}", shown_name(language, score_)), note, stopwatch(score_.time)});
    widgets_.draw(frame.new_layer());
}

}  // namespace hanoi
