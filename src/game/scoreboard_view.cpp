#include "game/scoreboard_view.h"

#include <utility>

#include "game/score_row.h"
#include "language/wording.h"

namespace hanoi {
namespace {

constexpr int list_width = 1500;
constexpr int card_height = 124;

constexpr int score_row_height = 58;
constexpr int replay_button_width = 170;

constexpr std::size_t most_rows = 10;

Instant local_midnight(Instant now) {
    Civil today = in_zone(now, Zone::local);
    const Duration so_far = std::exchange(today.time_of_day, Duration{});
    return first_local_occurrence(today).value_or(now - so_far);
}

}  // namespace

bool ScoreboardView::update(Instant now) {
    if (!reading_ || reading_->choice != wanted_) {
        const BoardRequest request{
            wanted_.disks,
            wanted_.ranking,
            most_rows,
            {},
            local_midnight(now),
            wanted_.prefers_week ? std::optional{now - board_week} : std::nullopt};
        const auto own = own_ ? std::optional{own_->id()} : std::nullopt;
        reading_ = Reading{wanted_, scoreboard_.read([request, own](const Scoreboard& scoreboard) {
                               BoardRequest with_own = request;
                               if (own && own->value() != nullptr) with_own.own = *own->value();
                               return scoreboard.board(with_own);
                           })};
    }
    const bool waiting = reading_->board.is_waiting();
    if (const Board* const board = reading_->board.value()) {
        shown_ = *board;
    } else if (!waiting || scoreboard_.is_locked_out()) {
        shown_.reset();
    }
    return waiting;
}

std::string ScoreboardView::problem() const {
    if (std::string own = own_ ? own_->problem(ui_.language) : ""; !own.empty()) return own;
    if (!reading_ || shown_) return "";
    if (const std::string* const cause = reading_->board.failure())
        return ui_.language.tr("No scores to show: {}", *cause);
    return scoreboard_.is_locked_out() ? busy_note(ui_.language) : "";
}

void ScoreboardView::add_controls(Rect& room) {
    const Language& language = ui_.language;
    const auto tab = [&](std::string label, Ranking ranking, char32_t hotkey) {
        return Widget{.label = std::move(label),
                      .act = [this, ranking] { wanted_.ranking = ranking; },
                      .hotkey = hotkey,
                      .weight = 1.3,
                      .is_chosen = wanted_.ranking == ranking};
    };
    Widget back{
        .label = own_ && !own_->has_failed() ? language.tr("Play again") : language.tr("Play"),
        .act = widgets_.leads_to(Play{wanted_.disks}),
        .hotkey = U'p',
        .weight = 1.3};
    Widget size =
        disks_slider(language, wanted_.disks, [this](int disks) { wanted_.disks = disks; });
    Widget by_moves = tab(language.tr("By moves"), Ranking::moves, U'm');
    Widget by_time = tab(language.tr("By time"), Ranking::time, U't');

    const bool is_of_week = shown_ && shown_->is_of_week;
    Widget period{.label = is_of_week || wanted_.prefers_week ? language.tr("All time")
                                                              : language.tr("This week"),
                  .act = [this] { wanted_.prefers_week = !wanted_.prefers_week; },
                  .hotkey = U'w',
                  .enabled = is_of_week || !wanted_.prefers_week,
                  .weight = 1.3};
    // The rows have buttons too, but the first of them are out of a child's reach.
    const std::optional<Score> best =
        shown_ && !shown_->best.empty() ? std::optional{shown_->best.front()} : std::nullopt;
    Widget replay{.label = language.tr("Replay the best"),
                  .act = widgets_.leads_to(best.value_or(Score{})),
                  .hotkey = U'r',
                  .enabled = best.has_value(),
                  .weight = 1.6};

    widgets_.add_controls(room, {back, by_moves, by_time, period, replay, size});
}

bool ScoreboardView::is_own(const Score& score) const {
    return shown_ && shown_->own && is_same_player(score, *shown_->own);
}

ScoreboardView::Layout ScoreboardView::lay_out(const Metrics& metrics) {
    const Language& language = ui_.language;
    widgets_.begin(metrics);
    Layout layout{.list = metrics.area};
    Rect& list = layout.list;
    add_controls(list);
    Rect side;
    // A phone has room for the list alone.
    const bool is_roomy = list.height >= 10 * metrics.target(score_row_height);
    if (won_ && is_roomy) {
        const bool is_wide = list.width > list.height;
        side =
            is_wide ? list.take_right(list.width * 3 / 10) : list.take_bottom(list.height * 2 / 5);
        is_wide ? list.take_right(metrics.space(Space::wide))
                : list.take_bottom(metrics.space(Space::gap));
        if (is_wide) side.take_top(metrics.row(TextRole::heading) + metrics.space(Space::gap));
    }
    list = list.no_wider_than(metrics.px(list_width));
    layout.title = list.take_top(metrics.row(TextRole::heading) * (problem().empty() ? 1 : 2));
    list.take_top(metrics.space(Space::gap));
    if (is_roomy)
        layout.cards =
            list.take_top(std::max(metrics.row(TextRole::body, 3), metrics.px(card_height)));
    list.take_top(metrics.space(Space::gap));

    // The player's own game takes the last row if the player is not among those that fit.
    const int pitch = metrics.arrangement == Arrangement::preview
                          ? 16
                          : metrics.target(score_row_height) + 2 * metrics.space(Space::tiny);
    std::vector<Score> scores = shown_ ? shown_->best : std::vector<Score>{};
    const auto room = static_cast<std::size_t>(std::max(0, list.height / pitch));
    scores.resize(std::min(scores.size(), room));
    if (shown_ && shown_->own && room > 0 &&
        std::ranges::none_of(scores, [this](const Score& each) { return is_own(each); })) {
        scores.resize(std::min(scores.size(), room - 1));
        scores.push_back(*shown_->own);
    }
    Rect rest = list;
    for (const Score& score : scores) {
        Rect row = rest.take_top(pitch).inset(0, metrics.space(Space::tiny));
        const std::string replay = language.tr("Replay");
        widgets_.add_row(
            row.take_right(metrics.is_stacked() ? row.height : metrics.px(replay_button_width)),
            {{.label = metrics.is_stacked() ? "→" : replay,
              .act = widgets_.leads_to(score),
              .name = language.tr("Replay: {}", shown_name(language, score))}});
        row.take_right(metrics.space(Space::gap));
        layout.rows.emplace_back(score, row);
    }
    if (won_)
        card_.lay_out(widgets_, metrics, side, *won_,
                      widgets_.leads_to(Play{won_->start().disks() + 1}));
    return layout;
}

Response<ScoreboardView::Next> ScoreboardView::respond(const Event& event, const Metrics& metrics,
                                                       Instant now) {
    update(now);
    lay_out(metrics);
    Response<Next> response = widgets_.respond(event);
    if (!response.used &&
        (is_press_of(Key::Name::escape, event) || is_press_of(Key::Name::enter, event)))
        return {true, Play{wanted_.disks}};
    return response;
}

void ScoreboardView::add_card(Layer& layer, const Metrics& metrics, Rect box,
                              const std::string& title, const std::optional<Score>& score) const {
    const Language& language = ui_.language;
    layer.fill(box, ui_.theme.panel, ui_.corner(metrics.space(Space::margin)), 0.6);
    box = box.inset(metrics.space(Space::margin), metrics.space(Space::small));
    ui_.write(
        layer, title,
        {ui_.font(metrics, TextRole::caption, Face::regular, Spacing::wide), ui_.theme.accent},
        box.take_top(box.height * 3 / 10));
    const Pen small{ui_.font(metrics, TextRole::body), ui_.theme.muted};
    if (!score) {
        ui_.write(layer, language.tr("Nobody yet"), small, box);
        return;
    }
    ui_.write(layer, shown_name(language, *score),
              {ui_.font(metrics, TextRole::lead), ui_.theme.text},
              box.take_top(box.height * 3 / 5));
    ui_.write(layer,
              language.trn("{0} move in {1}", "{0} moves in {1}", score->moves,
                           game_time(language, score->time)),
              small, box);
}

void ScoreboardView::draw(Frame& frame, const Metrics& metrics, Instant now) {
    if (update(now)) frame.changes_in(scoreboard_.poll_interval());
    const Language& language = ui_.language;
    const Theme& theme = ui_.theme;
    Layer& layer = frame.new_layer();
    Layout layout = lay_out(metrics);
    const Font small = ui_.font(metrics, TextRole::body);
    const std::string note = problem();
    if (!note.empty())
        ui_.write_wrapped(layer, note, Pen{small, theme.alarm}.as(Role::news),
                          layout.title.take_bottom(layout.title.height / 2));
    ui_.write_wrapped(
        layer, board_title(language, wanted_.disks, shown_ && shown_->is_of_week),
        Pen{ui_.font(metrics, TextRole::heading, Face::light), theme.text}.as(Role::heading),
        layout.title);
    if (shown_ && !layout.cards.empty()) {
        const int half = (layout.cards.width - metrics.space(Space::gap)) / 2;
        add_card(layer, metrics, layout.cards.take_left(half), language.tr("TODAY"),
                 shown_->best_today);
        add_card(layer, metrics, layout.cards.take_right(half), language.tr("OF ALL TIME"),
                 shown_->best_ever);
    }
    for (const auto& [score, box] : layout.rows)
        add_score_row(layer, ui_, metrics, box, score, is_own(score));
    if (shown_ && layout.rows.empty() && shown_->best.empty() && note.empty())
        ui_.write_wrapped(layer, language.tr("Win a game, and set the first record."),
                          {small, theme.muted}, layout.list);
    if (won_) card_.draw(frame, *won_);
    widgets_.draw(frame.new_layer());
}

}  // namespace hanoi
