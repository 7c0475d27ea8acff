#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "kiosk/banner.h"
#include "kiosk/kiosk_setup.h"
#include "pictures/notice_board.h"

namespace hanoi {

/// Draws the slide of a spot under the banner.
class SlideShow {
public:
    SlideShow(std::shared_ptr<const KioskSetup> setup, StorageThread& storage,
              std::shared_ptr<NoticeBoard> board, TextMeasure& measure)
        : setup_(std::move(setup)),
          storage_(storage),
          board_(std::move(board)),
          measure_(measure) {}

    Frame frame(const Spot& spot, Size size, Now now);

    /// The scene that it shows for that spot, if any. It draws no frame after this.
    std::unique_ptr<Scene> give_up(const Spot& spot) {
        return slide_ && slide_->spot == spot && slide_->type == spot.scene
                   ? std::move(slide_->scene)
                   : nullptr;
    }

private:
    struct Slide {
        Spot spot;
        const SceneType* type;
        UiContext ui;
        std::unique_ptr<Scene> scene;
        Duration shown_for{};
        Cached<int, Size> title_height;
        CachedLayers<Size, Instant> banner;
    };

    bool has_faults() const { return !setup_->findings.faults().empty(); }
    Slide& begin(const Spot& spot, const SceneType& scene);
    void add_banner(Layer& layer, const Slide& slide, const Banner& banner, Instant now) const;

    std::shared_ptr<const KioskSetup> setup_;
    StorageThread& storage_;
    std::shared_ptr<NoticeBoard> board_;
    TextMeasure& measure_;
    std::optional<Slide> slide_;
    ScenePlacer placer_;
};

}  // namespace hanoi
