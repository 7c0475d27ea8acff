#include <algorithm>
#include <utility>

#include "lesson/growth_chart.h"
#include "ui/header.h"
#include "ui/scene_type.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

class GrowthSlide : public Scene {
public:
    static constexpr Duration usual_length = 20s;

    GrowthSlide(const UiContext& ui, Duration /*length*/) : ui_(ui) {}

    Frame frame(Size size, Now now) override {
        const Metrics metrics{size};
        Rect room = metrics.area;
        const SlideHeading heading{metrics, room};
        room.take_bottom(metrics.space(Space::margin));

        // Once a second another tower fades in.
        constexpr Duration fade = 400ms;
        const Duration into_second = now.uptime % 1s;
        const double shown = std::min(
            4.0, static_cast<double>(now.uptime / 1s) + std::min(1.0, fraction(into_second, fade)));
        Frame frame = ui_.blank_frame(size);
        if (shown < 4) frame.changes_in(into_second < fade ? Duration{} : 1s - into_second);
        words_.draw(frame, size, [&](Layer& layer) {
            heading.add(layer, ui_, ui_.language.tr("Each extra disk doubles the work."),
                        ui_.language.tr("How long a tower takes, at a move a second"));
        });
        chart_.draw(frame, {size, shown},
                    [&](Frame& part) { draw_growth_chart(part, ui_, metrics, room, shown); });
        return frame;
    }

private:
    UiContext ui_;
    CachedLayers<Size> words_;
    CachedLayers<Size, double> chart_;
};

}  // namespace

const SceneType& growth_scene() {
    static const SceneType type{.name = "growth",
                                .prepare = prepare_plain_slide<GrowthSlide>,
                                .slide_time = GrowthSlide::usual_length,
                                .watch_label = translatable("Growth")};
    return type;
}

}  // namespace hanoi
