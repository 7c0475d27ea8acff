#include "ui/ui_context.h"

#include <utility>

namespace hanoi {

Font UiContext::fitted(std::string_view text, Font font, int width) const {
    for (int needed = measure.width(text, font); needed > width && font.size > 1;
         needed = measure.width(text, font)) {
        // One more than the proportion gives, since widths are not quite in proportion to sizes.
        font.size = std::clamp(font.size * width / needed + 1, 1, font.size - 1);
    }
    return font;
}

Rect UiContext::write(Layer& layer, std::string text, const Pen& pen, const Rect& box) const {
    layer.say({pen.role, text, box});
    const Font font = fitted(text, pen.font, box.width);
    const int width = measure.width(text, font);
    const int left = left_in(box, width, pen.align);
    if (!text.empty() && font.size >= smallest_font && width <= box.width && !box.empty()) {
        layer.add(Text{std::move(text), font, pen.colour, width},
                  pixel(left, box.y + (box.height + cap_height(font.size)) / 2), pen.opacity);
    }
    return {left, box.y, width, box.height};
}

void UiContext::label(Layer& layer, const Metrics& metrics, std::string text, Pen pen,
                      const Rect& box) const {
    pen.font.size = std::max(pen.font.size, metrics.least_type);
    if (box.height >= metrics.least_type &&
        fitted(text, pen.font, box.width).size >= metrics.least_type)
        write(layer, std::move(text), pen.silent(), box);
}

void UiContext::write_wrapped(Layer& layer, const std::string& text, Pen pen,
                              const Rect& box) const {
    if (box.empty()) return;
    layer.say({std::exchange(pen.role, Role::none), text, box});
    const auto height_of = [&](const std::vector<std::string>& lines) {
        return static_cast<int>(lines.size()) * leading_of(pen.font);
    };
    std::vector<std::string> lines = break_lines(measure, text, pen.font, box.width);
    while (lines.size() > 1 && height_of(lines) > box.height && pen.font.size > 1) {
        --pen.font.size;
        lines = break_lines(measure, text, pen.font, box.width);
    }
    // Centred lines look best at about equal lengths.
    const int step = box.width / 24 + 1;
    for (int width = box.width - step; pen.align == Align::centre && lines.size() > 1 && width > 0;
         width -= step) {
        auto narrower = break_lines(measure, text, pen.font, width);
        if (narrower.size() > lines.size()) break;
        lines = std::move(narrower);
    }
    Rect row{box.x, box.y + (box.height - height_of(lines)) / 2, box.width, leading_of(pen.font)};
    for (std::string& line : lines) {
        write(layer, std::move(line), pen, row);
        row.y += row.height;
    }
}

void UiContext::write_paragraphs(Layer& layer, const std::vector<std::string>& paragraphs, Pen pen,
                                 const Rect& box) const {
    for (const std::string& paragraph : paragraphs) layer.say({pen.role, paragraph, box});
    pen.role = Role::none;
    for (; pen.font.size >= 1 && !box.empty(); --pen.font.size) {
        const int leading = leading_of(pen.font);
        std::vector<std::pair<std::string, int>> lines;
        int y = box.y - leading / 2;
        for (const std::string& paragraph : paragraphs) {
            if (paragraph.empty()) continue;
            y += leading / 2;
            for (std::string& line : break_lines(measure, paragraph, pen.font, box.width)) {
                lines.emplace_back(std::move(line), std::exchange(y, y + leading));
            }
        }
        if (y > box.bottom()) continue;
        for (auto& [line, top] : lines)
            write(layer, std::move(line), pen, {box.x, top, box.width, leading});
        return;
    }
}

void UiContext::add_picture(Layer& layer, const std::shared_ptr<const Bitmap>& bitmap,
                            const Rect& box) const {
    if (box.empty()) return;
    // A picture that was loaded to fit this box is not rescaled over a rounding error.
    const bool fits = bitmap->size.width <= box.width && bitmap->size.height <= box.height &&
                      (bitmap->size.width == box.width || bitmap->size.height == box.height);
    const Size size = fits ? bitmap->size : fitted_into(bitmap->size, box.size());
    const Rect place{box.x + (box.width - size.width) / 2, box.y + (box.height - size.height) / 2,
                     size.width, size.height};
    if (const auto plate = bitmap->plate_on(theme.background)) {
        const int margin = std::min(plate_margin, size.height / 10);
        layer.fill(place.inset(-margin), *plate, corner(margin));
    }
    layer.add(Picture{bitmap, size}, pixel(place.x, place.y));
}

Frame UiContext::blank_frame(Size size) const {
    Frame frame;
    frame.size = size;
    frame.backdrop = {theme.glow, theme.background};
    frame.layers.reserve(24);
    return frame;
}

}  // namespace hanoi
