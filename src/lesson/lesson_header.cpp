#include "language/wording.h"
#include "lesson/lesson_view.h"
#include "maths/solver.h"
#include "towers/tower_view.h"

namespace hanoi {
namespace {

std::string before_first_move(const Language& language, const Playback& playback) {
    const Tower& tower = playback.tower();
    if (playback.is_detour()) {
        return language.trn("From this position the shortest way to {1} takes {0} move.",
                            "From this position the shortest way to {1} takes {0} moves.",
                            playback.total(), letter(tower.to));
    }
    if (tower.disks == 1) return language.tr("One disk can go straight to {}.", letter(tower.to));
    return language.tr("Before disk {0} can go to {1}, all that lies on it must go to {2}.",
                       tower.disks, letter(tower.to), letter(third_post(tower.from, tower.to)));
}

std::string reason_for(const Language& language, const Playback& playback, const Move& move) {
    const int disk = move.disk.number;
    const char from = letter(move.from);
    const char to = letter(move.to);
    if (playback.made() == playback.total()) {
        return language.tr("Disk {0} goes from {1} to {2}, and the tower is complete.", disk, from,
                           to);
    }
    if (playback.is_detour()) {
        return language.tr("Disk {0} goes from {1} to {2}: any other move makes the way longer.",
                           disk, from, to);
    }
    const auto calls = call_stack(playback.tower(), playback.made());
    if (calls.size() == 1) {
        return language.tr(
            "Disk {0} goes from {1} to {2}. The way is clear at last, and half the work is done.",
            disk, from, to);
    }
    const Tower& caller = calls[calls.size() - 2];
    if (caller.to == move.to) {
        return language.tr(
            "Disk {0} goes from {1} to {2}, back on top of disk {3}, which has moved there.", disk,
            from, to, caller.disks);
    }
    return language.tr(
        "Disk {0} goes from {1} to {2}, to clear the way for disk {3} from {1} to {4}.", disk, from,
        to, caller.disks, letter(caller.to));
}

std::string sentence_for(const Language& language, const Playback& playback, View view) {
    if (playback.is_performance()) {
        const auto move = playback.last_move();
        return move ? move_in_words(language, *move) : "";
    }
    if (playback.new_calls() > 0) {
        const std::vector<Tower> calls = playback.calls();
        const Tower& callee = calls.back();
        const std::string name = call_name(callee);
        return calls[calls.size() - 2].to == callee.to
                   ? language.tr(
                         "Disk {0} has moved, so {1} is called to stack the others back on it.",
                         callee.disks + 1, name)
                   : language.tr("Disk {0} is covered, so {1} is called to clear the way.",
                                 callee.disks + 1, name);
    }
    if (const auto next = playback.next_move(); next && view == View::rules)
        return language.tr("Next, disk {0} goes from {1} to {2}.", next->disk.number,
                           letter(next->from), letter(next->to));
    const auto move = playback.last_move();
    return move ? reason_for(language, playback, *move) : before_first_move(language, playback);
}

}  // namespace

void add_move_header(Layer& layer, const UiContext& ui, const LessonLayout& layout,
                     const Playback& playback, View view) {
    const Language& language = ui.language;
    const Metrics& metrics = layout.metrics;
    const std::string count = language.tr("Move {}", language.number(playback.made()));
    std::string total = language.number(playback.total());
    Rect box = layout.header;
    if (metrics.arrangement == Arrangement::preview) {
        ui.write(layer, count + " " + language.tr("of {}", total),
                 {ui.font(Face::regular, box.height * 4 / 5), ui.theme.text}, box);
        return;
    }
    // A screen reader hears the reason for each step. Of moves that play it hears only the move,
    // and only if it can keep up.
    const auto move = playback.new_calls() == 0 ? playback.last_move() : std::nullopt;
    const bool is_followed = !playback.is_playing() ||
                             playback.period() >= std::chrono::seconds{2} ||
                             playback.total() <= moves_needed(3);
    layer.say({is_followed ? Role::news : Role::text,
               move ? move_news(language, *move, playback.made(), playback.total())
                    : language.tr("Move {0} of {1}.", language.number(playback.made()), total),
               box});

    if (!playback.is_detour())
        total = power_of_two_less_one(playback.tower().disks) + " = " + total;
    const TextRole role = metrics.is_stacked() ? TextRole::lead : TextRole::heading;
    Rect line = box.take_top(metrics.row(role));
    const Font big =
        ui.font(metrics, role, metrics.is_stacked() ? Face::bold : Face::light, Spacing::tabular);
    const Font small = metrics.is_stacked() ? ui.font(metrics, TextRole::body)
                                            : ui.font(metrics, TextRole::lead, Face::light);
    line.take_left(
        ui.write(layer, count, {big, ui.theme.text, Align::left, 1, Role::none}, line).width +
        small.size * 2 / 3);
    if (!playback.is_performance())
        ui.label(layer, metrics, language.tr("of {}", total), {small, ui.theme.muted, Align::left},
                 line.moved({0, (cap_height(big.size) - cap_height(small.size)) / 2}));
    // Beside an exercise's own words a small screen has room for the move alone.
    const bool is_brief = view == View::exercises && metrics.is_stacked();
    const std::string sentence = !is_brief ? sentence_for(language, playback, view)
                                           : (move ? move_in_words(language, *move) : "");
    const bool repeats = is_brief || playback.is_performance();
    ui.write_paragraphs(layer, {sentence},
                        {ui.font(metrics, TextRole::body), ui.theme.text, Align::left, 1,
                         repeats ? Role::none : (playback.is_playing() ? Role::text : Role::news)},
                        box);
}

void add_recurrence(Layer& layer, const UiContext& ui, const LessonLayout& layout, int disks) {
    const Language& language = ui.language;
    const Metrics& metrics = layout.metrics;
    const Align align = metrics.is_stacked() ? Align::centre : Align::right;
    Rect box = layout.recurrence;
    box.take_bottom(metrics.space(Space::small));
    const std::string rule = "M(n) = 2M(n − 1) + 1,  M(1) = 1";
    ui.write(layer, metrics.is_stacked() ? rule : language.tr("Moves for n disks: {}", rule),
             {ui.font(metrics, TextRole::caption), ui.theme.muted, align},
             box.take_top(box.height * 9 / 20));
    const std::string worked =
        disks == 1 ? "M(1) = 1"
                   : std::format("M({}) = 2M({}) + 1 = 2 × {} + 1 = {}", disks, disks - 1,
                                 language.number(moves_needed(disks - 1)),
                                 language.number(moves_needed(disks)));
    ui.write(layer, worked, {ui.font(metrics, TextRole::body), ui.theme.accent, align}, box);
}

}  // namespace hanoi
