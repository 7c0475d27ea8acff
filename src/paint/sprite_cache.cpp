#include "paint/sprite_cache.h"

#include <future>
#include <thread>
#include <utility>

#include "base/overloaded.h"

namespace hanoi {
namespace {

Sprite rasterise(const Look& look, Typesetter& typesetter) {
    const Rect area = extent(look);
    if (const auto* const picture = std::get_if<Picture>(&look);
        picture != nullptr && picture->size == picture->bitmap->size)
        return {surface_over(*picture->bitmap), area};
    if (const auto* const glow = std::get_if<Glow>(&look))
        return {mask_of(*glow), area, glow->colour};
    Surface surface = make_surface(CAIRO_FORMAT_ARGB32, area.size());
    const Context context{cairo_create(surface.get())};
    cairo_translate(context.get(), -area.x, -area.y);
    std::visit(
        Overloaded{[](const Cord& /*painted with no sprite*/) {}, [](const Glow& /*made above*/) {},
                   [&](const auto& shape) { draw(context.get(), shape, typesetter); }},
        look);
    return {std::move(surface), area};
}

/// Room for what comes back soon, such as the disks in their flying form: a byte per screen pixel.
std::size_t spare_bytes(Size screen) {
    return std::max(std::size_t{1} << 19, static_cast<std::size_t>(Rect::of(screen).area()));
}

}  // namespace

const Sprite& SpriteCache::get(const Look& look) {
    auto entry = entries_.find(look);
    if (entry == entries_.end()) {
        entry = entries_.emplace(look, Entry{rasterise(look, typesetter_)}).first;
        bytes_ += bytes_of(entry->second.sprite.surface.get());
    }
    entry->second.last_used = ++clock_;
    return entry->second.sprite;
}

template <typename... Kinds>
void SpriteCache::draw_all(const Frame& frame) {
    for (const SharedLayer& layer : frame.layers) {
        for (const Item& item : layer->items()) {
            if ((std::holds_alternative<Kinds>(item.look) || ...)) get(item.look);
        }
    }
}

void SpriteCache::begin_with(const Frame& first) {
    if (std::exchange(has_begun_, true)) return;
    // A browser gives us one core, and no threads.
    if (std::thread::hardware_concurrency() < 2) return;
    // Artwork is half of the work, and needs no fonts.
    auto artwork = std::async([&] {
        SpriteCache own{typesetter_};
        own.draw_all<Artwork>(first);
        return own;
    });
    draw_all<Text, Glow, Cylinder>(first);
    SpriteCache drawn = artwork.get();
    entries_.merge(drawn.entries_);
    bytes_ += drawn.bytes_;
    clock_ += drawn.clock_;
}

void SpriteCache::trim(const Frame& shown) {
    // A slide whose picture is loading adds no sprite, and needs the room of the slide before.
    const bool is_plainer =
        shown.layers.size() * 3 <= std::exchange(layer_count_, shown.layers.size()) * 2;
    if (bytes_ <= trim_above_ && !is_plainer) return;
    const std::uint64_t now = ++clock_;
    for (const SharedLayer& layer : shown.layers) {
        for (const Item& item : layer->items()) {
            const auto entry = entries_.find(item.look);
            if (entry != entries_.end()) entry->second.last_used = now;
        }
    }

    std::vector<decltype(entries_)::iterator> idle;
    for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
        if (entry->second.last_used != now) idle.push_back(entry);
    }
    std::ranges::sort(idle, std::greater{}, [](auto entry) { return entry->second.last_used; });
    const std::size_t spare = spare_bytes(shown.size);
    std::size_t idle_bytes = 0;
    for (const auto entry : idle) {
        const std::size_t size = bytes_of(entry->second.sprite.surface.get());
        if ((idle_bytes += size) > spare) {
            bytes_ -= size;
            entries_.erase(entry);
        }
    }
    trim_above_ = bytes_ + spare / 2;
}

}  // namespace hanoi
