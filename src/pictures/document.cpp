// A file is copied, and drawn once for the whole screen. The result is kept as a PNG in a scratch
// file, so a slide costs no memory until it is shown, and needs nothing more from its folder.

#include <SDL.h>
#include <png.h>

#include <algorithm>
#include <cerrno>
#include <format>
#include <fstream>
#include <random>
#include <system_error>

#include "base/errors.h"
#include "base/files.h"
#include "base/strings.h"
#include "pictures/readers.h"

namespace hanoi {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_file = std::size_t{100} << 20U;
constexpr const char* no_room = "there is no room for it in the folder for temporary files";

/// A folder of its own, since an SVG may draw the files that lie beside it.
struct PrivateFolder {
    PrivateFolder() {
        if (!fs::create_directory(path)) throw BadInput(no_room);
        fs::permissions(path, fs::perms::owner_all);
    }
    ~PrivateFolder() {
        std::error_code ignored;
        fs::remove_all(path, ignored);
    }
    PrivateFolder(const PrivateFolder&) = delete;
    PrivateFolder& operator=(const PrivateFolder&) = delete;

    fs::path path = fs::temp_directory_path() / std::format("hanoi-{:x}", std::random_device{}());
};

bool is_svg(const fs::path& file) {
    return lowered(file.extension().string()) == ".svg";
}

/// vips knows an SVG by its first 1000 bytes, which a licence or Illustrator's entities may fill.
void announce_svg(std::string& beginning) {
    if (const std::size_t at = beginning.find("<!"); at < beginning.find("<svg"))
        beginning.insert(at, "<!--<svg-->");
}

void copy_picture(const fs::path& file, const fs::path& copy) {
    std::error_code unreachable;
    if (fs::is_other(file, unreachable)) throw BadInput("not a regular file");
    if (fs::file_size(file, unreachable) > largest_file && !unreachable)
        throw BadInput("larger than the limit of 100 MiB");
    std::ofstream out{copy, std::ios::binary};
    std::ifstream in{file, std::ios::binary};
    constexpr std::streamsize piece_size = 1 << 16;
    for (std::string piece; in && out; out << piece) {
        piece.resize(piece_size);
        piece.resize(static_cast<std::size_t>(in.read(piece.data(), piece_size).gcount()));
        if (out.tellp() == 0 && is_svg(file)) announce_svg(piece);
    }
    if (!out.flush()) throw BadInput(no_room);
    if (!in.eof()) throw BadInput("cannot be read: " + std::generic_category().message(errno));
    if (out.tellp() == 0) throw BadInput(incomplete_picture);
}

OpenFile png_of(Bitmap bitmap) {
    OpenFile png = scratch_file();
    cairo_surface_write_to_png_stream(
        cairo_surface_over(bitmap.pixels.data(), bitmap.size).get(),
        [](void* file, const unsigned char* bytes, unsigned count) {
            std::fwrite(bytes, 1, count, static_cast<std::FILE*>(file));
            return CAIRO_STATUS_SUCCESS;
        },
        png.get());
    if (std::fflush(png.get()) != 0 || std::ferror(png.get()) != 0) throw BadInput(no_room);
    return png;
}

/// Cairo's own reader would keep the file in memory twice beside the pixels.
Bitmap read_png(std::FILE* png) {
    std::rewind(png);
    png_image image{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, decltype(&png_image_free)> guard{&image, png_image_free};
    if (png_image_begin_read_from_stdio(&image, png) == 0) throw BadInput(image.message);
    Bitmap bitmap{{static_cast<int>(image.width), static_cast<int>(image.height)}};
    const auto [width, height] = bitmap.size;
    void* const pixels = bitmap.pixels.data();
    image.format = PNG_FORMAT_BGRA;
    if (png_image_finish_read(&image, nullptr, pixels, 0, nullptr) == 0)
        throw BadInput(image.message);
    SDL_PremultiplyAlpha(width, height, SDL_PIXELFORMAT_ARGB8888, pixels, width * 4,
                         SDL_PIXELFORMAT_ARGB8888, pixels, width * 4);
    return bitmap;
}

std::shared_ptr<const Bitmap> bitmap_of(std::FILE* png, Size box) {
    give_back_memory();
    Bitmap whole = read_png(png);
    const Size size = whole.size;
    // By now the painter has let go of the slide before.
    give_back_memory();
    const auto bitmap = std::make_shared<Bitmap>(fitted_into(size, box));
    const CairoContext context{
        cairo_create(cairo_surface_over(bitmap->pixels.data(), bitmap->size).get()), cairo_destroy};
    cairo_scale(context.get(), 1.0 * bitmap->size.width / size.width,
                1.0 * bitmap->size.height / size.height);
    cairo_set_source_surface(context.get(), cairo_surface_over(whole.pixels.data(), size).get(), 0,
                             0);
    cairo_pattern_set_extend(cairo_get_source(context.get()), CAIRO_EXTEND_PAD);
    cairo_paint(context.get());
    bitmap->find_rim();
    return bitmap;
}

PictureSource page_from(OpenFile png) {
    return [png = std::move(png)](Size box) { return bitmap_of(png.get(), box); };
}

Document read_ourselves(const fs::path& file, Size screen) {
    const std::string remedy = "install vips (libvips-tools, only on Linux)";
    const std::string bytes = read_small_file(file, largest_file);
    try {
        const PictureHeader header = read_picture_header(bytes);
        return {{page_from(png_of(read_without_vips(bytes, header, screen)))},
                header.kind == PictureHeader::Kind::svg
                    ? "its text and some shapes may be missing; save it as PNG, or " + remedy
                    : "its colours may be wrong unless it is saved in sRGB; or " + remedy};
    } catch (const BadInput& fault) {
        throw BadInput(std::format("{}; save it as PNG or JPEG, or {}", fault.what(), remedy));
    }
}

}  // namespace

Document read_document(const fs::path& file, Size screen, [[maybe_unused]] int most_pages,
                       [[maybe_unused]] const std::stop_token& stop) try {
    const PrivateFolder folder;
    const fs::path copy = folder.path / "picture";
    copy_picture(file, copy);
#ifdef HANOI_POSIX
    if (const auto read = read_with_vips(copy, screen, most_pages, stop)) {
        Document document;
        for (const OpenFile& png : read->pngs) document.pages.push_back(page_from(png));
        if (is_svg(file) && std::ranges::max(read_png(read->pngs.front().get()).pixels) == 0)
            throw BadInput("it is blank; embed any pictures that it links to, or save it as PDF");
        if (read->count > most_pages)
            document.doubt = std::format("only the first {} of its {} pages {} shown", most_pages,
                                         read->count, most_pages == 1 ? "is" : "are");
        return document;
    }
#endif
    return read_ourselves(copy, screen);
} catch (const std::system_error& error) {
    throw BadInput(error.what());
}

}  // namespace hanoi
