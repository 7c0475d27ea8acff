#include <array>

#include "language/wording.h"
#include "lesson/lesson_view.h"
#include "lesson/three_steps.h"
#include "maths/solver.h"
#include "towers/tower_view.h"
#include "ui/metrics.h"
#include "ui/panel.h"
#include "ui/ui_context.h"

namespace hanoi {
namespace {

/// A row of squares for the towers of 1 to 4 disks, one for each move. Each row is the one above
/// twice over with one between, and lacks just one for a power of two. The row of `lit` disks
/// stands out, and the colours are those of a tower of `disks`.
void add_count_picture(Layer& layer, const UiContext& ui, const Metrics& metrics, Rect room,
                       int disks, int lit) {
    const Language& language = ui.language;
    const Theme& theme = ui.theme;

    ui.write_paragraphs(
        layer,
        {language.tr("Each row is the one above it twice, and one more. With the empty square it "
                     "doubles: 2, 4, 8, 16. So n disks take 2ⁿ − 1 moves.")},
        {ui.font(metrics, TextRole::lead), theme.text, Align::left},
        room.take_bottom(std::min(room.height / 3,
                                  metrics.row(TextRole::lead, room.width > room.height ? 3 : 4))));
    room.take_bottom(metrics.space(Space::gap));
    constexpr int rows = 4;
    const int pitch = room.height / rows;
    const int square = std::max(2, std::min(room.width >> rows, pitch / 2));
    for (int tower = 1; tower <= rows; ++tower) {
        Rect row = room.take_top(pitch);
        Rect words = row.take_top(std::min(pitch / 2, metrics.row(TextRole::lead)));
        const Pen pen{
            ui.font(tower == lit ? Face::bold : Face::regular,
                    std::max(1, std::min(metrics.type(TextRole::body), words.height * 4 / 5))),
            tower == lit ? theme.accent : theme.text, Align::left};
        const MoveCount moves = moves_needed(tower);
        ui.write(layer, language.disks(tower), pen, words.take_left(words.width * 3 / 10));
        ui.write(layer,
                 (tower == 1 ? "" : std::format("{0} + 1 + {0} = ", moves / 2)) +
                     std::format("{} = {}", moves, power_of_two_less_one(tower)),
                 pen, words);
        for (MoveCount move = 1; move <= moves + 1; ++move) {
            const Rect cell = row.take_left(square);
            const Size size{square - std::max(1, square / 8), square - std::max(1, square / 8)};
            const Rect face{cell.x, cell.y, size.width, size.height};
            if (move > moves) {
                layer.outline(face, theme.muted, ui.corner(square / 6), metrics.space(Space::line));
                continue;
            }
            const int disk = disk_of_move(move).number;
            const Colour colour = theme.disk_colour(disk, disks);
            layer.fill(face, colour, ui.corner(square / 6));
            ui.label(layer, metrics, std::to_string(disk),
                     {ui.font(Face::bold, square * 3 / 5), ink_on(colour)}, face);
        }
    }
}

/// The smaller disks as one block: aside, the big disk, back on top.
class IdeaView : public LessonView {
public:
    explicit IdeaView(const ViewContext& context) : LessonView(context) {
        Rect area = layout_.main;
        const int gap = metrics_.space(Space::gap);
        if (has_words()) {
            const int height = metrics_.row(TextRole::body, 2) + gap;
            Rect& room = metrics_.is_sideways() ? words_ : area;
            cards_ =
                room.take_bottom(metrics_.is_stacked() ? 3 * height - 2 * gap : height * 5 / 4);
            room.take_bottom(gap);
        }
        if (area.empty()) return;
        // A block that flies reaches above the posts.
        area.take_top(area.height * (tower_.disks - 2) / (tower_.disks + 9));
        towers_ = make_tower_view(ui_, area, tower_.disks, usual_posts, metrics_.least_type);
    }

    void add_widgets(Widgets& widgets) override {
        const Language& language = ui_.language;
        widgets.add_row(
            layout_.view_row,
            {{.label = "← " + language.tr("Back"),
              .act = [this] { steps_.back(); },
              .enabled = !steps_.is_at_start()},
             {.label = language.tr("Open the block"),
              .act = [this] { steps_.open(); },
              .hotkey = U'o',
              .enabled = steps_.can_open()},
             {.label = next_label(), .act = [this] { steps_.next(state_.now); }, .lit = true}});
    }

    bool press_key(const Key& key) override {
        const bool goes_on = key.name == Key::Name::right || key.character == U' ';
        if (goes_on) steps_.next(state_.now);
        if (key.name == Key::Name::left) steps_.back();
        return goes_on || key.name == Key::Name::left;
    }

    void point_at(const Pointer& pointer) override {
        const Pose pose = steps_.pose(state_.now);
        if (pointer.action == Pointer::Action::press && pose.block && towers_ &&
            towers_->column(pose.position.post_of(*pose.block)).contains(pointer.at))
            steps_.open();
    }

    void draw(Frame& frame) override {
        layer_.draw(frame, steps_.levels(), [&](Layer& layer) { add_words(layer); });
        if (towers_) towers_->draw(frame, steps_.pose(state_.now));
        if (steps_.is_moving(state_.now)) frame.keeps_moving();
    }

private:
    bool has_words() const {
        return !layout_.is_slide && metrics_.arrangement != Arrangement::preview;
    }

    std::string next_label() const {
        if (steps_.is_finished()) return ui_.language.tr("Once more");
        return steps_.levels().back().done == 3 ? ui_.language.tr("Close the block")
                                                : ui_.language.tr("Next step") + " →";
    }

    std::string explanation() const {
        const Language& language = ui_.language;
        const auto& [tower, done] = steps_.levels().back();
        if (done == 3)
            return language.tr("So {0} disks take {1} + 1 + {1} = {2} moves.", tower.disks,
                               moves_needed(tower.disks - 1), moves_needed(tower.disks));
        if (!steps_.can_open())
            return language.tr("Now the block is a single disk, which simply moves.");
        if (steps_.levels().size() > 1)
            return language.tr("The block is a smaller tower, and moves by the same three steps.");
        if (done == 0)
            return language.tr(
                "Think of the smaller disks as one block. Then it takes just three steps.");
        return language.tr(
            "But only one disk may move at a time. Open the block to see how it gets there.");
    }

    void add_step(Layer& layer, Rect box, const ThreeSteps::Level& level, int step) const {
        const Language& language = ui_.language;
        const Theme& theme = ui_.theme;
        const auto [disk, from, to] = level.move_of(step);
        const int corner = ui_.corner(metrics_.space(Space::gap));
        layer.fill(box, theme.panel, corner, 0.6);
        if (step == level.done)
            layer.outline(box, theme.accent, corner, metrics_.space(Space::line));
        const std::array<std::string, 3> names{language.tr("Small tower aside"),
                                               language.tr("Big disk across"),
                                               language.tr("Small tower on top")};
        const std::string name = (step < level.done ? "✓ " : std::format("{}. ", step + 1)) +
                                 names.at(static_cast<std::size_t>(step));
        const std::string way =
            std::format("{} → {},  {}", letter(from), letter(to),
                        language.moves(step == 1 ? 1 : moves_needed(disk.number)));
        layer.say({step + 1 == level.done ? Role::news : Role::text, name + ": " + way, box});
        box = box.inset(metrics_.space(Space::gap), metrics_.space(Space::tiny));
        ui_.write(layer, name,
                  Pen{ui_.font(metrics_, TextRole::body, Face::bold),
                      step == level.done ? theme.accent : theme.text}
                      .silent(),
                  box.take_top(box.height / 2));
        ui_.write(layer, way, Pen{ui_.font(metrics_, TextRole::body), theme.muted}.silent(), box);
    }

    void add_words(Layer& layer) const {
        const ThreeSteps::Level& level = steps_.levels().back();
        const Tower& tower = level.tower;
        Rect room = words_;
        const Font title = ui_.font(
            metrics_, metrics_.is_stacked() ? TextRole::lead : TextRole::heading, Face::light);
        ui_.write_wrapped(layer,
                          ui_.language.tr("How do {0} disks get from {1} to {2}?", tower.disks,
                                          letter(tower.from), letter(tower.to)),
                          Pen{title, ui_.theme.text}.as(Role::news),
                          room.take_top(has_words() ? room.height * 2 / 5 : room.height));
        if (!has_words()) return;
        ui_.write_wrapped(layer, explanation(),
                          Pen{ui_.font(metrics_, TextRole::lead), ui_.theme.accent}.as(Role::news),
                          room);

        Rect rest = cards_;
        const int gap = metrics_.space(metrics_.is_stacked() ? Space::small : Space::gap);
        for (int step = 0; step < 3 && !cards_.empty(); ++step) {
            add_step(layer,
                     metrics_.is_stacked() ? rest.take_top((cards_.height - 2 * gap) / 3)
                                           : rest.take_left((cards_.width - 2 * gap) / 3),
                     level, step);
            metrics_.is_stacked() ? rest.take_top(gap) : rest.take_left(gap);
        }
        if (!layout_.side.empty())
            add_count_picture(layer, ui_, metrics_,
                              add_card(layer, layout_.side,
                                       ui_.language.tr("A SQUARE FOR EACH MOVE, WITH ITS DISK")),
                              std::max(4, tower_.disks), tower.disks);
    }

    ThreeSteps& steps_ = state_.steps;
    Tower tower_ = steps_.levels().front().tower;
    Rect words_ = layout_.header;
    Rect cards_;

    std::unique_ptr<TowerView> towers_;
    CachedLayers<std::vector<ThreeSteps::Level>> layer_;
};

}  // namespace

std::unique_ptr<LessonView> make_idea_view(const ViewContext& context) {
    return std::make_unique<IdeaView>(context);
}

}  // namespace hanoi
