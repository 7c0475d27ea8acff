// One GameSession lives through all the stages in `stage_`. A ranked win is stored at once, and its
// name is added later. Each screen answers an event with where to go next, and only this file
// changes the stage.

#include "game/play_scene.h"

#include "base/overloaded.h"
#include "game/game_view.h"
#include "options/tower.h"
#include "ui/confetti.h"

namespace hanoi {

PlayScene::PlayScene(const SceneContext& context, const PlayOptions& options)
    : context_(context),
      name_(context.is_public() ? std::nullopt : options.name),
      is_for_a_class_(options.offers_lesson && !context.is_public()),
      session_(options.start, options.goal),
      game_screen_(context.ui, options.offers_lesson) {}

PlayScene::~PlayScene() {
    const auto* const entry = std::get_if<NameEntry>(&stage_);
    if (entry != nullptr && win_) win_->add_name(entry->typed());
}

void PlayScene::new_game(const Position& start) {
    session_ = GameSession{start, session_.game().goal()};
    win_.reset();
    stage_.emplace<Playing>();
}

void PlayScene::change_tower(int disks) {
    const Game& game = session_.game();
    if (!game.won() && !game.record().empty() && !session_.plays_itself())
        put_aside_.insert_or_assign(game.start().disks(), session_);
    new_game(Position{disks});
    if (auto earlier = put_aside_.extract(disks)) session_ = std::move(earlier.mapped());
}

void PlayScene::show_scores() {
    stage_.emplace<ScoreboardView>(context_, session_.game().start().disks(), win_,
                                   win_ ? std::optional{session_.game()} : std::nullopt);
}

void PlayScene::ask_for_name() {
    stage_.emplace<NameEntry>(context_, victory_words(context_.ui.language, session_));
}

void PlayScene::resume() {
    if (auto* const entry = std::get_if<NameEntry>(&stage_))
        entry->set_heading(victory_words(context_.ui.language, session_));
}

void PlayScene::advance(Now now) {
    session_.advance(now.uptime);
    const auto* const celebrating = std::get_if<Celebrating>(&stage_);
    if (celebrating == nullptr && !std::holds_alternative<NameEntry>(stage_)) return;
    if (win_ && win_->has_failed()) {
        stage_.emplace<Playing>();
    } else if (celebrating != nullptr && now.uptime >= celebrating->until) {
        name_ ? show_scores() : ask_for_name();
    }
}

Response<GameScreen::WatchLesson> PlayScene::respond_in_game(const Event& event,
                                                             const Metrics& metrics, Now now) {
    const auto [used, next] = game_screen_.respond(event, metrics, session_, now.uptime);
    // Before the name is asked for, so that a player who walks away loses nothing.
    if (session_.won_at() && session_.is_ranked() && !win_) {
        win_.emplace(*context_.scoreboard, session_, name_.value_or(""), now.wall);
        if (!is_for_a_class_)
            stage_.emplace<Celebrating>(Celebrating{now.uptime + pause_after_win});
    }
    Response<GameScreen::WatchLesson> response{used};
    if (!next) return response;
    std::visit(Overloaded{[&](const GameScreen::NewGame& game) { new_game(game.start); },
                          [&](GameScreen::OtherTower tower) {
                              session_.interrupt(now.uptime);
                              change_tower(tower.disks);
                          },
                          [&](GameScreen::ShowScores) {
                              session_.interrupt(now.uptime);
                              show_scores();
                          },
                          [&](GameScreen::WatchLesson lesson) { response.next = lesson; }},
               *next);
    return response;
}

void PlayScene::respond_to_name(NameEntry& entry, const Event& event, const Metrics& metrics) {
    const auto name = entry.respond(event, metrics);
    if (!name) return;
    if (win_) win_->add_name(*name);
    show_scores();
}

bool PlayScene::respond_on_board(ScoreboardView& board, const Event& event, const Metrics& metrics,
                                 Now now) {
    const auto [used, next] = board.respond(event, metrics, now.wall);
    if (!next) return used;
    const Position start = session_.game().start();
    if (const auto* const score = std::get_if<Score>(&*next)) {
        ScoreboardView left = std::move(board);
        stage_.emplace<Replaying>(context_, *score, std::move(left));
    } else if (const int disks = std::get<ScoreboardView::Play>(*next).disks;
               disks != start.disks()) {
        change_tower(disks);
    } else if (session_.game().won()) {
        new_game(start);
    } else {
        stage_.emplace<Playing>();
    }
    return used;
}

bool PlayScene::respond_in_replay(Replaying& replay, const Event& event, const Metrics& metrics) {
    const auto [used, next] = replay.screen.respond(event, metrics);
    if (next == ReplayScreen::Next::again) replay.screen.rewind();
    if (next == ReplayScreen::Next::scores) {
        ScoreboardView board = std::move(replay.board);
        stage_.emplace<ScoreboardView>(std::move(board));
    }
    return used;
}

Response<GameScreen::WatchLesson> PlayScene::respond(const Event& event, Size size, Now now) {
    advance(now);
    const Metrics metrics = context_.ui.metrics(size);
    // The name can be typed from the winning move on. A touch only brings up its screen.
    if (std::holds_alternative<Celebrating>(stage_) && !name_) {
        if (!is_deliberate(event)) return {true};
        ask_for_name();
        if (std::holds_alternative<Pointer>(event)) return {true};
    }
    using Answer = Response<GameScreen::WatchLesson>;
    return std::visit(Overloaded{[&](NameEntry& entry) {
                                     respond_to_name(entry, event, metrics);
                                     return Answer{true};
                                 },
                                 [&](ScoreboardView& board) {
                                     return Answer{respond_on_board(board, event, metrics, now)};
                                 },
                                 [&](Replaying& replay) {
                                     return Answer{respond_in_replay(replay, event, metrics)};
                                 },
                                 [&](Playing) { return respond_in_game(event, metrics, now); },
                                 [&](Celebrating) { return respond_in_game(event, metrics, now); }},
                      stage_);
}

Frame PlayScene::frame(Size size, Now now) {
    Frame frame = context_.ui.blank_frame(size);
    if (win_) win_->watch(frame);
    advance(now);
    const Metrics metrics = context_.ui.metrics(size);
    const auto draw_game = [&](bool with_buttons) {
        game_screen_.draw(frame, metrics, session_, now,
                          win_ ? win_->problem(context_.ui.language) : "");
        if (with_buttons) game_screen_.draw_buttons(frame);
    };
    std::visit(
        Overloaded{[&](Playing) { draw_game(true); },
                   [&](Celebrating celebrating) {
                       draw_game(name_.has_value());  // until then the name takes all input
                       if (!name_ && !context_.is_public())
                           frame.hints.text_field = Rect{size.width / 2, size.height / 2, 0, 0};
                       frame.changes_in(celebrating.until - now.uptime);
                   },
                   [&](NameEntry& entry) { entry.draw(frame, metrics); },
                   [&](ScoreboardView& board) { board.draw(frame, metrics, now.wall); },
                   [&](Replaying& replay) { replay.screen.draw(frame, metrics, now); }},
        stage_);
    if (const auto won_at = session_.won_at();
        won_at && session_.help() != GameSession::Help::finish)
        draw_confetti(frame, context_.ui, now.uptime - *won_at,
                      is_perfect(session_) ? Confetti::plenty_in_a_glow : Confetti::some);
    return frame;
}

PlayOptions read_play_options(const Settings& settings) {
    return {read_start(settings, 3), read_goal(settings), settings.get(option::name)};
}

}  // namespace hanoi
