#include "ui/panel.h"
#include <cmath>

namespace hanoi {

namespace {

/// The rows of a panel's title and of its contents.
std::pair<Rect, Rect> panel_parts(const Metrics& metrics, const Rect& box, bool has_title) {
    Rect inside = box.inset(metrics.space(metrics.is_stacked() ? Space::gap : Space::margin),
                            metrics.space(Space::gap));
    if (!has_title) return {{}, inside};
    const Rect title = inside.take_top(metrics.row(TextRole::caption));
    inside.take_top(metrics.space(Space::tiny));
    return {title, inside};
}

}  // namespace

Rect add_panel(Layer& layer, const UiContext& ui, const Metrics& metrics, const Rect& box,
               const std::string& title) {
    layer.fill(box, mix(ui.theme.background, ui.theme.panel, 0.4),
               ui.corner(metrics.space(Space::margin)));
    const auto [title_row, inside] = panel_parts(metrics, box, !title.empty());
    layer.say({Role::heading, title, box});
    Font font = ui.font(metrics, TextRole::caption, Face::regular, Spacing::wide);
    if (metrics.is_stacked() || ui.measure.width(title, font) > title_row.width)
        font = ui.font(metrics, TextRole::caption);
    ui.write(layer, title, Pen{font, ui.theme.muted, Align::left}.silent(), title_row);
    return inside;
}

Rect panel_inside(const Metrics& metrics, const Rect& box, bool has_title) {
    return panel_parts(metrics, box, has_title).second;
}

Stroke arrow_along(const std::vector<Point>& path, double width, Colour colour) {
    const Point tip = path.back();
    const Point before = path[path.size() - 2];
    const double heading = std::atan2(tip.y - before.y, tip.x - before.x);
    const auto barb = [&](double turn) {
        return Point{tip.x - 4.5 * width * std::cos(heading + turn),
                     tip.y - 4.5 * width * std::sin(heading + turn)};
    };
    return {{path, {barb(0.5), tip, barb(-0.5)}}, width, colour};
}

}  // namespace hanoi
