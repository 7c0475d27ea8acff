#pragma once

#include <tuple>

#include "frame/frame.h"

namespace hanoi {

/// Keeps a value for as long as the keys that it was made from stay the same.
template <typename Value, typename... Keys>
class Cached {
public:
    template <typename Make>
    Value& get(const std::tuple<Keys...>& keys, Make make) {
        if (!kept_ || kept_->first != keys) kept_.emplace(keys, make());
        return kept_->second;
    }

    /// For a change that no key shows.
    void forget() { kept_.reset(); }

    // What get() returned last.
    explicit operator bool() const { return kept_.has_value(); }
    const Value* operator->() const { return &kept_->second; }

private:
    std::optional<std::pair<std::tuple<Keys...>, Value>> kept_;
};

/// The one way to keep a part of a picture. Frames then share its layers, and finding the damage
/// skips a shared layer without looking into it.
template <typename... Keys>
class CachedLayers {
public:
    /// Adds the part to the frame, built anew if a key has changed. `build` fills a Layer, or a
    /// Frame if it needs several. A Frame that keeps moving is built anew every time.
    template <typename Build>
    void draw(Frame& frame, const std::tuple<Keys...>& keys, Build build) {
        frame.add_layers(part_
                             .get(keys,
                                  [&] {
                                      Frame part;
                                      if constexpr (std::is_invocable_v<Build, Frame&>) {
                                          build(part);
                                      } else {
                                          build(part.new_layer());
                                      }
                                      return part;
                                  })
                             .layers);
        if (part_->hints.lasts > Duration{}) return;
        frame.keeps_moving();
        forget();
    }

    void forget() { part_.forget(); }

    // For a part with no keys, which its owner's constructor fills.
    Layer& fill() {
        return part_.get({}, [] { return Frame{}; }).new_layer();
    }
    void draw(Frame& frame) const { frame.add_layers(part_->layers); }

private:
    Cached<Frame, Keys...> part_;
};

/// Puts one scene's frames inside another's. What is unchanged stays shared from frame to frame.
class LayerMover {
public:
    void move(Frame& frame, Offset by, std::optional<Rect> clip = std::nullopt) {
        if (by == Offset{} && !clip) return moved_.clear();
        const std::vector<SharedLayer> layers = std::exchange(frame.layers, {});
        moved_.resize(layers.size());
        for (std::size_t i = 0; i < layers.size(); ++i) {
            moved_[i].draw(frame, {layers[i], by, clip.value_or(Rect{})}, [&](Layer& copy) {
                for (Meaning meaning : layers[i]->meanings()) {
                    meaning.place = meaning.place.moved(by);
                    copy.say(std::move(meaning));
                }
                for (const Item& item : layers[i]->items()) {
                    const Rect bounds = item.bounds.moved(by);
                    copy.add(item.look, {item.at.x + by.x, item.at.y + by.y}, item.opacity,
                             clip ? bounds.intersection(*clip) : bounds);
                }
            });
        }
    }

private:
    std::vector<CachedLayers<SharedLayer, Offset, Rect>> moved_;
};

}  // namespace hanoi
