#include "scenes/learn/learn_scene.h"

namespace hanoi {
namespace {

std::string headline_of(const Language& language, View view) {
    switch (view) {
        case View::binary: return language.tr("Counting in binary solves the puzzle");
        case View::rules: return language.tr("Three simple rules solve any tower");
        case View::map: return language.tr("Every position of the puzzle, on one map");
        case View::growth: return language.tr("Each extra disk doubles the work.");
        default: return language.tr("To move a tower, move a smaller one twice");
    }
}

class LessonSlide : public Scene {
public:
    LessonSlide(const UiContext& ui, const LessonTexts& texts, const LessonOptions& options,
                Duration length)
        : ui_(ui), length_(length), view_(options.view), lesson_(ui, texts, options) {
        lesson_.change_state().pile = 1;
        if (!is_page(view_)) lesson_.change_state().playback.play(slide_pause);
    }

    Frame frame(Size size, Now now) override {
        const Metrics metrics{size};
        Rect room = metrics.area;
        const Rect heading = room.take_top(std::min(
            room.height / 6, metrics.row(TextRole::title, size.height > size.width ? 2 : 1)));
        const int top = heading.bottom() - metrics.space(Space::gap);
        const Duration lasts = is_page(view_) ? work_page(now.uptime) : length_;
        Frame frame = lesson_.frame({size.width, size.height - top}, now);
        frame.changes_in(lasts);
        frame.size = size;
        mover_.move(frame, {0, top});
        heading_.draw(frame, size, [&](Layer& layer) {
            ui_.write_wrapped(
                layer, headline_of(ui_.language, view_),
                Pen{ui_.font(metrics, TextRole::title, Face::bold), ui_.theme.text}.as(
                    Role::heading),
                heading);
        });
        return frame;
    }

private:
    /// Does on a page what a student would have done by now, and returns how long that holds.
    Duration work_page(Duration uptime) {
        // Each letter is a button press: n for the next step, o to open a block.
        constexpr std::string_view script = "nnnnonnnnnn";
        const std::size_t acts = view_ == View::idea ? script.size() : max_disks;
        const Duration pace = length_ / (acts + acts / 5);

        for (; acted_ < acts && pace * (acted_ + 1) <= uptime; ++acted_) {
            LessonState& state = lesson_.change_state();
            if (view_ == View::growth) {
                state.pile = std::min(max_disks, state.pile + 1);
            } else {
                script[acted_] == 'o' ? state.steps.open() : state.steps.next(pace * (acted_ + 1));
            }
        }
        return pace - uptime % pace;
    }

    UiContext ui_;
    Duration length_;
    View view_;
    Lesson lesson_;
    std::size_t acted_ = 0;
    LayerMover mover_;
    CachedLayers<Size> heading_;
};

/// A slide of one view whatever [learn] says, which a playlist has only if it asks for it.
template <View Shown>
const SceneType& slide_of(std::string_view name) {
    static const SceneType type{
        .name = name,
        .prepare = [](const Settings& settings) { return prepare_lesson_slide(settings, Shown); },
        .section = "learn",
        .slide_time = std::chrono::seconds{35},
        .is_in_default_playlist = false};
    return type;
}

}  // namespace

SceneMaker prepare_lesson_slide(const Settings& settings, View view) {
    if (view == View::race) return race_scene().prepare(settings);
    // Nobody is there to do the exercises.
    return [tower = read_lesson_options(settings).tower,
            view = view == View::exercises ? View::idea : view,
            texts = LessonTexts{}](const SceneContext& context) {
        const Duration period =
            (context.slot.value().length - 2 * slide_pause) / moves_needed(tower.disks);
        return std::make_unique<LessonSlide>(
            context.ui, texts,
            LessonOptions{.tower = tower, .period = period, .view = view, .is_slide = true},
            context.slot->length);
    };
}

const SceneType& recursion_scene() {
    return slide_of<View::recursion>("recursion");
}

const SceneType& map_scene() {
    return slide_of<View::map>("map");
}

const SceneType& binary_scene() {
    return slide_of<View::binary>("binary");
}

}  // namespace hanoi
