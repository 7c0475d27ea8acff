#include "lesson/lesson_layout.h"

namespace hanoi {

LessonLayout::LessonLayout(const Metrics& screen, View view, Panel panel) : metrics(screen) {
    Rect room = metrics.area;
    if (metrics.arrangement == Arrangement::preview) {
        header = room.take_top(std::max(10, room.height / (view == View::growth ? 2 : 6)));
        (is_page(view) ? main : towers) = room;
        return;
    }
    if (!metrics.is_stacked()) metrics.scale = std::min(room.width / 1820.0, room.height / 1000.0);
    common_row = take_row(room);
    view_row = metrics.is_sideways() ? common_row.take_right(room.width / 2) : take_row(room);
    if (metrics.is_sideways()) common_row.take_right(metrics.space(Space::gap));

    if (!metrics.is_stacked()) {
        arrange_wide(room, view);
    } else if (view == View::exercises) {
        arrange_stacked_exercise(room);
    } else {
        arrange_stacked(room, view, panel);
    }
}

LessonLayout::LessonLayout(Size slide, View view) : metrics(slide), is_slide(true) {
    Rect room = metrics.area;
    const bool is_upright = room.height > room.width;
    metrics.scale = is_upright ? std::min(room.width / 660.0, room.height / 1000.0)
                               : std::min(room.width / 1100.0, room.height / 560.0);
    metrics.least_type = std::max(metrics.least_type, metrics.px(17));
    if (view == View::growth) header = room.take_top(room.height * 3 / 10);
    if (is_page(view)) {
        main = room;
    } else if (metrics.arrangement == Arrangement::preview) {
        towers = room;
    } else {
        towers = view == View::map && !is_upright ? room.take_left(room.width * 45 / 100)
                                                  : room.take_top(room.height * 42 / 100);
        main = room;
    }
}

Rect LessonLayout::take_row(Rect& room) const {
    const Rect row = room.take_bottom(button_height());
    room.take_bottom(metrics.space(metrics.is_stacked() ? Space::small : Space::gap));
    return row;
}

void LessonLayout::arrange_wide(Rect room, View view) {
    const int gap = metrics.space(Space::gap);
    const int header_height = metrics.row(TextRole::heading) + metrics.row(TextRole::body, 2);
    if (is_page(view)) {
        if (view != View::race) {
            side = room.take_right(room.width * 36 / 100);
            room.take_right(3 * gap);
        }
        header = room.take_top(view == View::growth ? 2 * header_height : header_height * 11 / 10);
        main = room;
        return;
    }
    if (view == View::exercises) choices = take_row(room);
    Rect right = room.take_right(room.width * 54 / 100);
    room.take_right(2 * gap);
    if (view == View::exercises) {
        answers = take_row(right);
        main = right.take_top(std::max(right.height * 55 / 100, 4 * button_height() + 4 * gap));
        right.take_top(gap);
        side = right;
    } else {
        recurrence =
            right.take_top(std::max(metrics.row(TextRole::body, 2), button_height() + gap / 2));
        if (view == View::map) {
            main = right;
            side = room.take_bottom(room.height * 36 / 100);
        } else {
            main = room.take_bottom(room.height * (view == View::recursion ? 39 : 44) / 100);
            main = main.united(right.take_bottom(main.height));
            right.take_bottom(gap);
            side = right;
        }
        room.take_bottom(gap * 3 / 2);
    }
    if (view == View::recursion) {
        stack = side.take_right(side.width * 43 / 100);
        side.take_right(gap);
        choices = recurrence.take_left(side.width * 3 / 5).take_top(button_height());
    }
    header = room.take_top(header_height);
    towers = room;
}

void LessonLayout::arrange_stacked(Rect room, View view, Panel panel) {
    const int gap = metrics.space(Space::gap);
    const int lead = metrics.row(TextRole::lead);
    if (view == View::race) {
        header = room.take_top(lead + metrics.row(TextRole::body, metrics.is_sideways() ? 1 : 2));
    } else if (metrics.is_sideways()) {
        towers = room.take_left(room.width * 42 / 100);
        room.take_left(gap);
        header =
            towers.take_top(is_page(view) ? towers.height : lead + metrics.row(TextRole::body, 4));
    } else {
        header = room.take_top(lead * (is_page(view) ? 2 : 1) + metrics.row(TextRole::body, 3));
        if (!is_page(view))
            towers = room.take_top(std::min(room.width * 2 / 5, room.height * 27 / 100));
        room.take_top(gap);
    }
    if (view == View::recursion && panel == Panel::side) choices = take_row(room);
    // A low tower alone would leave the first screen of `growth` nearly empty.
    if (view == View::growth) panel = panel == Panel::main ? Panel::side : Panel::main;
    if (panel == Panel::main) main = room;
    if (panel == Panel::side) side = room;
    if (panel != Panel::stack) return;
    recurrence = room.take_top(metrics.row(TextRole::body, 2) + gap / 2);
    stack = room;
}

/// The words are at the top, so that all that is touched lies where a child or a thumb reaches.
void LessonLayout::arrange_stacked_exercise(Rect room) {
    const int gap = metrics.space(Space::small);
    if (metrics.is_sideways()) {
        side = room.take_right(room.width / 2);
        room.take_right(gap);
        answers = take_row(side);
    } else {
        answers = take_row(room);
        side = room.take_top(std::min(room.height * 42 / 100, metrics.row(TextRole::lead, 8)));
        room.take_top(gap);
    }
    main = room;
    header = room.take_top(metrics.row(TextRole::lead) + metrics.row(TextRole::body, 2));
    towers = room;
}

}  // namespace hanoi
