// For each damaged rectangle the painter fills in the backdrop, and blends the sprite of every item
// that touches it. A sprite is drawn once and clipped to its look's extent, so painting a part
// gives the same pixels as painting the whole. Where things move or fade before still scenery, that
// and the backdrop come from tiles, which are painted when they are first needed.

#include "paint/painter.h"

#include <utility>

#include "frame/frame.h"

namespace hanoi {

bool fits_patches(std::span<const Rect> areas, std::size_t room) {
    std::int64_t pixels = 0;
    for (const Rect& area : areas) pixels += area.area();
    return pixels <= most_patch_pixels && std::cmp_less_equal(pixels, room);
}

std::vector<Rect> Painter::paint(Frame frame, const PixelView& target) {
    const Turn turn = frame.turn;
    const Size size = frame.size;
    if (turn != painted_.turn) forget();
    if (const Size needed = turn == Turn::none ? Size{} : size; upright_.size() != needed)
        upright_ = Image{needed};
    if (turn == Turn::none) return paint_upright(std::move(frame), target);

    std::vector<Rect> areas = paint_upright(std::move(frame), upright_.view());
    for (Rect& area : areas) {
        area = turned(area, size, turn);
        copy_turned(upright_.view(), turn, target, area);
    }
    return areas;
}

std::vector<Rect> Painter::paint_upright(Frame frame, const PixelView& target) {
    std::vector<Rect> areas = damage(painted_, frame);
    sprites_.begin_with(frame);
    check_tiles(frame);
    for (const Rect& area : areas) paint_area(frame, area, target, {});
    sprites_.trim(frame);
    painted_ = std::move(frame);
    return areas;
}

std::optional<std::vector<Patch>> Painter::paint_aside(Frame frame, std::span<std::uint32_t> room) {
    const std::vector<Rect> areas = damage(painted_, frame);
    if (frame.turn != Turn::none || !fits_patches(areas, room.size())) return std::nullopt;

    check_tiles(frame);
    std::vector<Patch> patches;
    patches.reserve(areas.size());
    for (const Rect& area : areas) {
        patches.push_back({area, {room.data(), area.size(), area.width}});
        paint_area(frame, area, patches.back().pixels, {area.x, area.y});
        room = room.subspan(static_cast<std::size_t>(area.area()));
    }
    sprites_.trim(frame);
    painted_ = std::move(frame);
    return patches;
}

/// Forgets the tiles if what they show has changed.
void Painter::check_tiles(const Frame& frame) {
    const auto still = std::span{frame.layers}.first(frame.still_layers);
    const auto are_alike = [](const SharedLayer& one, const SharedLayer& other) {
        return one == other || (one->items().empty() && other->items().empty());
    };
    tiles_last_ = frame.size == painted_.size && frame.drift == painted_.drift &&
                  frame.backdrop == painted_.backdrop &&
                  std::ranges::equal(still, tiled_layers_, are_alike);
    if (tiles_last_) return;
    tiled_layers_.assign(still.begin(), still.end());
    tiles_.clear();
}

void Painter::copy_tiles(const Frame& frame, const Rect& area, const PixelView& target,
                         Offset corner) {
    for (int top = area.y - area.y % tile_side; top < area.bottom(); top += tile_side) {
        for (int left = area.x - area.x % tile_side; left < area.right(); left += tile_side) {
            const Rect place =
                Rect{left, top, tile_side, tile_side}.intersection(Rect::of(frame.size));
            const auto [tile, is_new] = tiles_.try_emplace({top, left}, place.size());
            const PixelView pixels = tile->second.view();
            if (is_new) {
                backdrop_.paint(frame.backdrop, frame.size, place, pixels, {left, top});
                paint_layers(tiled_layers_, frame.drift, place, pixels, {left, top});
            }
            const Rect part = place.intersection(area);
            for (int y = part.y; y < part.bottom(); ++y)
                std::copy_n(pixels.row(y - top) + (part.x - left), part.width,
                            target.row(y - corner.y) + (part.x - corner.x));
        }
    }
}

/// `target` begins at `corner` of the screen.
void Painter::paint_area(const Frame& frame, const Rect& area, const PixelView& target,
                         Offset corner) {
    const bool is_tiled = !tiled_layers_.empty() && tiles_last_;
    is_tiled ? copy_tiles(frame, area, target, corner)
             : backdrop_.paint(frame.backdrop, frame.size, area, target, corner);
    paint_layers(std::span{frame.layers}.subspan(is_tiled ? frame.still_layers : 0), frame.drift,
                 area, target, corner);
}

void Painter::paint_layers(std::span<const SharedLayer> layers, Offset drift, const Rect& area,
                           const PixelView& target, Offset corner) {
    Compositor compositor{target};
    const Rect undrifted = area.moved({-drift.x, -drift.y});
    const Offset shift{drift.x - corner.x, drift.y - corner.y};
    for (const SharedLayer& layer : layers) {
        if (!layer->bounds().touches(undrifted)) continue;
        for (const Item& item : layer->items()) {
            const Rect part = item.bounds.intersection(undrifted).moved(shift);
            if (part.empty()) continue;
            const auto* const cord = std::get_if<Cord>(&item.look);
            cord != nullptr
                ? paint_cord(*cord, item.at + pixel(shift.x, shift.y), item.opacity, part, target)
                : paint_item(compositor, item, shift, part);
        }
    }
}

void Painter::paint_item(Compositor& compositor, const Item& item, Offset shift, const Rect& part) {
    const Point at{item.at.x + shift.x, item.at.y + shift.y};

    const auto* const box = std::get_if<Box>(&item.look);
    if (box == nullptr || box->outline != 0 ||
        (box->corner > 0 && box->size.height <= 4 * box->corner)) {
        return compositor.blend(sprites_.get(item.look), at, item.opacity, part);
    }
    // A filled box may be as large as the screen, and only its round ends need a sprite.
    Rect middle{rounded(at.x), rounded(at.y), box->size.width, box->size.height};
    const Rect top = middle.take_top(box->corner);
    const Rect bottom = middle.take_bottom(box->corner);
    for (const auto& [end, y] :
         {std::pair{top, top.y}, std::pair{bottom, bottom.y - box->corner}}) {
        if (!end.touches(part)) continue;
        const Box ends{{end.width, 2 * box->corner}, box->colour, box->corner};
        compositor.blend(sprites_.get(ends), pixel(end.x, y), item.opacity, end.intersection(part));
    }
    if (middle.touches(part)) compositor.fill(box->colour, item.opacity, middle.intersection(part));
}

}  // namespace hanoi
