// Compares two frames layer by layer. A layer that both share is skipped. In the others the items
// are paired in painting order, and each unequal pair damages the bounds of both. Rectangles that
// are cheaper to paint as one are joined.

#include <span>

#include "frame/frame.h"

namespace hanoi {
namespace {

/// Painting and sending one more rectangle costs about as much as this many more pixels.
constexpr std::int64_t pixels_per_rectangle = 1000;

class Region {
public:
    Region(Size size, Offset drift) : screen_(Rect::of(size)), drift_(drift) {}

    void add(const Rect& bounds) {
        Rect rect = bounds.moved(drift_).intersection(screen_);
        if (rect.empty()) return;
        for (auto other = rects_.begin(); other != rects_.end();) {
            const Rect both = rect.united(*other);
            if (both.area() <= rect.area() + other->area() + pixels_per_rectangle) {
                rect = both;
                rects_.erase(other);
                other = rects_.begin();
            } else {
                ++other;
            }
        }
        rects_.push_back(rect);
    }

    std::vector<Rect> rects() && {
        std::int64_t area = 0;
        for (const Rect& rect : rects_) area += rect.area();
        if (area > screen_.area()) return {screen_};
        return std::move(rects_);
    }

private:
    Rect screen_;
    Offset drift_;
    std::vector<Rect> rects_;
};

void add_difference(Region& region, const Item& before, const Item& after) {
    const Rect& was = before.bounds;
    const Rect& is = after.bounds;
    if (before.at != after.at || before.opacity != after.opacity || before.look != after.look) {
        region.add(was);
        region.add(is);
    } else if (was != is) {
        // Only its clip has changed, as in a gauge that fills: the part in both stays as it is.
        const Rect kept = was.intersection(is);
        Rect rest = was.united(is);
        if (!kept.empty()) {
            region.add(rest.take_top(kept.y - rest.y));
            region.add(rest.take_bottom(rest.bottom() - kept.bottom()));
            region.add(rest.take_left(kept.x - rest.x));
            rest.take_left(kept.width);
        }
        region.add(rest);
    }
}

// Pairs are taken in painting order, so a pixel that no unequal pair covers is built from the same
// items in the same order in both frames.
void add_differences(Region& region, std::span<const Item> before, std::span<const Item> after) {
    while (!before.empty() && !after.empty() && before.back() == after.back()) {
        before = before.first(before.size() - 1);
        after = after.first(after.size() - 1);
    }
    for (std::size_t i = 0; i < std::max(before.size(), after.size()); ++i) {
        if (i < before.size() && i < after.size()) {
            add_difference(region, before[i], after[i]);
        } else {
            region.add((i < before.size() ? before : after)[i].bounds);
        }
    }
}

const Layer* layer_at(const Frame& frame, std::size_t index) {
    return index < frame.layers.size() ? frame.layers[index].get() : nullptr;
}

std::span<const Item> items_of(const Layer* layer) {
    return layer == nullptr ? std::span<const Item>{} : layer->items();
}

}  // namespace

std::vector<Rect> damage(const Frame& before, const Frame& after) {
    if (before.size != after.size || before.backdrop != after.backdrop ||
        before.drift != after.drift) {
        return {Rect::of(after.size)};
    }
    Region region{after.size, after.drift};
    for (std::size_t i = 0; i < std::max(before.layers.size(), after.layers.size()); ++i) {
        const Layer* const old_layer = layer_at(before, i);
        const Layer* const new_layer = layer_at(after, i);
        if (old_layer != new_layer) {
            add_differences(region, items_of(old_layer), items_of(new_layer));
        }
    }
    return std::move(region).rects();
}

}  // namespace hanoi
