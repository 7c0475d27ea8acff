// Where vips is missing, SDL2_image decodes a picture whose header has passed the limits. Cairo
// then turns and shrinks it band by band, since a whole copy in Cairo's format would more than
// double the peak of memory.

#include <SDL.h>

#include "pictures/readers.h"

#ifdef HANOI_IMAGES
#include <SDL_image.h>
#endif

#include <array>
#include <span>

#include "base/errors.h"

namespace hanoi {
namespace {

constexpr std::int64_t most_picture_pixels = 150'000'000;
/// Cairo's limit.
constexpr int longest_picture_side = 32'767;
constexpr int rows_in_a_band = 200;

using Decoded = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

#ifdef HANOI_IMAGES
Decoded decode(std::string_view bytes, const PictureHeader& header, Size box) {
    // SDL2_image sets its decoders up at their first use, with no lock.
    [[maybe_unused]] static const int decoders =
        IMG_Init(IMG_INIT_JPG | IMG_INIT_PNG | IMG_INIT_WEBP);
    const auto close = [](SDL_RWops* stream) { SDL_RWclose(stream); };
    const std::unique_ptr<SDL_RWops, decltype(close)> stream{
        SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()))};
    return {header.kind == PictureHeader::Kind::svg
                ? IMG_LoadSizedSVG_RW(stream.get(), box.width, box.height)
                : IMG_Load_RW(stream.get(), 0),
            SDL_FreeSurface};
}
#else
Decoded decode(std::string_view, const PictureHeader&, Size) {
    throw BadInput("this hanoi was built without SDL2_image");
}
#endif

/// SDL2_image hands over the four inverted inks of a printer's JPEG as if they were colours.
void turn_inks_into_colours(SDL_Surface& picture) {
    for (auto& pixel :
         std::span{static_cast<std::uint32_t*>(picture.pixels),
                   static_cast<std::size_t>(picture.w) * static_cast<std::size_t>(picture.h)}) {
        const auto ink = [pixel](unsigned shift) {
            return (pixel >> shift & 0xffU) * (pixel >> 24U) / 255;
        };
        pixel = 0xff000000 | ink(0) << 16U | ink(8) << 8U | ink(16);
    }
}

/// From the unit square of the stored picture to that of the upright one.
cairo_matrix_t upright_matrix(int orientation) {
    constexpr std::array<cairo_matrix_t, 8> matrices{{{1, 0, 0, 1, 0, 0},
                                                      {-1, 0, 0, 1, 1, 0},
                                                      {-1, 0, 0, -1, 1, 1},
                                                      {1, 0, 0, -1, 0, 1},
                                                      {0, 1, 1, 0, 0, 0},
                                                      {0, 1, -1, 0, 1, 0},
                                                      {0, -1, -1, 0, 1, 1},
                                                      {0, -1, 1, 0, 0, 1}}};
    return matrices.at(static_cast<std::size_t>(orientation - 1));
}

[[noreturn]] void refuse_as_unreadable() {
    throw BadInput(std::string{"the picture cannot be read: "} + SDL_GetError());
}

/// Those rows in Cairo's format.
Decoded premultiplied_rows(SDL_Surface& picture, int first, int end) {
    constexpr auto format = SDL_PIXELFORMAT_ARGB8888;
    const SDL_Rect area{0, first, picture.w, end - first};
    Decoded rows{SDL_CreateRGBSurfaceWithFormat(0, area.w, area.h, 32, format), SDL_FreeSurface};
    SDL_SetSurfaceBlendMode(&picture, SDL_BLENDMODE_NONE);
    if (!rows || SDL_BlitSurface(&picture, &area, rows.get(), nullptr) != 0) refuse_as_unreadable();
    SDL_PremultiplyAlpha(area.w, area.h, format, rows->pixels, rows->pitch, format, rows->pixels,
                         rows->pitch);
    return rows;
}

Bitmap fit(SDL_Surface& stored, int orientation, Size box) {
    const auto upright = [&](Size size) {
        return orientation > 4 ? Size{size.height, size.width} : size;
    };
    Bitmap bitmap{fitted_into(upright({stored.w, stored.h}), box)};
    const Size fitted = upright(bitmap.size);  // as it lies in the file
    const auto target = cairo_surface_over(bitmap.pixels.data(), bitmap.size);
    const CairoContext context{cairo_create(target.get()), cairo_destroy};
    cairo_t* const pen = context.get();
    const cairo_matrix_t matrix = upright_matrix(orientation);
    cairo_scale(pen, bitmap.size.width, bitmap.size.height);
    cairo_transform(pen, &matrix);
    cairo_scale(pen, 1.0 / stored.w, 1.0 / stored.h);

    // Bands end on whole rows of the bitmap, and read a row beyond, so that no seam shows.
    const double row_height = 1.0 * stored.h / fitted.height;
    const int band = std::max(1, rounded(rows_in_a_band / row_height));
    for (int row = 0; row < fitted.height; row += band) {
        const int first = std::max(0, rounded((row - 1) * row_height) - 2);
        const int end = std::min(stored.h, rounded((row + band + 1) * row_height) + 2);
        const Decoded rows = premultiplied_rows(stored, first, end);
        const auto source = cairo_surface_over(rows->pixels, {rows->w, rows->h});
        cairo_set_source_surface(pen, source.get(), 0, first);
        cairo_pattern_set_extend(cairo_get_source(pen), CAIRO_EXTEND_PAD);
        cairo_rectangle(pen, 0, row * row_height, stored.w, band * row_height);
        cairo_fill(pen);
    }
    cairo_surface_flush(target.get());
    return bitmap;
}

}  // namespace

Bitmap read_without_vips(std::string_view bytes, const PictureHeader& header, Size screen) {
    if (Rect::of(header.size).area() > most_picture_pixels ||
        std::max(header.size.width, header.size.height) > longest_picture_side)
        throw BadInput("larger than the limit of 150 megapixels, or 32,767 pixels a side");
    const Decoded picture = decode(bytes, header, screen);
    if (!picture || picture->w == 0 || picture->h == 0) refuse_as_unreadable();
    if (header.kind == PictureHeader::Kind::cmyk_pixels && picture->format->BytesPerPixel == 4)
        turn_inks_into_colours(*picture);
    return fit(*picture, header.orientation, screen);
}

}  // namespace hanoi
