// The tree needs no data of its own. Each call makes exactly one move, so a node is known by that
// move's number: the number gives its place along the axis, its lowest set bit gives its disk and
// row, and the calls under it are the moves within that bit's reach on either side.

#include "lesson/call_tree.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/panel.h"

namespace hanoi {
namespace {

constexpr int node_height = 40;
constexpr int widest_pitch = 114;
constexpr int tallest_row = 84;

std::string node_label(const Move& move) {
    return std::format("{} {}→{}", move.disk.number, letter(move.from), letter(move.to));
}

Rect box_around(Offset centre, Size size) {
    return {centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
}

/// The innermost call in progress, as the number of the move that this call makes itself.
MoveCount current_call(const Playback& playback) {
    return playback.made() +
           (playback.new_calls() == 0 ? 0 : first_move_of(Disk{playback.calls().back().disks}));
}

}  // namespace

CallState call_state(MoveCount own, MoveCount current) {
    // A call makes as many moves before its own as after it.
    const MoveCount reach = moves_needed(disk_of_move(own).number - 1);
    if (current == own) return CallState::moving;
    if (current < own - reach) return CallState::not_called;
    return current > own + reach ? CallState::finished : CallState::on_stack;
}

CallTree::CallTree(const ViewContext& context, const Rect& room)
    : ui_(context.ui),
      metrics_(context.layout.metrics),
      disks_(context.state.playback.tower().disks),
      panel_(context.layout.main),
      nodes_(room) {
    Layer& card = card_.fill();
    if (metrics_.is_stacked() && !context.layout.is_slide) {
        add_key(card,
                nodes_.take_top(metrics_.row(TextRole::caption, 2) + metrics_.space(Space::small)),
                2);
    } else if (!context.layout.is_slide) {
        add_key(
            card,
            Rect::between(nodes_.x + nodes_.width * 3 / 10, panel_.y + metrics_.space(Space::gap),
                          nodes_.right(), nodes_.y - metrics_.space(Space::tiny)),
            4);
    }
    axis_ = nodes_.take_bottom(metrics_.row(TextRole::caption));
    // Small trees share one pitch, so that each is twice as wide as the last.
    pitch_ = std::min(nodes_.width / (static_cast<double>(moves_needed(disks_)) + 0.6),
                      widest_pitch * metrics_.scale);
    row_height_ = std::min(1.0 * nodes_.height / disks_, tallest_row * metrics_.scale);
    const int spare = (nodes_.height - rounded(row_height_ * disks_)) / 2;
    nodes_.take_bottom(spare);
    axis_.y -= spare;
}

Offset CallTree::centre_of(MoveCount move) const {
    const double from_root =
        static_cast<double>(move) - static_cast<double>(first_move_of(Disk{disks_}));
    return {nodes_.centre_x() + rounded(from_root * pitch_),
            nodes_.bottom() - rounded((disk_of_move(move).number - 0.5) * row_height_)};
}

Size CallTree::node_size(Disk disk) const {
    const double room = pitch_ * 2 * static_cast<double>(first_move_of(disk));
    const int height =
        std::max(2, std::min(rounded(row_height_ * 0.8),
                             std::max(metrics_.px(node_height), metrics_.least_type * 8 / 5)));
    if (room >= height * 3.1) return {rounded(height * 2.7), height};
    const int side = std::clamp(rounded_down(room * 0.8), 1, height);
    return {side, std::max(side, height / 2)};
}

void CallTree::add_node(Layer& layer, const Rect& box, CallState state, const std::string& label,
                        const Rect& clip) const {
    const Theme& theme = ui_.theme;
    const Point at = pixel(box.x, box.y);
    const int round = box.height / 2;
    Colour ground = mix(theme.background, theme.panel, 0.6);
    if (state == CallState::on_stack) ground = theme.accent;
    if (state == CallState::moving) ground = theme.alarm;
    if (state == CallState::finished) ground = mix(theme.panel, theme.disks.front(), 0.62);

    // Every node is the same number of items, so that a change to one leaves the others in place.
    if (box.width >= 5) {
        const int corner = state == CallState::on_stack ? 0 : round;
        const Colour rim =
            state == CallState::not_called ? mix(theme.panel, theme.muted, 0.7) : ground;
        layer.add(Box{box.size(), ground, corner}, at, 1, clip);
        layer.add(Box{box.size(), rim, corner, box.width > 20 ? metrics_.space(Space::line) : 1},
                  at, 1, clip);
    } else if (state == CallState::not_called) {
        layer.add(Box{{box.width, 2}, theme.muted}, pixel(box.x, box.centre_y() - 1), 1, clip);
    } else {
        layer.add(Box{box.size(), ground}, at, 1, clip);
    }
    if (box.right() <= clip.right()) {
        const Font font = ui_.font(Face::regular,
                                   std::min(box.height * 7 / 10, metrics_.type(TextRole::caption)));
        ui_.label(
            layer, metrics_, box.width > box.height ? label : label.substr(0, label.find(' ')),
            {font, state == CallState::not_called ? theme.text : ink_on(ground)}, box.inset(1, 0));
    }
}

void CallTree::add_key(Layer& layer, const Rect& box, int columns) const {
    const Language& language = ui_.language;
    const std::array<std::pair<CallState, std::string>, 4> entries{{
        {CallState::not_called, language.tr("not called yet")},
        {CallState::on_stack, language.tr("on the stack")},
        {CallState::moving, language.tr("making this move")},
        {CallState::finished, language.tr("finished")},
    }};
    const int side = metrics_.type(TextRole::caption);
    const Size cell{box.width / columns, box.height * columns / 4};
    int index = 0;
    for (const auto& [state, words] : entries) {
        Rect place{box.x + index % columns * cell.width, box.y + index / columns * cell.height,
                   cell.width, cell.height};
        ++index;
        const Rect mark = box_around({place.x + side * 2 / 3, place.centre_y()}, {side, side});
        add_node(layer, mark, state, "", panel_);
        if (state == CallState::moving) {
            const Rect ring = mark.inset(-metrics_.space(Space::tiny));
            layer.outline(ring, ui_.theme.alarm, ring.height, metrics_.space(Space::line));
        }
        place.take_left(side * 5 / 3);
        ui_.write(
            layer, words,
            {ui_.font(metrics_, TextRole::caption), ui_.theme.muted, Align::left, 1, Role::none},
            place);
    }
}

/// The two smaller trees, each on a ground of its own with its count.
void CallTree::add_halves(Layer& layer, const Rect& clip) const {
    if (disks_ == 1) return;
    const MoveCount half = moves_needed(disks_ - 1);
    const Offset root = centre_of(half + 1);
    const int reach =
        std::min(rounded((static_cast<double>(half) + 0.7) * pitch_) + metrics_.space(Space::small),
                 panel_.width / 2 - metrics_.space(Space::small));
    const int gap = std::max(1, rounded(pitch_ * 0.3));
    const Pen pen{ui_.font(metrics_, TextRole::caption), ui_.theme.muted, Align::left};
    for (const int side : {-1, 1}) {
        const Rect ground{side < 0 ? root.x - reach : root.x + gap,
                          root.y + rounded(row_height_ / 2), reach - gap,
                          rounded(row_height_ * (disks_ - 1))};
        layer.add(Box{ground.size(), ui_.theme.panel, ui_.corner(metrics_.space(Space::gap))},
                  pixel(ground.x, ground.y), 0.55, clip);
        if (disks_ < 3 || ground.right() > clip.right()) continue;
        Pen placed = pen;
        if (side > 0) placed.align = Align::right;
        Rect caption =
            ground.inset(metrics_.space(Space::gap), 0).take_top(metrics_.row(TextRole::caption));
        ui_.label(layer, metrics_, ui_.language.moves(half), placed,
                  side < 0 ? caption.take_left(caption.width * 3 / 10)
                           : caption.take_right(caption.width * 3 / 10));
    }
}

void CallTree::add_branches(Layer& layer, const Rect& clip) const {
    add_halves(layer, clip);
    const Colour colour = mix(ui_.theme.panel, ui_.theme.muted, 0.42);
    for (MoveCount move = 2; move <= moves_needed(disks_); move += 2) {
        const double across = pitch_ * static_cast<double>(first_move_of(disk_of_move(move))) / 2;
        const Offset at = centre_of(move);
        layer.add(Stroke{{{{-across, row_height_}, {0, 0}, {across, row_height_}}},
                         std::clamp(across / 4, 0.6, std::max(1.0, 2 * metrics_.scale)),
                         colour},
                  pixel(at.x, at.y), 1, clip);
    }
}

void CallTree::add_nodes(Layer& layer, const Playback& playback, const Rect& clip) const {
    MoveCount number = 0;
    for (const Move& move : playback.moves()) {
        const Rect box = box_around(centre_of(++number), node_size(move.disk));
        CallState state = call_state(number, playback.made());
        if (playback.new_calls() > 0) {
            state = call_state(number, playback.made() + 1);
            if (state != CallState::finished && move.disk < disk_of_move(current_call(playback)))
                state = CallState::not_called;
            if (number == current_call(playback)) state = CallState::on_stack;
        }
        add_node(layer, box, state, box.width >= metrics_.least_type ? node_label(move) : "", clip);
    }
}

/// From the root down to the current call, and on to its move.
void CallTree::add_path(Layer& layer, const Playback& playback) const {
    const MoveCount current = current_call(playback);
    if (current == 0) return;
    for (MoveCount call = first_move_of(Disk{disks_}); call != current;) {
        const MoveCount step = first_move_of(disk_of_move(call)) / 2;
        const Offset from = centre_of(call);
        const double across = pitch_ * static_cast<double>(step) * (current < call ? -1 : 1);
        call = current < call ? call - step : call + step;
        layer.add(Stroke{{{{0, 0}, {across, row_height_}}},
                         std::max(1.5, 3.5 * metrics_.scale),
                         ui_.theme.accent},
                  pixel(from.x, from.y));
    }
    if (playback.new_calls() > 0) return;
    const Offset node = centre_of(current);
    const int line = metrics_.space(Space::line);
    layer.fill(Rect::between(node.x - line / 2, node.y, node.x - line / 2 + line, axis_.y),
               ui_.theme.alarm);
}

void CallTree::add_axis(Layer& layer, const Playback& playback) const {
    const Font font = ui_.font(metrics_, TextRole::caption);
    const auto label_box = [&](MoveCount move, const std::string& text) {
        Rect box = box_around({centre_of(move).x, axis_.centre_y()},
                              {ui_.measure.width(text, font), axis_.height});
        box.x = std::max(axis_.x, std::min(box.x, axis_.right() - box.width));
        return box;
    };
    Rect taken;
    if (const auto move = playback.last_move(); move && playback.new_calls() == 0) {
        const Size size = node_size(move->disk);
        const Rect ring =
            box_around(centre_of(playback.made()), size).inset(-metrics_.space(Space::tiny));
        layer.outline(ring, ui_.theme.alarm, ring.height, metrics_.space(Space::line));
        // A node that is too small for its label gets it here.
        std::string text = ui_.language.number(playback.made());
        if (size.width <= size.height)
            text += ": " + call_name({move->disk.number, move->from, move->to});
        taken = ui_.write(layer, text, Pen{font, ui_.theme.alarm}.silent(),
                          label_box(playback.made(), text))
                    .inset(-font.size * 3 / 4, 0);
    }
    MoveCount stride = 1;
    while (static_cast<double>(stride) * pitch_ < font.size * (disks_ <= 6 ? 1.8 : 2.8))
        stride *= 2;
    for (MoveCount move = stride; move <= playback.total(); move += stride) {
        const std::string text = ui_.language.number(move);
        const Rect box = label_box(move, text);
        if (!box.touches(taken)) ui_.label(layer, metrics_, text, {font, ui_.theme.muted}, box);
    }
}

void CallTree::draw(Frame& frame, const Playback& playback, double grown) {
    Rect clip = panel_;
    const int first_half = nodes_.centre_x() - rounded(pitch_ * 0.3) - panel_.x;
    clip.width = rounded(std::lerp(first_half, panel_.width, grown));
    card_.draw(frame);
    branches_.draw(frame, grown, [&](Layer& layer) { add_branches(layer, clip); });
    add_path(frame.new_layer(), playback);
    add_nodes(frame.new_layer(), playback, clip);
    add_axis(frame.new_layer(), playback);
}

MoveCount CallTree::move_at(Offset point) const {
    const auto total = static_cast<double>(moves_needed(disks_));
    const double along =
        std::clamp((point.x - nodes_.centre_x()) / pitch_ + (total + 1) / 2, 1.0, total);
    if (point.y >= nodes_.bottom()) return static_cast<MoveCount>(rounded(along));
    const Disk disk{std::clamp(rounded_up((nodes_.bottom() - point.y) / row_height_), 1, disks_)};
    const MoveCount first = first_move_of(disk);
    return static_cast<MoveCount>(along) / (2 * first) * 2 * first + first;
}

}  // namespace hanoi
