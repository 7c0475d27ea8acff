#pragma once

#include "ui/metrics.h"

namespace hanoi {

enum class View { idea, recursion, binary, rules, map, growth, race, exercises };

/// A page has a picture and controls of its own, in place of the towers and their playback.
constexpr bool is_page(View view) {
    return view == View::idea || view == View::growth || view == View::race;
}

/// A wide screen shows all of a view's panels, and a stacked one the one that was chosen.
enum class Panel { main, side, stack };

inline constexpr int lesson_button_height = 56;

/// The places of all that a lesson shows. What it does not show has an empty one.
struct LessonLayout {
    LessonLayout(const Metrics& screen, View view, Panel panel);

    /// A slide has only the view's picture, large enough for a corridor.
    LessonLayout(Size slide, View view);

    Metrics metrics;
    bool is_slide = false;
    Rect header;
    Rect recurrence;
    Rect towers;
    Rect main;        ///< the diagram; on a stacked screen an exercise's lies over its towers
    Rect side;        ///< words, or the program
    Rect stack;       ///< of calls
    Rect answers;     ///< to an exercise
    Rect choices;     ///< of an exercise, or of the program's language
    Rect view_row;    ///< the controls of the playback or the page
    Rect common_row;  ///< those that lead elsewhere

private:
    int button_height() const { return metrics.target(lesson_button_height); }
    Rect take_row(Rect& room) const;
    void arrange_wide(Rect room, View view);
    void arrange_stacked(Rect room, View view, Panel panel);
    void arrange_stacked_exercise(Rect room);
};

}  // namespace hanoi
