#include "lesson/lesson.h"

#include <utility>

#include "game/game_view.h"
#include "language/wording.h"
#include "lesson/lesson_view.h"
#include "lesson/race.h"
#include "ui/confetti.h"

namespace hanoi {
namespace {

constexpr int tallest_idea = 6;
constexpr int first_pile = 10;

}  // namespace

void LessonState::take_back_to(std::size_t moves) {
    if (!session) return;
    std::vector<Move> kept = session->game().record();
    kept.resize(std::min(moves, kept.size()));
    start_game();
    for (const Move& move : kept) {
        for (const Post post : {move.from, move.to}) session->touch(post, now);
    }
}

Lesson::Lesson(const UiContext& ui, const LessonTexts& texts, const LessonOptions& options,
               std::optional<Desk> desk)
    : ui_(ui),
      is_slide_(options.is_slide),
      state_{Playback{options.tower, options.period}},
      exercises_(ui.language, texts, std::move(desk)),
      game_view_(ui),
      widgets_(ui) {
    go_to(options);
}

void Lesson::go_to(const LessonOptions& options) {
    choose(View::recursion);
    state_.playback.begin(options.tower);
    state_.playback.jump_to(options.head_start);
    choose(options.view);
    state_.code = options.code;
    still_.forget();
}

void Lesson::choose(View view) {
    input_ = InputGoesTo::controls;
    if (std::exchange(view_, view) == view) return;
    panel_ = Panel::main;
    Playback& playback = state_.playback;
    state_.session.reset();
    state_.grown_at.reset();
    playback.end_detour();
    if (view == View::exercises) {
        playback.jump_to(playback.made());
        put_aside_ = playback;
        return exercises_.begin(exercises_.index(), state_);
    }
    if (auto earlier = std::exchange(put_aside_, std::nullopt)) playback = std::move(*earlier);
    if (is_page(view) || playback.new_calls() > 0) playback.jump_to(playback.made());
    begin_pages();
}

void Lesson::begin_pages() {
    const Tower& tower = state_.playback.tower();
    state_.steps = ThreeSteps{{std::clamp(tower.disks, 3, tallest_idea), tower.from, tower.to}};
    state_.pile = first_pile;
    state_.race_disks = small_race;
    state_.race_began.reset();
}

void Lesson::resume() {
    begin_pages();
    parts_.forget();
    still_.forget();
}

void Lesson::set_disks(int disks) {
    Tower tower = state_.playback.tower();
    if (disks == tower.disks) return;
    state_.grown_at = disks > tower.disks ? std::optional{state_.now} : std::nullopt;
    tower.disks = disks;
    state_.playback.begin(tower);
    if (state_.session) state_.start_game();
    still_.forget();
}

std::unique_ptr<LessonView> Lesson::make_view(const LessonLayout& layout) {
    const ViewContext context{ui_, layout, state_};

    switch (view_) {
        case View::idea: return make_idea_view(context);
        case View::recursion: return make_recursion_view(context);
        case View::binary: return make_binary_view(context);
        case View::rules: return make_rules_view(context);
        case View::map: return make_map_view(context);
        case View::growth: return make_growth_view(context);
        case View::race: return make_race_view(context);
        default: return make_exercise_view(context, exercises_);
    }
}

const Lesson::Parts& Lesson::lay_out(Size size) {
    if (view_ == View::exercises) exercises_.check(state_);
    const Tower& tower = state_.playback.tower();
    const Metrics metrics = ui_.metrics(size);
    if (!metrics.is_stacked() && input_ == InputGoesTo::menu) input_ = InputGoesTo::controls;
    const Parts& parts = parts_.get({metrics, view_, panel_, tower}, [&] {
        const LessonLayout layout =
            is_slide_ ? LessonLayout{size, view_} : LessonLayout{metrics, view_, panel_};
        return Parts{layout,
                     make_tower_view(ui_, layout.towers, tower.disks, usual_posts,
                                     layout.metrics.least_type),
                     make_view(layout)};
    });
    const LessonLayout& layout = parts.layout;
    if (state_.session)
        game_view_.lay_out(layout.metrics, layout.header.united(layout.towers), tower.disks,
                           GameView::Trim::bare);
    widgets_.begin(layout.metrics);
    if (!is_slide_) describe_widgets(parts);
    return parts;
}

bool Lesson::shows_towers(const LessonLayout& layout) const {
    const bool are_covered = view_ == View::exercises && layout.metrics.is_stacked() &&
                             exercises_.status().hides_towers();
    return !is_page(view_) && !are_covered && input_ != InputGoesTo::menu;
}

bool Lesson::handle_key(const Key& key, const Parts& parts) {
    using enum Key::Name;
    Playback& playback = state_.playback;
    if (key.character == U'v' && !key.repeat) {
        choose(view_ == View::exercises ? View::idea
                                        : static_cast<View>(static_cast<int>(view_) + 1));
    } else if (input_ == InputGoesTo::menu) {
        if (key.name != escape) return false;
        input_ = InputGoesTo::controls;
    } else if (key.name == escape && widgets_.has_focus()) {
        widgets_.drop_focus();
    } else if (is_page(view_)) {
        return !widgets_.has_focus() && parts.view->press_key(key);
    } else if (is_locked()) {
        return false;
    } else if (key.name == home || key.name == end) {
        playback.jump_to(key.name == home ? 0 : playback.total());
    } else {
        return !widgets_.has_focus() && !state_.session && steer(key);
    }
    return true;
}

bool Lesson::steer(const Key& key) {
    using enum Key::Name;
    Playback& playback = state_.playback;
    if (key.name == left) {
        playback.step_back(state_.now);
    } else if (key.name == right) {
        playback.step_forward(state_.now);
    } else if (key.character == U' ') {
        if (!key.repeat) toggle_playing();
    } else {
        return false;
    }
    return true;
}

/// For what the controls had no use for: the student's own game, and dragging in the diagram.
bool Lesson::handle_elsewhere(const Event& event, const Parts& parts) {
    using enum Pointer::Action;
    const auto* const pointer = std::get_if<Pointer>(&event);
    if (input_ == InputGoesTo::menu) return pointer != nullptr;
    const bool beside_game =
        pointer != nullptr && pointer->action == press && !game_view_.area().contains(pointer->at);
    if (state_.session && shows_towers(parts.layout) && !beside_game &&
        game_view_.handle(event, *state_.session, state_.now))
        return true;
    if (pointer == nullptr) return false;
    if (is_page(view_)) {
        parts.view->point_at(*pointer);
        return pointer->action == press;
    }
    if (pointer->action != move) {
        const bool on_diagram = pointer->action == press && parts.layout.main.contains(pointer->at);
        input_ = on_diagram ? InputGoesTo::diagram : InputGoesTo::controls;
    }
    if (input_ != InputGoesTo::diagram) return false;
    parts.view->point_at(*pointer);
    return true;
}

Response<Tower> Lesson::respond(const Event& event, Size size, Now now) {
    state_.now = now.uptime;
    state_.playback.advance(now.uptime);
    const auto* const key = std::get_if<Key>(&event);
    if (input_ == InputGoesTo::key_help) {
        if (is_deliberate(event) && (key == nullptr || !key->is_modifier()))
            input_ = InputGoesTo::controls;
        return {true};
    }
    if (key != nullptr && key->character == U'?') {
        if (!key->repeat) input_ = InputGoesTo::key_help;
        return {true};
    }

    const Parts& parts = lay_out(size);
    Response<Tower> response{key != nullptr && handle_key(*key, parts)};
    if (!response.used) response = widgets_.respond(event);
    if (!response.used) response.used = handle_elsewhere(event, parts);
    if (response.used || key != nullptr || std::get<Pointer>(event).action != Pointer::Action::move)
        still_.forget();
    return response;
}

void Lesson::draw_still(Frame& frame, const Parts& parts) {
    const LessonLayout& layout = parts.layout;
    const Language& language = ui_.language;
    const bool is_exercise = view_ == View::exercises;
    if (input_ == InputGoesTo::menu) {
        const Metrics& metrics = layout.metrics;
        frame.new_layer().say({Role::heading, language.tr("Menu"), metrics.area});
        return widgets_.draw(frame.new_layer());
    }
    // An exercise is read out before its towers, and any other view after them.
    if (is_exercise) parts.view->draw(frame);
    Layer& words = frame.new_layer();
    if (!is_exercise || shows_towers(layout))
        words.say({Role::heading,
                   is_exercise ? language.tr("The towers") : view_name(language, view_),
                   layout.header.united(layout.towers)});
    if (shows_towers(layout) && !state_.session && !is_locked() && !is_slide_)
        add_move_header(words, ui_, layout, state_.playback, view_);
    add_recurrence(words, ui_, layout, state_.playback.tower().disks);
    if (!is_exercise) parts.view->draw(frame);
    widgets_.draw(frame.new_layer());
}

Frame Lesson::frame(Size size, Now now) {
    state_.now = now.uptime;
    state_.playback.advance(now.uptime);
    Frame frame = ui_.blank_frame(size);
    if (input_ == InputGoesTo::key_help) {
        add_key_help(frame.new_layer(), ui_, lay_out(size).layout.metrics);
        return frame;
    }
    still_.draw(frame, {ui_.metrics(size), state_.playback.made()},
                [&](Frame& still) { draw_still(still, lay_out(size)); });
    if (shows_towers(parts_->layout)) draw_towers(frame, now);
    frame.changes_in(state_.playback.lasts(now.uptime));
    if (const auto finished = exercises_.finished_at())
        draw_confetti(frame, ui_, now.uptime - *finished, Confetti::plenty);
    return frame;
}

void Lesson::draw_towers(Frame& frame, Now now) {
    if (const auto& session = state_.session) {
        // What a win is worth, and how few moves will do, is for the exercise to say.
        return game_view_.draw(
            frame, *session, now,
            {.message = session->game().won() ? "" : game_remark(ui_.language, *session),
             .time = stopwatch(session->time(now.uptime)),
             .tells_fewest = false});
    }
    const Playback& playback = state_.playback;
    Pose pose = playback.pose(now.uptime);
    if (view_ == View::rules && !pose.flight) {
        pose.trail = playback.next_move();
        pose.marked = pose.trail ? std::optional{pose.trail->disk} : std::nullopt;
    }
    parts_->towers->draw(frame, pose);
}

}  // namespace hanoi
