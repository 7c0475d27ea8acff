#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "frame/frame.h"
#include "paint/backdrop_painter.h"
#include "paint/sprite_cache.h"

namespace hanoi {

bool fits_patches(std::span<const Rect> areas, std::size_t room = most_patch_pixels);

/// Turns one screen's frames into pixels, touching only those that changed.
class Painter {
public:
    explicit Painter(Typesetter& typesetter) : sprites_(typesetter) {}

    /// Updates `target`, which holds the frame painted last, to this frame, and returns the areas
    /// that it painted. Once turned, the frame has the target's size.
    std::vector<Rect> paint(Frame frame, const PixelView& target);

    /// The same into patches, one after another from the start of `room`. None, and nothing has
    /// happened, if the frame is turned or its changes do not fit.
    std::optional<std::vector<Patch>> paint_aside(Frame frame, std::span<std::uint32_t> room);

    /// Makes the next paint() a whole one, for when the target's pixels were lost.
    void forget() { painted_ = {}; }

    /// Of the frame painted last.
    std::vector<Meaning> meanings() const { return meanings_of(painted_); }

    std::size_t cached_bytes() const { return sprites_.bytes(); }

private:
    std::vector<Rect> paint_upright(Frame frame, const PixelView& target);
    void paint_area(const Frame& frame, const Rect& area, const PixelView& target, Offset corner);

    void paint_layers(std::span<const SharedLayer> layers, Offset drift, const Rect& area,
                      const PixelView& target, Offset corner);
    void check_tiles(const Frame& frame);
    void copy_tiles(const Frame& frame, const Rect& area, const PixelView& target, Offset corner);
    void paint_item(Compositor& compositor, const Item& item, Offset shift, const Rect& part);

    SpriteCache sprites_;
    BackdropPainter backdrop_;

    static constexpr int tile_side = 64;
    std::vector<SharedLayer> tiled_layers_;
    bool tiles_last_ = false;  ///< those layers were the same in the frame before, so tiles may pay
    std::map<std::pair<int, int>, Image> tiles_;  ///< by their top and left

    Image upright_;  ///< where a turned picture is painted first
    Frame painted_;
};

}  // namespace hanoi
