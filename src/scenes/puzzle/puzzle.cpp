#include <array>
#include <optional>
#include <tuple>

#include "scenes/puzzle/puzzle_story.h"
#include "towers/towers_in_hall.h"
#include "ui/header.h"
#include "ui/scene_type.h"

namespace hanoi {
namespace {

/// The goal, a refused move, and the whole idea in three steps.
class PuzzleSlide : public Scene {
public:
    static constexpr Duration usual_length = std::chrono::seconds{30};

    PuzzleSlide(const UiContext& ui, Duration length) : ui_(ui), length_(length) {}

    Frame frame(Size size, Now now) override {
        if (!layout_ || layout_->size != size) layout_.emplace(ui_, size);
        const PuzzleStory story{now.uptime, length_};
        Frame frame = ui_.blank_frame(size);
        layout_->hall.draw_hall(frame, now.wall);
        frame.still_layers = frame.layers.size();
        layout_->hall.towers().draw(frame, story.pose);
        words_.draw(frame, {size, story.act, story.refused, story.step}, [&](Layer& layer) {
            add_heading(layer, story.act);
            if (story.refused) add_refusal(layer);
            if (story.act == PuzzleStory::Act::idea) add_steps(layer, story.step);
            if (story.act == PuzzleStory::Act::goal) add_start_and_goal(layer);
        });
        frame.changes_in(story.lasts);
        return frame;
    }

private:
    struct Layout {
        Layout(const UiContext& ui, Size screen)
            : size(screen),
              metrics(screen),
              room(metrics.area),
              heading(metrics, room),
              tall(room.height > room.width),
              footer(room.take_bottom(metrics.arrangement == Arrangement::preview
                                          ? 0
                                          : metrics.row(TextRole::heading) * (tall ? 4 : 2))),
              hall(ui, room, story_tower.disks) {}

        Size size;
        Metrics metrics;
        Rect room;
        SlideHeading heading;
        bool tall;
        Rect footer;
        TowersInHall hall;
    };

    void add_heading(Layer& layer, PuzzleStory::Act act) const {
        const Language& language = ui_.language;
        const SlideHeading& heading = layout_->heading;
        switch (act) {
            case PuzzleStory::Act::goal:
                return heading.add(layer, ui_, language.tr("The Towers of Hanoi"),
                                   language.tr("Move the whole tower from A to C."));
            case PuzzleStory::Act::rule:
                return heading.add(layer, ui_, language.tr("One disk at a time"),
                                   language.tr("Never a larger disk on a smaller."));
            case PuzzleStory::Act::idea:
                return heading.add(
                    layer, ui_, language.tr("The whole idea"),
                    language.tr(
                        "The small tower moves twice, so each extra disk doubles the work."));
        }
    }

    void add_label(Layer& layer, Post post, const std::string& words, Colour colour) const {
        const Metrics& metrics = layout_->metrics;
        const Rect column = layout_->hall.towers().column(post);
        Rect footer = layout_->footer;
        footer.take_top(metrics.space(Space::margin));
        ui_.write(layer, words, {ui_.font(metrics, TextRole::title, Face::bold), colour},
                  Rect{column.x, footer.y, column.width,
                       std::min(footer.height, metrics.row(TextRole::title))});
    }

    void add_start_and_goal(Layer& layer) const {
        add_label(layer, story_tower.from, ui_.language.tr("Start"), ui_.theme.text);
        add_label(layer, story_tower.to, ui_.language.tr("Goal"), ui_.theme.text);
    }

    /// A cross on a round sign, beside the post.
    void add_refusal(Layer& layer) const {
        const Rect column = layout_->hall.towers().column(Post::B);
        const int radius = std::max(3, column.width / 10);
        const Offset centre{column.centre_x() + column.width / 3, column.centre_y() - radius};
        layer.fill({centre.x - radius, centre.y - radius, 2 * radius, 2 * radius}, ui_.theme.alarm,
                   ui_.corner(radius));
        const double arm = radius * 0.4;
        layer.add(Stroke{{{{-arm, -arm}, {arm, arm}}, {{arm, -arm}, {-arm, arm}}},
                         radius * 0.24,
                         ink_on(ui_.theme.alarm)},
                  pixel(centre.x, centre.y));
        add_label(layer, Post::B, ui_.language.tr("Not allowed"), ui_.theme.alarm);
    }

    void add_steps(Layer& layer, int current) const {
        const Language& language = ui_.language;
        const Metrics& metrics = layout_->metrics;
        const std::array<std::string, 3> steps{language.tr("Small tower aside"),
                                               language.tr("Big disk across"),
                                               language.tr("Small tower on top")};
        Rect rest = layout_->footer;
        rest.take_top(metrics.space(Space::wide));
        const Size cell = layout_->tall ? Size{rest.width, rest.height / 3}
                                        : Size{rest.width / 3, rest.height * 7 / 8};
        Font font = ui_.font(metrics, TextRole::heading, Face::bold);
        for (const std::string& words : steps)
            font = ui_.fitted("3.  " + words, font, cell.width - cell.height);
        int step = 0;
        for (const std::string& words : steps) {
            const Rect box = (layout_->tall ? rest.take_top(cell.height)
                                            : rest.take_left(cell.width).take_top(cell.height))
                                 .inset(metrics.space(Space::small), metrics.space(Space::tiny));
            const bool lit = ++step == current;
            const Colour ground = lit ? ui_.theme.accent : ui_.theme.panel;
            layer.fill(box, ground, ui_.corner(box.height / 2));
            ui_.write(layer, std::format("{}.  {}", step, words),
                      {font, lit ? ink_on(ground) : ui_.theme.text}, box);
        }
    }

    UiContext ui_;
    Duration length_;
    std::optional<Layout> layout_;
    CachedLayers<Size, PuzzleStory::Act, bool, int> words_;
};

}  // namespace

const SceneType& puzzle_scene() {
    static const SceneType type{.name = "puzzle",
                                .prepare = prepare_plain_slide<PuzzleSlide>,
                                .slide_time = PuzzleSlide::usual_length};
    return type;
}

}  // namespace hanoi
