#include "game/game_view.h"

#include <utility>

#include "maths/shortest_way.h"
#include "towers/tower_view.h"

namespace hanoi {
namespace {

constexpr int counters_height = 124;
constexpr int bare_counters_height = 84;

}  // namespace

void GameView::lay_out(const Metrics& metrics, const Rect& area, int disks, Trim trim) {
    if (hall_ && area == area_ && disks == disks_ && metrics == metrics_ &&
        language_ == ui_.language.name())
        return;
    language_ = ui_.language.name();
    metrics_ = metrics;
    area_ = tower_area_ = area;
    disks_ = disks;
    const bool is_full = trim == Trim::full;
    if (metrics.arrangement == Arrangement::preview) {
        counters_ = tower_area_.take_top(std::max(10, area.height / 6));
        message_ = tower_area_.take_top(area.height >= 90 ? area.height / 5 : 0);
        note_ = captions_ = {};
    } else if (metrics.is_stacked()) {
        counters_ = tower_area_.take_top(metrics.row(TextRole::caption) +
                                         metrics.row(is_full ? TextRole::heading : TextRole::lead));
        message_ = tower_area_.take_top(metrics.row(
            is_full && !metrics.is_sideways() ? TextRole::lead : TextRole::body, is_full ? 3 : 2));
        note_ = tower_area_.take_top(
            is_full && !metrics.is_sideways() ? metrics.row(TextRole::caption, 2) : 0);
        captions_ = tower_area_.take_bottom(metrics.row(TextRole::caption, 2));
    } else {
        counters_ =
            tower_area_.take_top(metrics.px(is_full ? counters_height : bare_counters_height));
        message_ = tower_area_.take_top(is_full ? metrics.row(TextRole::lead)
                                                : metrics.row(TextRole::body, 2));
        note_ = tower_area_.take_top(is_full ? metrics.row(TextRole::caption) : 0);
        captions_ = tower_area_.take_bottom(metrics.type(TextRole::body) * (is_full ? 9 : 6) / 4);
    }
    hall_.emplace(ui_, tower_area_, disks, usual_posts,
                  HallOptions{.wants_hall = is_full, .least_type = metrics.least_type});
}

Rect GameView::room_after_win(Post goal) const {
    const Rect first = towers().column(Post::A);
    const Rect empty = goal == Post::C ? first.united(towers().column(Post::B)) : first;
    Rect room =
        Rect::between(empty.x, tower_area_.y, empty.right(), empty.bottom() - first.width / 4);
    return room.take_bottom(room.width * 6 / 5)
        .inset(first.width / (empty.width > empty.height ? 5 : 20), metrics_.space(Space::small));
}

/// A column reaches from the top of the screen down to the controls.
std::optional<Post> GameView::post_at(Offset point) const {
    const int middle = area_.centre_x();
    if (!Rect::between(0, 0, 2 * middle, area_.bottom()).contains(point)) return std::nullopt;
    if (point.x < towers().column(Post::B).x) return Post::A;
    return point.x < towers().column(Post::B).right() ? Post::B : Post::C;
}

void GameView::handle_pointer(const Pointer& pointer, GameSession& session, Duration now) {
    using enum Pointer::Action;
    const auto post = post_at(pointer.at);
    if (pointer.action == press && post) {
        dragging_ = !session.held_from();
        session.touch(*post, now);
    } else if (pointer.action == move) {
        const Rect first = towers().column(Post::A);
        session.steer((pointer.at.x - first.centre_x()) / std::max(1.0, 1.0 * first.width), now);
    } else if (pointer.action == cancel || pointer.action == release) {
        // Letting go over the disk's own post is a click, and the disk stays in hand.
        const bool drops = std::exchange(dragging_, false) && post != session.held_from();
        if (!session.held_from()) return;
        if (pointer.action == cancel || (drops && !post)) {
            session.interrupt(now);
        } else if (drops) {
            session.touch(*post, now);
        }
    }
}

bool GameView::handle(const Event& event, GameSession& session, Duration now) {
    if (const auto* const pointer = std::get_if<Pointer>(&event)) {
        handle_pointer(*pointer, session, now);
        return true;
    }
    const Key& key = std::get<Key>(event);
    if (key.name == Key::Name::escape && (session.held_from() || session.plays_itself())) {
        session.interrupt(now);
        return true;
    }
    for (const Post post : all_posts) {
        if (key.character != U'1' + index_of(post) && key.character != U'a' + index_of(post))
            continue;
        if (!key.repeat) session.touch(post, now);
        dragging_ = false;
        return true;
    }
    return false;
}

void GameView::add_counters(Layer& layer, const GameSession& session, const Words& words) const {
    const Language& language = ui_.language;
    const Game& game = session.game();
    const auto left_from = [&](const Position& position) {
        return language.number(moves_left(position, game.goal()));
    };
    const std::string made = language.number(game.record().size());
    Rect row = counters_;
    if (metrics_.arrangement == Arrangement::preview) {
        ui_.write(layer, made + " / " + left_from(game.start()),
                  {ui_.font(Face::regular, row.height * 4 / 5), ui_.theme.text}, row);
        return;
    }
    // A stacked screen has room for three.
    const bool is_stacked = metrics_.is_stacked();
    if (!words.tells_fewest) row.take_left(counters_.width / 6);
    const auto counter = [&](const std::string& title, const std::string& value, Colour colour,
                             int percent) {
        Rect box = row.take_left(counters_.width * (words.tells_fewest ? percent : 33) / 100);
        layer.say({Role::text, title + ": " + value, box});
        ui_.write(layer, title,
                  Pen{ui_.font(metrics_, TextRole::caption, Face::regular,
                               is_stacked ? Spacing::natural : Spacing::wide),
                      ui_.theme.muted}
                      .silent(),
                  box.take_top(std::max(box.height * 3 / 10, metrics_.row(TextRole::caption))));
        ui_.write(layer, value,
                  Pen{ui_.font(Face::light, box.height * 4 / 5, Spacing::tabular), colour}.silent(),
                  box);
    };
    counter(language.tr("TIME"), words.time, ui_.theme.text, 25);
    counter(language.tr("MOVES"), made, ui_.theme.accent, is_stacked ? 33 : 25);
    if (!words.tells_fewest) return;
    counter(language.tr("FEWEST POSSIBLE"), left_from(game.start()), ui_.theme.text,
            is_stacked ? 42 : 25);
    if (!is_stacked)
        counter(language.tr("FEWEST FROM HERE"), left_from(game.position()), ui_.theme.text, 25);
}

void GameView::say_move(Layer& layer, const GameSession& session) const {
    const Language& language = ui_.language;
    const Game& game = session.game();
    if (const auto from = session.held_from()) {
        layer.say({Role::news,
                   language.tr("You hold disk {0} from {1}.",
                               game.position().top(*from).value_or(Disk{}).number, letter(*from)),
                   counters_});
    } else if (const auto move = session.just_moved(); move && !session.plays_itself()) {
        layer.say({Role::news,
                   move_in_words(language, *move) + " " +
                       language.tr("Move {}", language.number(game.record().size())) + ".",
                   counters_});
    }
}

void GameView::add_column(Layer& behind, Layer& before, Post post,
                          const GameSession& session) const {
    const Theme& theme = ui_.theme;
    const Language& language = ui_.language;
    const Rect column = towers().column(post).inset(metrics_.space(Space::tiny), 0);
    const Rect caption{column.x, column.bottom(), column.width, captions_.height};
    const Game& game = session.game();
    std::string words = post == game.goal() ? language.tr("The goal") : "";
    Colour ink = theme.muted;
    if (const auto from = session.held_from(); from == post) {
        words = language.tr("Put it back");
    } else if (from && game.position().legal_move(*from, post)) {
        words = language.tr("Put it here");
        ink = theme.accent;
        if (hall_->plan() == nullptr) {
            behind.fill(column.united(caption), theme.accent,
                        ui_.corner(metrics_.space(Space::margin)), 0.13);
        } else {
            // A panel would cut through the scenery.
            behind.add(Glow{{column.width * 3 / 5, column.width / 5}, theme.accent, 0.6},
                       pixel(column.centre_x(), column.bottom() - column.width / 7), 0.6);
        }
    } else if (from) {
        words = language.tr("Not on a smaller disk");
    }
    ui_.write_wrapped(before, words, Pen{ui_.font(metrics_, TextRole::body), ink}.silent(),
                      caption);

    const auto top = game.position().top(post);
    const std::string name =
        top && session.held_from() != post
            ? language.tr("Post {0}, with disk {1} on top", letter(post), top->number)
            : language.tr("Post {}", letter(post));
    before.say({Role::post, words.empty() ? name : name + ". " + words,
                Rect::between(column.x, tower_area_.y, column.right(), area_.bottom()),
                !game.won()});
}

void GameView::draw(Frame& frame, const GameSession& session, Now now, const Words& words) {
    const Theme& theme = ui_.theme;
    auto behind = std::make_shared<Layer>();
    auto before = std::make_shared<Layer>();
    add_counters(*before, session, words);
    say_move(*before, session);
    for (const Post post : all_posts) add_column(*behind, *before, post, session);
    if (!message_.empty()) {
        const bool refused = std::holds_alternative<GameSession::Refusal>(session.remark());
        const bool news =
            session.game().won() || std::holds_alternative<GameSession::Hint>(session.remark());
        const Colour ink = refused ? theme.alarm : (news ? theme.accent : theme.text);
        const int size = metrics_.type(session.game().won() ? TextRole::heading : TextRole::lead);
        // With no row for the note, it replaces the message after a win, since it may be bad news.
        const bool note_only = note_.empty() && session.game().won() && !words.note.empty();
        ui_.write_wrapped(*before, note_only ? words.note : words.message,
                          Pen{ui_.font(Face::regular, size), ink}.as(
                              game_remark(ui_.language, session).empty() ? Role::text : Role::news),
                          message_);
        if (!note_.empty())
            ui_.write_wrapped(*before, words.note,
                              Pen{ui_.font(metrics_, TextRole::caption), theme.muted}.as(
                                  session.game().record().empty() ? Role::text : Role::news),
                              note_);
    }
    hall_->draw_hall(frame, now.wall);
    if (hall_->plan() != nullptr) frame.still_layers = frame.layers.size();
    frame.layers.push_back(std::move(behind));
    hall_->towers().draw(frame, session.pose(now.uptime));
    frame.layers.push_back(std::move(before));
    frame.changes_in(session.lasts(now.uptime));
}

}  // namespace hanoi
