#pragma once

#include "game/game_session.h"
#include "lesson/lesson_layout.h"
#include "lesson/playback.h"
#include "lesson/program.h"
#include "lesson/three_steps.h"
#include "ui/panel.h"
#include "ui/widgets.h"

namespace hanoi {

/// All that a student has done with the towers. The views and the exercises read and change it.
struct LessonState {
    Playback playback;
    std::optional<GameSession>
        session;  ///< in the playback's place while the student moves the disks
    Duration now{};
    std::optional<Duration> grown_at;    ///< when the tower last got a disk more
    ThreeSteps steps{playback.tower()};  ///< of the view `idea`
    int pile = 0;                        ///< the disks of the view `growth`
    int race_disks = 0;
    std::optional<Duration> race_began;
    Code code = Code::pseudo;
    /// As the student has written it so far, which outlasts a look at the other views.
    Program program{{{Statement::Kind::move},
                     {Statement::Kind::call},
                     {Statement::Kind::call},
                     {Statement::Kind::base_case}}};
    MoveCount move_asked_about = 0;  ///< by the exercise on the stack, the last time

    void show_tower(int disks) {
        session.reset();
        playback.begin({disks, Post::A, Post::C});
    }
    void start_game() { session.emplace(Position{playback.tower().disks}, playback.tower().to); }

    /// Leaves the student's game with only its first moves, as if the others had never been made.
    void take_back_to(std::size_t moves);
};

/// What a view is made with. The state outlives it.
struct ViewContext {
    UiContext ui;
    LessonLayout layout;
    LessonState& state;
};

/// One way to look at the solution: a diagram beside the towers, the exercises, or a page. It is
/// made anew for another size or tower, so whatever must last belongs in the LessonState.
class LessonView {
public:
    explicit LessonView(const ViewContext& context)
        : ui_(context.ui),
          layout_(context.layout),
          metrics_(layout_.metrics),
          state_(context.state) {}
    virtual ~LessonView() = default;

    /// Is called after a move or input, and for every frame while it says that it keeps moving.
    virtual void draw(Frame& frame) = 0;
    virtual void add_widgets(Widgets& /*widgets*/) {}
    /// Whether it had a use for the key. Only a page gets keys.
    virtual bool press_key(const Key& /*key*/) { return false; }
    /// A press in the main panel, or a drag that began there. A page hears the pointer anywhere.
    virtual void point_at(const Pointer& /*pointer*/) {}

protected:
    /// Adds a card and returns the room in it. On a stacked screen its tab is its title, which is
    /// then only said, and a slide has no cards.
    Rect add_card(Layer& layer, const Rect& box, const std::string& title) const {
        if (box.empty() || layout_.is_slide) return box.inset(0, metrics_.space(Space::gap));
        if (metrics_.is_stacked()) layer.say({Role::heading, title, box});
        return add_panel(layer, ui_, metrics_, box, metrics_.is_stacked() ? "" : title);
    }

    UiContext ui_;
    LessonLayout layout_;
    Metrics metrics_;
    LessonState& state_;
};

class Exercises;

std::unique_ptr<LessonView> make_idea_view(const ViewContext& context);
std::unique_ptr<LessonView> make_recursion_view(const ViewContext& context);
std::unique_ptr<LessonView> make_binary_view(const ViewContext& context);
std::unique_ptr<LessonView> make_rules_view(const ViewContext& context);
std::unique_ptr<LessonView> make_map_view(const ViewContext& context);
std::unique_ptr<LessonView> make_growth_view(const ViewContext& context);
std::unique_ptr<LessonView> make_race_view(const ViewContext& context);
std::unique_ptr<LessonView> make_exercise_view(const ViewContext& context, Exercises& exercises);

// What the lesson itself writes around a view.

/// The count of moves and why this one is made.
void add_move_header(Layer& layer, const UiContext& ui, const LessonLayout& layout,
                     const Playback& playback, View view);

/// M(n) = 2M(n - 1) + 1, worked for this tower.
void add_recurrence(Layer& layer, const UiContext& ui, const LessonLayout& layout, int disks);

/// What its tab calls it.
std::string view_name(const Language& language, View view);

/// The page that lists a lesson's keys.
void add_key_help(Layer& layer, const UiContext& ui, const Metrics& metrics);

}  // namespace hanoi
