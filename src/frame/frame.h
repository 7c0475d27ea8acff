#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "calendar/instant.h"
#include "frame/geometry.h"
#include "frame/look.h"
#include "frame/meaning.h"

namespace hanoi {

/// A look in a place.
struct Item {
    Rect bounds;  ///< nothing outside it is painted
    Point at;
    double opacity = 1;
    Look look;

    bool operator==(const Item&) const = default;
};

/// Positions are rounded to this part of a pixel, so that what has not visibly moved is unchanged.
inline constexpr double finest_step = 1.0 / 8;

/// Items that change together, from back to front.
class Layer {
public:
    void add(Look look, Point at, double opacity = 1, std::optional<Rect> clip = std::nullopt);

    void add_cord(Point from, Point to, double width, Colour colour, double opacity = 1);

    void fill(const Rect& rect, Colour colour, int corner = 0, double opacity = 1) {
        add(Box{rect.size(), colour, corner}, pixel(rect.x, rect.y), opacity);
    }

    /// A `width` of 0 fills the box.
    void outline(const Rect& rect, Colour colour, int corner, int width, double opacity = 1) {
        add(Box{rect.size(), colour, corner, width}, pixel(rect.x, rect.y), opacity);
    }

    /// What has no words or no place on the screen is not said.
    void say(Meaning meaning) {
        if (meaning.role != Role::none && !meaning.words.empty() && !meaning.place.empty())
            meanings_.push_back(std::move(meaning));
    }

    const std::vector<Meaning>& meanings() const { return meanings_; }
    const std::vector<Item>& items() const { return items_; }
    const Rect& bounds() const { return bounds_; }

private:
    std::vector<Item> items_;
    std::vector<Meaning> meanings_;
    Rect bounds_;
};

/// A pool of light in the middle that fades towards the edges.
struct Backdrop {
    Colour centre;
    Colour edge;

    bool operator==(const Backdrop&) const = default;
};

/// Frames share the layers that did not change, which makes comparing them cheap.
using SharedLayer = std::shared_ptr<const Layer>;

/// What a frame asks of the loop that shows it.
struct FrameHints {
    /// How long the picture stays true. Zero asks for the next frame as soon as one is due.
    Duration lasts = std::chrono::hours{1};

    /// The instant of the clap of thunder that belongs to the picture.
    std::optional<Instant> thunder;
    /// The next frames may change the whole screen. They are begun early and shown on the beat,
    /// which takes two wake-ups where other frames take one.
    bool heavy = false;
    /// Where text is being typed. Only then does an input method get the keys.
    std::optional<Rect> text_field;

    void changes_in(Duration time) { lasts = std::min(lasts, time); }
};

/// One picture, as data.
struct Frame {
    Size size;
    Backdrop backdrop;
    Offset drift;            ///< moves every layer
    Turn turn = Turn::none;  ///< comes last of all, so `size` is that of the upright picture
    std::vector<SharedLayer> layers;
    std::size_t still_layers = 0;  ///< the first ones, which seldom change
    FrameHints hints;

    /// To be filled before the frame is shown.
    Layer& new_layer() {
        auto layer = std::make_shared<Layer>();
        layers.push_back(layer);
        return *layer;
    }
    void add_layers(const std::vector<SharedLayer>& more) {
        layers.insert(layers.end(), more.begin(), more.end());
    }

    /// Covers all that is there so far, right to the edges whatever the drift.
    void add_veil(Colour colour, double opacity) {
        new_layer().fill(Rect::of(size).moved({-drift.x, -drift.y}), colour, 0, opacity);
    }

    void changes_in(Duration time) { hints.changes_in(time); }
    void keeps_moving() { hints.lasts = Duration{}; }
};

/// Rectangles on the screen that cover every pixel in which two frames may differ.
std::vector<Rect> damage(const Frame& before, const Frame& after);

/// All that a frame says, with places on the screen, in reading order. That is the order of
/// writing, except that what lies in a heading's place follows the heading, from the top down, and
/// that the scenery, which is written before any heading, comes last.
std::vector<Meaning> meanings_of(const Frame& frame);

/// From 0 to 1, starting and ending at rest.
constexpr double eased(double progress) {
    progress = std::clamp(progress, 0.0, 1.0);
    return progress * progress * (3 - 2 * progress);
}

/// 0 until `time` reaches zero, then eased up to 1 over `length`.
constexpr double fade_in(Duration time, Duration length) {
    return eased(fraction(time, length));
}

}  // namespace hanoi
