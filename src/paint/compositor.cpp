#include "paint/compositor.h"

#include <new>

namespace hanoi {
namespace {

PixmanImage checked(pixman_image_t* image) {
    if (image == nullptr) throw std::bad_alloc{};
    return PixmanImage{image};
}

PixmanImage solid(Colour colour, double opacity) {
    const auto wide = [&](double channel) {
        return static_cast<std::uint16_t>(channel * 257 * opacity);
    };
    const pixman_color_t premultiplied{wide(colour.red), wide(colour.green), wide(colour.blue),
                                       wide(255)};
    return checked(pixman_image_create_solid_fill(&premultiplied));
}

PixmanImage image_over(pixman_format_code_t format, const PixelView& view) {
    return checked(pixman_image_create_bits(format, view.size.width, view.size.height, view.pixels,
                                            view.stride * 4));
}

}  // namespace

Sprite::Sprite(Surface drawn, const Rect& area, std::optional<Colour> colour)
    : surface(std::move(drawn)),
      image(image_over(colour ? PIXMAN_a8 : PIXMAN_a8r8g8b8, pixels_of(surface.get()))),
      extent(area),
      ink(colour) {
    pixman_image_set_filter(image.get(), PIXMAN_FILTER_BILINEAR, nullptr, 0);
}

std::vector<std::uint32_t> converted(const PixelView& picture, const Rect& area,
                                     pixman_format_code_t format) {
    const int stride = PIXMAN_FORMAT_BPP(format) == 16 ? (area.width + 1) / 2 : area.width;
    std::vector<std::uint32_t> words(static_cast<std::size_t>(stride) *
                                     static_cast<std::size_t>(area.height));
    pixman_image_composite32(PIXMAN_OP_SRC, image_over(PIXMAN_x8r8g8b8, picture).get(), nullptr,
                             image_over(format, {words.data(), area.size(), stride}).get(), area.x,
                             area.y, 0, 0, 0, 0, area.width, area.height);
    return words;
}

Compositor::Compositor(const PixelView& target) : target_(image_over(PIXMAN_x8r8g8b8, target)) {}

void Compositor::over(pixman_image_t* source, pixman_image_t* mask, Offset corner,
                      const Rect& area) {
    pixman_image_composite32(PIXMAN_OP_OVER, source, mask, target_.get(), area.x - corner.x,
                             area.y - corner.y, area.x - corner.x, area.y - corner.y, area.x,
                             area.y, area.width, area.height);
}

void Compositor::blend(const Sprite& sprite, Point origin, double opacity, const Rect& area) {
    const Offset whole{rounded_down(origin.x), rounded_down(origin.y)};
    // With no fraction this is the identity, for which pixman skips the filter.
    pixman_transform_t shift;
    pixman_transform_init_translate(&shift, pixman_double_to_fixed(whole.x - origin.x),
                                    pixman_double_to_fixed(whole.y - origin.y));
    pixman_image_set_transform(sprite.image.get(), &shift);
    const Offset corner{whole.x + sprite.extent.x, whole.y + sprite.extent.y};
    if (sprite.ink)
        return over(solid(*sprite.ink, opacity).get(), sprite.image.get(), corner, area);
    over(sprite.image.get(), opacity < 1 ? solid(black, opacity).get() : nullptr, corner, area);
}

void Compositor::fill(Colour colour, double opacity, const Rect& area) {
    over(solid(colour, opacity).get(), nullptr, {}, area);
}

}  // namespace hanoi
