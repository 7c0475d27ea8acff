#include "game/game_screen.h"

#include "game/game_view.h"
#include "language/wording.h"

namespace hanoi {
namespace {

std::string first_hint(const UiContext& ui) {
    if (ui.input() == Input::touch) return ui.language.tr("Tap a post, or drag a disk.");
    if (ui.input() == Input::keyboard)
        return ui.language.tr("Press A, B or C to pick up from that post, and again to put down.");
    return ui.language.tr("Tap a post, drag a disk, or press A, B and C.");
}

bool has_own_way(const GameSession& session) {
    return session.game().won() && !session.game().record().empty();
}

}  // namespace

void GameScreen::lay_out(const Metrics& metrics, GameSession& session, Duration now) {
    const Language& language = ui_.language;
    const Game& game = session.game();
    const auto call = [&session, now](void (GameSession::*action)(Duration)) {
        return [&session, now, action] { (session.*action)(now); };
    };
    std::vector<Widget> controls{
        {language.tr("Undo"), call(&GameSession::undo), U'u', game.can_undo()},
        {language.tr("Redo"), call(&GameSession::redo), U'd', game.can_redo()},
        {language.tr("Hint"), call(&GameSession::hint), U'h', !game.won()},
        {language.tr("Finish it for me"), call(&GameSession::finish), U'n', !game.won(), false,
         1.5},
        {language.tr("Restart"), widgets_.leads_to(NewGame{game.start()}), U'r'},
        {language.tr("Scores"), widgets_.leads_to(ShowScores{}), U's'},
        disks_slider(language, game.start().disks(),
                     [this](int disks) { widgets_.go_to(OtherTower{disks}); })};
    if (offers_lesson_)
        controls.push_back(
            {language.tr("Watch"), widgets_.leads_to(WatchLesson{game.start().disks()}), U'y'});

    widgets_.begin(metrics);
    Rect room = metrics.area;
    widgets_.add_controls(room, std::move(controls));

    view_.lay_out(metrics, room, game.start().disks());
    headline_ = {};
    if (!has_own_way(session)) return;

    // For a class, and where the empty posts are too small for it, the map takes the towers' place.
    const bool is_large =
        metrics.is_stacked() || (offers_lesson_ && metrics.arrangement == Arrangement::wide);
    if (is_large && now >= session.won_at().value_or(now) + pause_after_win)
        headline_ = room.take_top(metrics.row(TextRole::lead, 2) + metrics.row(TextRole::caption));
    card_.lay_out(
        widgets_, metrics,
        is_large ? (headline_.empty() ? Rect{} : room) : view_.room_after_win(game.goal()), game,
        widgets_.leads_to(OtherTower{game.start().disks() + 1}));
}

Response<GameScreen::Next> GameScreen::respond(const Event& event, const Metrics& metrics,
                                               GameSession& session, Duration now) {
    lay_out(metrics, session, now);
    Response<Next> response = widgets_.respond(event);
    response.used = response.used || view_.handle(event, session, now);
    return response;
}

void GameScreen::draw(Frame& frame, const Metrics& metrics, GameSession& session, Now now,
                      const std::string& problem) {
    const Language& language = ui_.language;
    lay_out(metrics, session, now.uptime);
    std::string note = problem.empty() ? unranked_note(language, session) : problem;
    if (note.empty() && session.game().record().empty()) note = first_hint(ui_);
    if (const auto won_at = session.won_at(); won_at && now.uptime < *won_at + pause_after_win)
        frame.changes_in(*won_at + pause_after_win - now.uptime);
    Layer& words = frame.new_layer();
    words.say({Role::heading, language.tr("The Towers of Hanoi"), view_.area()});
    if (headline_.empty()) {
        view_.draw(frame, session, now,
                   {game_message(language, session), note, stopwatch(session.time(now.uptime))});
    } else {
        Rect box = headline_;
        ui_.write_wrapped(words, note, {ui_.font(metrics, TextRole::caption), ui_.theme.muted},
                          box.take_bottom(note.empty() ? 0 : box.height / 2));
        ui_.write_wrapped(
            words, victory_words(language, session),
            Pen{ui_.font(metrics, TextRole::heading), ui_.theme.accent}.as(Role::news), box);
    }
    if (has_own_way(session)) card_.draw(frame, session.game());
}

}  // namespace hanoi
