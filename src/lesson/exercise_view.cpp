#include <array>

#include "lesson/exercises.h"
#include "lesson/growth_chart.h"
#include "lesson/lesson_view.h"
#include "towers/tower_view.h"
#include "ui/panel.h"

namespace hanoi {
namespace {

constexpr int answer_width = 330;
constexpr int largest_slot = 170;

/// The list of exercises, the words and answers of the one in hand, and the picture that it asks
/// for.
class ExerciseView : public LessonView {
public:
    ExerciseView(const ViewContext& context, Exercises& exercises)
        : LessonView(context), exercises_(exercises) {}

    /// A tap on the box of a move goes to that move.
    void point_at(const Pointer& pointer) override {
        if (pointer.action != Pointer::Action::press || !shows_move_list() ||
            status_.towers == ExerciseStatus::Towers::locked)
            return;
        const std::vector<Rect> slots = move_slots();
        const auto hit = std::ranges::find_if(
            slots, [&](const Rect& slot) { return slot.contains(pointer.at); });
        if (hit == slots.end()) return;
        const auto before = static_cast<std::size_t>(hit - slots.begin());
        if (!state_.session) {
            state_.playback.jump_to(before);
            state_.playback.step_forward(state_.now);
        } else if (before + 1 < state_.session->game().record().size()) {
            state_.take_back_to(before + 1);
        }
    }

    void add_widgets(Widgets& widgets) override {
        if (!metrics_.is_stacked()) {
            std::vector<Widget> list;
            for (int index = 0; index <= exercises_.count(); ++index)
                list.push_back(
                    {.label = (exercises_.is_solved(index) ? "✓ " : "") + exercises_.title(index),
                     .act = [this, index] { exercises_.begin(index, state_); },
                     .is_chosen = index == exercises_.index()});
            widgets.add_row(layout_.choices, std::move(list));
        }
        for (std::size_t index = 0; index < status_.lines.size() && shows_diagram(); ++index) {
            const ExerciseStatus::Line& line = status_.lines[index];
            const LinePlaces places = places_of_line(index);
            widgets.add_row(places.raise, {line.raise});
            for (std::size_t which = 0; which < line.posts.size(); ++which)
                widgets.add_row(places.posts.at(which), {line.posts[which]});
        }
        Rect row = answers_row();
        if (!metrics_.is_stacked())
            row =
                row.take_left(static_cast<int>(status_.answers.size()) * metrics_.px(answer_width));
        widgets.add_row(row, status_.answers);
    }

    void draw(Frame& frame) override {
        if (layout_.main.empty()) return;
        add_words(frame.new_layer());
        if (!shows_diagram()) return;
        Layer& layer = frame.new_layer();
        add_panel(layer, ui_, metrics_, layout_.main, "");
        layer.say({Role::heading, ui_.language.tr("The picture"), layout_.main});
        const Tower& tower = state_.playback.tower();
        switch (status_.diagram) {
            case ExerciseStatus::Diagram::proof: return draw_proof(frame, picture_, tower);
            case ExerciseStatus::Diagram::bars:
                return add_doubling_bars(layer, picture_, tower.disks);
            case ExerciseStatus::Diagram::growth:
                return draw_growth_chart(frame, ui_, metrics_, picture_);
            case ExerciseStatus::Diagram::program: return add_program(layer);
            case ExerciseStatus::Diagram::summary: return add_summary(layer);
            case ExerciseStatus::Diagram::none: return add_move_list(layer);
        }
    }

private:
    struct LinePlaces {
        Rect whole;
        Rect raise;
        Rect opening;
        std::array<Rect, 2> posts;
        Rect arrow;
        Rect closing;
    };

    /// They move down into the row of the towers' controls where that is empty.
    Rect answers_row() const {
        const bool has_controls =
            status_.most_disks > 0 ||
            (!status_.hides_towers() && status_.towers != ExerciseStatus::Towers::locked);
        return metrics_.is_stacked() && !has_controls ? layout_.view_row : layout_.answers;
    }

    bool shows_diagram() const { return !metrics_.is_stacked() || status_.hides_towers(); }
    bool shows_move_list() const {
        return shows_diagram() && status_.diagram == ExerciseStatus::Diagram::none;
    }

    void add_words(Layer& layer) const {
        const Theme& theme = ui_.theme;
        const int index = exercises_.index();
        const std::string title = index < exercises_.count()
                                      ? ui_.language.tr("Exercise {0} of {1}: {2}", index + 1,
                                                        exercises_.count(), exercises_.title(index))
                                      : exercises_.title(index);
        layer.say({Role::heading, title, layout_.side.united(answers_row())});
        Rect room = metrics_.is_stacked() ? layout_.side.inset(metrics_.space(Space::small),
                                                               metrics_.space(Space::small))
                                          : add_panel(layer, ui_, metrics_, layout_.side, "");

        // Both are as large as lets them fit together.
        Font font = ui_.font(metrics_, TextRole::lead);
        const auto height_of = [&](const std::string& text) {
            return static_cast<int>(break_lines(ui_.measure, text, font, room.width).size()) *
                   leading_of(font);
        };
        const int gap = metrics_.space(Space::small);
        while (font.size > 1 &&
               height_of(status_.task) + gap + height_of(status_.remark) > room.height)
            --font.size;
        Pen pen{font, theme.text, Align::left, 1, Role::news};
        if (!status_.task.empty())
            ui_.write_paragraphs(layer, {status_.task}, pen,
                                 room.take_top(height_of(status_.task) + gap));
        pen.colour = status_.mark == ExerciseStatus::Mark::wrong ? theme.alarm : theme.accent;
        ui_.write_paragraphs(layer, {status_.remark}, pen, room);
    }

    LinePlaces places_of_line(std::size_t index) const {
        const int height = metrics_.target(lesson_button_height);
        const int count = static_cast<int>(status_.lines.size());
        const int pitch = std::min(height * 3 / 2, picture_.height / count);
        const int letter = metrics_.type(TextRole::body);
        Rect row{picture_.x,
                 picture_.centre_y() - pitch * count / 2 + pitch * static_cast<int>(index) +
                     (pitch - height) / 2,
                 picture_.width, height};
        row = row.no_wider_than(26 * letter);
        LinePlaces places{.whole = row, .raise = row.take_left(height)};
        row.take_left(letter / 2);
        places.opening = row;
        if (status_.lines.at(index).posts.empty()) return places;
        const int button = row.width * 26 / 100;
        places.closing = places.opening.take_right(letter * 3 / 4);
        places.posts[1] = places.opening.take_right(button);
        places.arrow = places.opening.take_right(letter * 5 / 4);
        places.posts[0] = places.opening.take_right(button);
        return places;
    }

    void add_program(Layer& layer) const {
        const Pen pen{ui_.font(metrics_, TextRole::body, Face::mono), ui_.theme.text, Align::left,
                      1, Role::none};
        const Pen sign{pen.font, pen.colour, Align::centre, 1, Role::none};
        for (std::size_t index = 0; index < status_.lines.size(); ++index) {
            const Statement& statement = status_.lines[index].statement;
            const LinePlaces places = places_of_line(index);
            layer.say({Role::news,
                       ui_.language.tr("Line {0}: {1}", index + 1, statement.text(ui_.language)),
                       places.whole});
            ui_.write_wrapped(layer, statement.opening(ui_.language), pen, places.opening);
            ui_.write(layer, "→", sign, places.arrow);
            if (statement.kind == Statement::Kind::call)
                ui_.write(layer, ")", sign, places.closing);
        }
    }

    void add_summary(Layer& layer) const {
        const int pitch =
            std::min(metrics_.row(TextRole::heading), picture_.height / exercises_.count());
        Rect rest = picture_.inset(metrics_.space(Space::gap),
                                   (picture_.height - pitch * exercises_.count()) / 2);
        const Font font =
            ui_.font(Face::regular, std::min(metrics_.type(TextRole::lead), pitch * 3 / 4));
        for (int index = 0; index < exercises_.count(); ++index)
            ui_.write(
                layer, status_.captions.at(static_cast<std::size_t>(index)),
                {font, exercises_.is_solved(index) ? ui_.theme.text : ui_.theme.muted, Align::left},
                rest.take_top(pitch));
    }

    std::vector<Rect> move_slots() const {
        const Rect& box = picture_;
        const MoveCount moves = state_.playback.total();
        const int count = static_cast<int>(moves);
        const int columns = std::min(count, count > 16 ? 11 : 8);
        const int rows = (count + columns - 1) / columns;
        const Size cell{std::min(box.width / columns, metrics_.px(largest_slot)),
                        std::min(box.height / rows, metrics_.px(largest_slot))};
        std::vector<Rect> slots;
        slots.reserve(static_cast<std::size_t>(count));
        for (int index = 0; index < count; ++index)
            slots.push_back(
                {box.centre_x() - columns * cell.width / 2 + index % columns * cell.width,
                 box.centre_y() - rows * cell.height / 2 + index / columns * cell.height,
                 cell.width, cell.height});
        return slots;
    }

    /// A slot for each move of the solution, filled with those made so far.
    void add_move_list(Layer& layer) const {
        const Playback& playback = state_.playback;
        const std::vector<Move>& moves =
            state_.session ? state_.session->game().record() : playback.moves();
        const MoveCount made = state_.session ? moves.size() : playback.made();
        const std::vector<Rect> slots = move_slots();
        for (std::size_t index = 0; index < slots.size(); ++index) {
            Rect slot = slots[index].inset(metrics_.space(Space::tiny));
            const int unit = std::max(1, std::min(slot.height / 4, slot.width * 3 / 10));
            ui_.label(layer, metrics_, std::to_string(index + 1),
                      {ui_.font(Face::regular, unit * 3 / 4 + 1), ui_.theme.muted},
                      slot.take_top(std::max(metrics_.least_type, unit * 5 / 4)));
            const int corner = ui_.corner(unit / 2);
            if (index >= made) {
                layer.outline(slot, mix(ui_.theme.panel, ui_.theme.muted, 0.3), corner,
                              metrics_.space(Space::line));
                continue;
            }
            const Move& move = moves[index];
            const Colour colour = ui_.theme.disk_colour(move.disk.number, playback.tower().disks);
            layer.fill(slot, colour, corner);
            layer.say({Role::text, move_news(ui_.language, move, index + 1, slots.size()), slot});
            slot = slot.no_taller_than(unit * 3);
            ui_.label(layer, metrics_, std::to_string(move.disk.number),
                      {ui_.font(Face::bold, unit * 5 / 4), ink_on(colour)},
                      slot.take_top(slot.height * 11 / 20));
            ui_.label(layer, metrics_, std::format("{}→{}", letter(move.from), letter(move.to)),
                      {ui_.font(Face::regular, unit * 3 / 4 + 1), ink_on(colour)}, slot);
        }
    }

    /// Four positions that no solution can avoid, with three captions for what lies between them.
    void draw_proof(Frame& frame, const Rect& box, const Tower& tower) const {
        Solver solver{tower};
        const MoveCount middle = first_move_of(Disk{tower.disks});
        const std::array<MoveCount, 4> stages{0, middle - 1, middle, solver.total()};
        const int columns = box.width > 3 * box.height ? 4 : 2;
        const Size cell{box.width / columns, box.height * columns / 4};
        for (std::size_t stage = 0; stage < stages.size(); ++stage) {
            const int index = static_cast<int>(stage);
            Rect place = Rect{box.x + index % columns * cell.width,
                              box.y + index / columns * cell.height, cell.width, cell.height}
                             .inset(metrics_.space(Space::small));
            const std::string words =
                stage == 0 ? ui_.language.tr("the start") : "+ " + status_.captions.at(stage - 1);
            Layer& card = frame.new_layer();
            card.fill(place, ui_.theme.panel, ui_.corner(metrics_.space(Space::gap)));
            card.say({Role::heading, words, place});
            place = place.inset(metrics_.space(Space::gap), metrics_.space(Space::tiny));
            const Rect caption =
                place.take_bottom(std::min(metrics_.row(TextRole::lead), place.height / 4));
            solver.seek(stages.at(stage));
            Pose pose{solver.position()};
            if (solver.moves_made() == middle) {
                pose.trail = Move{Disk{tower.disks}, tower.from, tower.to};
                pose.marked = pose.trail->disk;
            }
            if (!place.empty())
                make_tower_view(ui_, place, tower.disks, usual_posts, metrics_.least_type)
                    ->draw(frame, pose);
            ui_.write(card, words,
                      Pen{ui_.font(metrics_, TextRole::lead),
                          stage == 0 ? ui_.theme.muted : ui_.theme.accent}
                          .silent(),
                      caption);
        }
    }

    /// A bar for the moves of each tower up to this one, as far as 8 disks.
    void add_doubling_bars(Layer& layer, const Rect& box, int disks) const {
        constexpr int bars = 8;
        Rect rest = box;
        for (int tower = 1; tower <= bars; ++tower) {
            Rect row = rest.take_top(box.height / bars);
            const Font font =
                ui_.font(Face::regular,
                         std::max(1, std::min(metrics_.type(TextRole::body), row.height * 3 / 4)));
            const Pen pen{font, tower == disks ? ui_.theme.text : ui_.theme.muted, Align::left, 1,
                          Role::none};
            const std::string moves = ui_.language.moves(moves_needed(tower));
            if (tower <= disks)
                layer.say({tower == disks ? Role::news : Role::text,
                           ui_.language.disks(tower) + ": " + moves, row});
            ui_.write(layer, ui_.language.disks(tower), pen, row.take_left(font.size * 11 / 2));
            row.take_left(metrics_.space(Space::gap));
            if (tower > disks) continue;
            const double share = static_cast<double>(moves_needed(tower)) / moves_needed(bars);
            const Rect bar =
                row.take_left(std::max(2, rounded((row.width - font.size * 9) * share)));
            layer.fill(bar.inset(0, bar.height / 6), ui_.theme.disk_colour(tower, bars),
                       ui_.corner(metrics_.space(Space::tiny)));
            row.take_left(metrics_.space(Space::gap));
            ui_.write(layer, moves, pen, row);
        }
    }

    Exercises& exercises_;
    const ExerciseStatus& status_ = exercises_.status();

    Rect picture_ = panel_inside(metrics_, layout_.main, false);
};

}  // namespace

std::unique_ptr<LessonView> make_exercise_view(const ViewContext& context, Exercises& exercises) {
    return std::make_unique<ExerciseView>(context, exercises);
}

}  // namespace hanoi
