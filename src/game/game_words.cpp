#include "game/game_view.h"
#include "language/wording.h"
#include "maths/shortest_way.h"

namespace hanoi {
namespace {

std::string hint_words(const Language& language, const Game& game) {
    const std::vector<Leg> legs = shortest_way(game.position(), game.goal());
    const auto [disk, from, to] = legs.at(0).move;
    if (legs.size() == 1)
        return language.tr(
            "Move disk {0} from {1} to {2}: it is the largest that is not there yet.", disk.number,
            letter(from), letter(to));
    const Move& larger = legs[1].move;
    return language.tr(
        "Move disk {0} from {1} to {2}, to clear the way for disk {3} from {4} to {5}.",
        disk.number, letter(from), letter(to), larger.disk.number, letter(larger.from),
        letter(larger.to));
}

}  // namespace

bool is_perfect(const GameSession& session) {
    const Game& game = session.game();
    return game.won() && session.help() != GameSession::Help::finish &&
           game.record().size() == moves_left(game.start(), game.goal());
}

std::string victory_words(const Language& language, const GameSession& session) {
    const std::size_t moves = session.game().record().size();
    const std::string time = game_time(language, session.time({}));
    if (moves == 0) return language.tr("The tower is already there.");
    if (session.help() == GameSession::Help::finish)
        return language.trn("Finished for you, after {} move.", "Finished for you, after {} moves.",
                            moves);
    return is_perfect(session)
               ? language.trn("A perfect game! {0} move in {1}.",
                              "A perfect game! {0} moves in {1}.", moves, time)
               : language.trn("Solved! {0} move in {1}.", "Solved! {0} moves in {1}.", moves, time);
}

std::string game_remark(const Language& language, const GameSession& session) {
    const Game& game = session.game();
    if (game.won()) return victory_words(language, session);
    if (session.plays_itself())
        return language.tr("Finishing by the shortest way. Pick up a disk to take over.");
    if (const auto* const refusal = std::get_if<GameSession::Refusal>(&session.remark())) {
        return language.tr("Disk {0} cannot lie on disk {1}, which is smaller.",
                           refusal->larger.number, refusal->smaller.number);
    }
    if (const auto* const empty = std::get_if<GameSession::EmptyPost>(&session.remark())) {
        return language.tr("Post {} has no disk to pick up.", letter(empty->post));
    }
    if (std::holds_alternative<GameSession::Hint>(session.remark()))
        return hint_words(language, game);
    if (const Post post = game.position().post_of(Disk{1});
        game.position() == Position{game.start().disks(), post} && game.position() != game.start())
        return language.tr("You have built the whole tower on {0}! But the goal is {1}.",
                           letter(post), letter(game.goal()));
    return "";
}

std::string game_message(const Language& language, const GameSession& session) {
    if (std::string remark = game_remark(language, session); !remark.empty()) return remark;
    return language.tr(
        "Move the whole tower to {}, one disk at a time, never a larger on a smaller.",
        letter(session.game().goal()));
}

std::string unranked_note(const Language& language, const GameSession& session) {
    if (!session.game().is_standard())
        return language.tr("Not ranked: only games from A to C are.");
    if (session.help() == GameSession::Help::hint)
        return language.tr("Not ranked: you had a hint.");
    if (session.help() == GameSession::Help::finish)
        return language.tr("Not ranked: the computer made moves for you.");
    return "";
}

}  // namespace hanoi
