// What the browser draws for us: the letters that our fonts lack, and a logo. The rest is our own
// painting, also because some browsers falsify what is read back from a canvas.

#include <array>
#include <format>

#include "base/errors.h"
#include "base/files.h"
#include "os/web/browser.h"
#include "paint/font_finder.h"
#include "pictures/document.h"

namespace hanoi {
namespace {

using emscripten::val;

/// From an ImageData.
Bitmap bitmap_of(const val& image) {
    Bitmap bitmap{{image["width"].as<int>(), image["height"].as<int>()}};
    const auto bytes = emscripten::convertJSArrayToNumberVector<std::uint8_t>(image["data"]);
    for (std::size_t i = 0; i < bitmap.pixels.size(); ++i) {
        const std::uint32_t alpha = bytes[4 * i + 3];
        const auto channel = [&](std::size_t index) {
            return (bytes[4 * i + index] * alpha + 127) / 255;
        };
        bitmap.pixels[i] = alpha << 24U | channel(0) << 16U | channel(1) << 8U | channel(2);
    }
    return bitmap;
}

class BrowserTypeface : public Typeface {
public:
    explicit BrowserTypeface(const FontFile& file)
        : weight_(file.index), is_emoji_(file.has_colour) {}

    bool has(char32_t /*letter*/) const override { return true; }
    bool has_colour() const override { return is_emoji_; }

    Extent measure(const Run& run) override {
        return {browser().call<int>("textWidth", run.text, font_of(run)), run.size * 5 / 4};
    }

    Surface render(const Run& run) override {
        const auto [width, ascent] = measure(run);
        // Some letters reach beyond their width.
        const Size size{width + run.size / 4 + 1, ascent * 3 / 2 + 1};
        const Bitmap drawn = bitmap_of(browser().call<val>(
            "drawText", run.text, font_of(run), run.leftwards, size.width, size.height, ascent));
        // It draws in white, so any other colour is the letter's own.
        const bool is_mask = std::ranges::all_of(drawn.pixels, [](std::uint32_t pixel) {
            return (pixel >> 24U) - (pixel & 0xffU) < 64;
        });
        Surface picture = make_surface(is_mask ? CAIRO_FORMAT_A8 : CAIRO_FORMAT_ARGB32, size);
        Surface source = make_surface(CAIRO_FORMAT_ARGB32, size);
        std::ranges::copy(drawn.pixels, pixels_of(source.get()).pixels);
        cairo_surface_mark_dirty(source.get());
        const Context context{cairo_create(picture.get())};
        cairo_set_source_surface(context.get(), source.get(), 0, 0);
        cairo_paint(context.get());
        return picture;
    }

private:
    std::string font_of(const Run& run) const {
        return std::format("{} {}px sans-serif", weight_, run.size);
    }

    int weight_;
    bool is_emoji_;
};

}  // namespace

// A FontFile with no path stands for the browser's font, and its index is the weight.

FontFinder::FontFinder() = default;

std::optional<FontFile> FontFinder::find(Face face, std::optional<char32_t> letter) const {
    switch (face) {
        case Face::light: return letter ? FontFile{"", 300} : FontFile{"/fonts/Inter-Light.otf"};
        case Face::regular:
            return letter ? FontFile{"", 400} : FontFile{"/fonts/Inter-Regular.otf"};
        case Face::bold: return letter ? FontFile{"", 600} : FontFile{"/fonts/Inter-SemiBold.otf"};
        default: return letter ? FontFile{"", 600} : FontFile{"/fonts/JetBrainsMono-SemiBold.ttf"};
    }
}

std::optional<FontFile> FontFinder::find_emoji(char32_t /*letter*/) const {
    return FontFile{"", 400, true};
}

std::unique_ptr<Typeface> FontFinder::open(const FontFile& file) {
    if (file.path.empty()) return std::make_unique<BrowserTypeface>(file);
    const auto bytes = std::make_shared<std::string>(read_small_file(file.path));
    return open_typeface(file, {bytes, bytes->data()}, bytes->size());
}

Document read_document(const std::filesystem::path& file, Size /*screen*/, int /*most_pages*/,
                       const std::stop_token& /*stop*/) {
    if (!is_present(file)) throw BadInput("cannot be read: No such file or directory");
    if (std::filesystem::file_size(file) > 8U << 20U)
        throw BadInput("larger than the limit of 8 MiB");
    const val picture = browser().call<val>("picture", file.lexically_normal().string());
    if (picture.isUndefined()) throw BadInput("this browser cannot read it as a picture");
    return {{[picture](Size box) {
        const Size size =
            fitted_into({picture["width"].as<int>(), picture["height"].as<int>()}, box);
        Bitmap bitmap =
            bitmap_of(browser().call<val>("drawPicture", picture, size.width, size.height));
        bitmap.find_rim();
        return std::make_shared<const Bitmap>(std::move(bitmap));
    }}};
}

}  // namespace hanoi
