#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "game/game_view.h"
#include "lesson/exercises.h"
#include "lesson/lesson_layout.h"
#include "lesson/lesson_view.h"
#include "ui/scene.h"

namespace hanoi {

struct LessonOptions {
    Tower tower{4};
    MoveCount head_start = 0;
    Duration period = std::chrono::seconds{1};
    View view = View::recursion;
    Code code = Code::pseudo;
    bool is_slide = false;
};

/// The solution, explained: the towers, one view of them, and the controls. An event goes to the
/// lesson's own keys, then to the widgets, then to the student's game or the view. A frame is the
/// towers, which move, over a still of all the rest.
class Lesson : public Scene {
public:
    Lesson(const UiContext& ui, const LessonTexts& texts, const LessonOptions& options,
           std::optional<Desk> desk = {});

    Frame frame(Size size, Now now) override;
    void resume() override;

    /// Returns the tower if the student wants a game with it.
    Response<Tower> respond(const Event& event, Size size, Now now);

    const LessonState& state() const { return state_; }
    /// For a slide, which works the lesson itself.
    LessonState& change_state() {
        still_.forget();
        return state_;
    }
    void set_disks(int disks);

    View view() const { return view_; }
    /// That of the student's tower, also while an exercise shows another.
    const Playback& own_playback() const { return put_aside_ ? *put_aside_ : state_.playback; }
    /// To that view, tower and move. The exercises that are done stay done.
    void go_to(const LessonOptions& options);

private:
    enum class InputGoesTo { controls, diagram, menu, key_help };

    /// What is made anew for another size, view or tower.
    struct Parts {
        LessonLayout layout;
        std::unique_ptr<TowerView> towers;
        std::unique_ptr<LessonView> view;
    };

    void choose(View view);
    void begin_pages();
    bool has_towers(ExerciseStatus::Towers kind) const {
        return (view_ == View::exercises ? exercises_.status().towers
                                         : ExerciseStatus::Towers::free) == kind;
    }
    bool is_locked() const { return has_towers(ExerciseStatus::Towers::locked); }
    bool shows_towers(const LessonLayout& layout) const;
    const Parts& lay_out(Size size);
    std::unique_ptr<LessonView> make_view(const LessonLayout& layout);
    void draw_still(Frame& frame, const Parts& parts);
    void draw_towers(Frame& frame, Now now);

    bool handle_key(const Key& key, const Parts& parts);
    bool steer(const Key& key);
    bool handle_elsewhere(const Event& event, const Parts& parts);

    // In lesson_controls.cpp.
    void describe_widgets(const Parts& parts);
    void describe_stacked(const LessonLayout& layout);
    void describe_menu(const Metrics& metrics, bool is_open);
    std::vector<Widget> transport_widgets(bool is_brief);
    std::vector<Widget> playback_sliders();
    std::vector<Widget> view_tabs();
    std::vector<Widget> panel_tabs();
    std::optional<Widget> tower_slider();
    Widget sides_button();
    Widget menu_button(bool is_open);
    Widget speed_slider();
    void toggle_playing();
    void switch_sides();

    UiContext ui_;
    bool is_slide_;
    LessonState state_;
    View view_ = View::recursion;
    Panel panel_ = Panel::main;
    std::optional<Playback> put_aside_;  ///< during the exercises, which set towers of their own
    InputGoesTo input_ = InputGoesTo::controls;

    Exercises exercises_;
    GameView game_view_;
    Menu<Tower> widgets_;
    Cached<Parts, Metrics, View, Panel, Tower> parts_;
    CachedLayers<Metrics, MoveCount> still_;  ///< until there is input
};

}  // namespace hanoi
