#include "ui/problem_scene.h"

#include "ui/metrics.h"

namespace hanoi {

std::string fault_note(const Language& language) {
    return language.tr("A setting was left out; “hanoi check” says why.");
}

Frame ProblemScene::frame(Size size, Now now) {
    const Metrics metrics{size};
    const Font font = ui_.font(metrics, TextRole::caption);
    const int reach = drift_reach(size);
    const int lines = size.width >= 40 * font.size ? 1 : 2;
    Rect above = Rect::of(size);
    const Rect strip =
        above.take_bottom(std::min(size.height / 2, metrics.row(TextRole::caption, lines) + reach));

    Frame frame = inner_->frame(above.size(), now);
    frame.size = size;
    note_.draw(frame, size, [&](Layer& layer) {
        const Rect box = Rect::between(metrics.area.x, strip.y, metrics.area.right(),
                                       strip.bottom() - reach - 1);
        ui_.write_wrapped(layer, fault_note(ui_.language), {font, ui_.theme.muted}, box);
    });
    return frame;
}

}  // namespace hanoi
