#include "paint/typeface.h"

#include <SDL_ttf.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace hanoi {
namespace {

using SdlSurface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

/// SDL2_ttf refuses text of no width.
Size size_of(const SdlSurface& surface) {
    return surface ? Size{surface->w, surface->h} : Size{};
}

Surface render_mask(TTF_Font* file, const std::string& text) {
    // In a "shaded" surface each pixel's palette index is its coverage.
    const SdlSurface shaded{
        TTF_RenderUTF8_Shaded(file, text.c_str(), {255, 255, 255, 255}, {0, 0, 0, 255}),
        SDL_FreeSurface};
    const Size pixels = size_of(shaded);
    Surface mask = make_surface(CAIRO_FORMAT_A8, pixels);
    const std::ptrdiff_t stride = cairo_image_surface_get_stride(mask.get());
    for (std::ptrdiff_t y = 0; y < pixels.height; ++y) {
        std::copy_n(static_cast<const unsigned char*>(shaded->pixels) + y * shaded->pitch,
                    pixels.width, cairo_image_surface_get_data(mask.get()) + y * stride);
    }
    cairo_surface_mark_dirty(mask.get());
    return mask;
}

Surface render_in_colour(TTF_Font* file, const std::string& text, double scale) {
    const SdlSurface blended{TTF_RenderUTF8_Blended(file, text.c_str(), {128, 128, 128, 255}),
                             SDL_FreeSurface};
    const Size pixels = size_of(blended);
    Surface scaled = make_surface(
        CAIRO_FORMAT_ARGB32, {rounded_up(pixels.width * scale), rounded_up(pixels.height * scale)});
    if (!blended) return scaled;
    const Surface large = make_surface(CAIRO_FORMAT_ARGB32, pixels);
    const PixelView view = pixels_of(large.get());
    SDL_PremultiplyAlpha(pixels.width, pixels.height, SDL_PIXELFORMAT_ARGB8888, blended->pixels,
                         blended->pitch, SDL_PIXELFORMAT_ARGB8888, view.pixels, view.stride * 4);
    cairo_surface_mark_dirty(large.get());
    const Context context{cairo_create(scaled.get())};
    cairo_scale(context.get(), scale, scale);
    cairo_set_source_surface(context.get(), large.get(), 0, 0);
    cairo_paint(context.get());
    return scaled;
}

/// SDL2_ttf counts its users.
struct TtfSession {
    TtfSession() {
        if (TTF_Init() != 0) throw std::runtime_error(std::string{"SDL2_ttf: "} + TTF_GetError());
    }
    ~TtfSession() { TTF_Quit(); }
    TtfSession(const TtfSession&) = delete;
    TtfSession& operator=(const TtfSession&) = delete;
};

class TtfTypeface : public Typeface {
public:
    TtfTypeface(const FontFile& file, std::shared_ptr<const void> bytes, std::size_t size)
        : bytes_(std::move(bytes)),
          has_colour_(file.has_colour),
          font_(TTF_OpenFontIndexRW(SDL_RWFromConstMem(bytes_.get(), static_cast<int>(size)),
                                    SDL_TRUE, size_, file.index),
                TTF_CloseFont) {
        // Without sub-pixel positions the gaps between small letters are visibly uneven.
        if (font_ && !has_colour_) TTF_SetFontHinting(font_.get(), TTF_HINTING_LIGHT_SUBPIXEL);
    }

    bool is_open() const { return font_ != nullptr; }
    bool has(char32_t letter) const override {
        return TTF_GlyphIsProvided32(font_.get(), letter) != 0;
    }
    bool has_colour() const override { return has_colour_; }

    Extent measure(const Run& run) override {
        const double scale = select(run);
        int width = 0;
        TTF_SizeUTF8(font_.get(), run.text.c_str(), &width, nullptr);
        return {rounded(width * scale), rounded(TTF_FontAscent(font_.get()) * scale)};
    }

    Surface render(const Run& run) override {
        const double scale = select(run);
        return has_colour_ ? render_in_colour(font_.get(), run.text, scale)
                           : render_mask(font_.get(), run.text);
    }

private:
    /// Returns the factor from the font's size to the run's. A colour font may have bitmaps of one
    /// size only, so it keeps the size that it was opened at.
    double select(const Run& run) {
        // Setting a size empties SDL2_ttf's glyph cache, even if it is the same size.
        if (!has_colour_ && std::exchange(size_, run.size) != run.size)
            TTF_SetFontSize(font_.get(), run.size);
        // SDL2_ttf joins and orders the letters of a script only if it is told which.
        TTF_SetFontScriptName(font_.get(), run.script.empty() ? "Latn" : run.script.c_str());
        TTF_SetFontDirection(font_.get(), run.leftwards ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
        constexpr double line_height = 1.17;
        return has_colour_ ? run.size * line_height / std::max(1, TTF_FontHeight(font_.get())) : 1;
    }

    TtfSession session_;
    std::shared_ptr<const void> bytes_;
    bool has_colour_;
    int size_ = 128;
    std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)> font_;
};

}  // namespace

std::unique_ptr<Typeface> open_typeface(const FontFile& file, std::shared_ptr<const void> bytes,
                                        std::size_t size) {
    auto typeface = std::make_unique<TtfTypeface>(file, std::move(bytes), size);
    return typeface->is_open() ? std::move(typeface) : nullptr;
}

}  // namespace hanoi
