#include <algorithm>

#include "lesson/race.h"
#include "ui/header.h"
#include "ui/scene_type.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

constexpr Duration veil_time = 400ms;

/// One race with a small tower and one with 64 disks, over and over.
class RaceSlide : public Scene {
public:
    static constexpr Duration usual_length = 40s;

    RaceSlide(const UiContext& ui, Duration length) : ui_(ui), length_(length) {}

    Frame frame(Size size, Now now) override {
        const Duration first = length_ * 3 / 5;
        const bool is_first = now.uptime % length_ < first;
        const int disks = is_first ? small_race : max_disks;
        const Duration heat = is_first ? first : length_ - first;
        const Duration into_heat = now.uptime % length_ - (is_first ? Duration{} : first);
        const Duration pause = std::min(slide_pause, length_ / 10);
        const Duration racing = is_first ? heat - 2 * pause : heat * 2 / 5;

        const Metrics metrics{size};
        Rect room = metrics.area;
        const SlideHeading heading{metrics, room};
        Frame frame = ui_.blank_frame(size);
        words_.draw(frame, {size, disks}, [&](Layer& layer) {
            heading.add(layer, ui_, Race::question(ui_.language), Race::terms(ui_.language, disks));
        });
        race_.get({size, disks},
                  [&] {
                      return Race{ui_, metrics, room, disks};
                  })
            .draw(frame, into_heat - pause, racing);

        const Duration to_edge = std::min(into_heat, heat - into_heat);
        if (to_edge < veil_time && now.uptime > veil_time)
            frame.add_veil(frame.backdrop.edge, 1 - fade_in(to_edge, veil_time));
        frame.changes_in(into_heat - pause < racing
                             ? Duration{}
                             : std::max(Duration{}, heat - into_heat - veil_time));
        return frame;
    }

private:
    UiContext ui_;
    Duration length_;
    CachedLayers<Size, int> words_;
    Cached<Race, Size, int> race_;
};

}  // namespace

const SceneType& race_scene() {
    static const SceneType type{.name = "race",
                                .prepare = prepare_plain_slide<RaceSlide>,
                                .slide_time = RaceSlide::usual_length,
                                .is_in_default_playlist = false,
                                .watch_label = translatable("Four posts")};
    return type;
}

}  // namespace hanoi
