#pragma once

#include <map>

#include "frame/artwork.h"
#include "frame/frame.h"
#include "frame/look.h"
#include "paint/compositor.h"
#include "paint/typesetter.h"

namespace hanoi {

/// Shares its pixels.
Surface surface_over(const Bitmap& bitmap);

Surface mask_of(const Glow& glow);

// Each look is drawn around the context's origin. These have no depth, and are in flats.cpp.
void draw(cairo_t* context, const Text& text, Typesetter& typesetter);
void draw(cairo_t* context, const Box& box, Typesetter& typesetter);
void draw(cairo_t* context, const Placard& placard, Typesetter& typesetter);
void draw(cairo_t* context, const Picture& picture, Typesetter& typesetter);
void draw(cairo_t* context, const Stroke& stroke, Typesetter& typesetter);

// These are shaded, with the light from the upper left, in solids.cpp.
void draw(cairo_t* context, const Cylinder& cylinder, Typesetter& typesetter);
void draw(cairo_t* context, const Rod& rod, Typesetter& typesetter);

void draw(cairo_t* context, const Artwork& artwork, Typesetter& typesetter);

class SpriteCache {
public:
    explicit SpriteCache(Typesetter& typesetter) : typesetter_(typesetter) {}

    /// Valid until the next trim().
    const Sprite& get(const Look& look);

    /// Draws most of what a frame needs, on two cores. Later calls do nothing.
    void begin_with(const Frame& first);

    /// Bounds the cache: what `shown` needs stays, and of the rest what was used most recently.
    void trim(const Frame& shown);

    std::size_t bytes() const { return bytes_; }

private:
    struct Entry {
        Sprite sprite;
        std::uint64_t last_used = 0;
    };

    template <typename... Kinds>
    void draw_all(const Frame& frame);

    Typesetter& typesetter_;
    std::map<Look, Entry> entries_;
    bool has_begun_ = false;
    std::uint64_t clock_ = 0;
    std::size_t bytes_ = 0;
    std::size_t trim_above_ = 0;
    std::size_t layer_count_ = 0;  ///< at the last trim()
};

}  // namespace hanoi
