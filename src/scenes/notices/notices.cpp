#include "base/strings.h"
#include "pictures/notice_board.h"
#include "scenes/notices/text_notice.h"
#include "ui/scene_type.h"

namespace hanoi {
namespace {

class NoticeSlide : public Scene {
public:
    NoticeSlide(const UiContext& ui, NoticeBoard& board, std::shared_ptr<const Notice> notice)
        : ui_(ui), board_(board), notice_(std::move(notice)) {}

    Frame frame(Size size, Now /*now*/) override {
        Frame frame = ui_.blank_frame(size);
        if (notice_->picture) {
            add_picture(frame);
        } else {
            layer_.draw(frame, {size, nullptr}, [&](Layer& layer) {
                add_text_notice(layer, ui_, Metrics{size}, notice_->lines);
            });
        }
        return frame;
    }

    bool is_empty() const override { return loading_ && loading_->failure() != nullptr; }

private:
    void add_picture(Frame& frame) {
        const int margin = drift_reach(frame.size) + plate_margin;
        const Rect box = Rect::of(frame.size).inset(margin);
        const auto& loading =
            loading_.get(frame.size, [&] { return board_.load(*notice_, box.size()); });
        if (const auto* const loaded = loading.value()) bitmap_ = *loaded;
        if (loading.is_waiting()) frame.changes_in(std::chrono::milliseconds{30});
        if (!bitmap_) return;
        layer_.draw(frame, {frame.size, bitmap_.get()},
                    [&](Layer& layer) { ui_.add_picture(layer, bitmap_, box); });
    }

    UiContext ui_;
    NoticeBoard& board_;
    std::shared_ptr<const Notice> notice_;
    Cached<Pending<std::shared_ptr<const Bitmap>>, Size> loading_;
    std::shared_ptr<const Bitmap> bitmap_;  ///< stays while it loads for another size
    CachedLayers<Size, const Bitmap*> layer_;
};

SceneMaker prepare(const Settings& /*settings*/) {
    return [](const SceneContext& context) {
        const Slot& slot = context.slot.value();
        return std::make_unique<NoticeSlide>(context.ui, *slot.board, slot.notice);
    };
}

}  // namespace

const SceneType& notices_scene() {
    static const SceneType type{.name = "notices",
                                .prepare = prepare,
                                .slide_time = std::chrono::seconds{15},
                                .home_label = translatable("Notices"),
                                .home_detail = translatable("Posters, talks and news")};
    return type;
}

}  // namespace hanoi
