#include "paint/font_finder.h"

#include <fontconfig/fontconfig.h>

#include <boost/interprocess/file_mapping.hpp>
#include <boost/interprocess/mapped_region.hpp>
#include <stdexcept>

#include "os/user.h"

namespace hanoi {
namespace {

using FontPattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;

const char* request_for(Face face) {
    switch (face) {
        case Face::light: return "Inter,sans\\-serif:light:scalable=true:color=false";
        case Face::regular: return "Inter,sans\\-serif:regular:scalable=true:color=false";
        case Face::bold: return "Inter,sans\\-serif:semibold:scalable=true:color=false";
        case Face::mono: return "JetBrains Mono,monospace:semibold:scalable=true:color=false";
    }
    return "";
}

bool has_letter(const FontPattern& font, char32_t letter) {
    FcCharSet* letters = nullptr;
    return FcPatternGetCharSet(font.get(), FC_CHARSET, 0, &letters) == FcResultMatch &&
           FcCharSetHasChar(letters, letter) == FcTrue;
}

}  // namespace

FontFinder::FontFinder() : config_(FcInitLoadConfigAndFonts(), FcConfigDestroy) {
    if (!config_) throw std::runtime_error("fontconfig cannot load its configuration");
    // Only a download that cannot count on the system's fonts has this folder.
    const std::string own = (assets_folder() / "fonts").string();
    FcConfigAppFontAddDir(config_.get(), reinterpret_cast<const FcChar8*>(own.c_str()));
}

std::optional<FontFile> FontFinder::find(Face face, std::optional<char32_t> letter) const {
    // Fontconfig prefers a plain font that lacks the letter to a colour font, so ask for those too.
    const auto file = match(request_for(face), letter);
    return file || !letter ? file : find_emoji(*letter);
}

std::optional<FontFile> FontFinder::find_emoji(char32_t letter) const {
    return match("emoji:color=true", letter);
}

std::unique_ptr<Typeface> FontFinder::open(const FontFile& file) {
    namespace ipc = boost::interprocess;
    try {
        const auto bytes = std::make_shared<ipc::mapped_region>(
            ipc::file_mapping{file.path.c_str(), ipc::read_only}, ipc::read_only);
        return open_typeface(file, {bytes, bytes->get_address()}, bytes->get_size());
    } catch (const ipc::interprocess_exception&) {
        return nullptr;
    }
}

std::optional<FontFile> FontFinder::match(const char* pattern,
                                          std::optional<char32_t> letter) const {
    const FontPattern request{FcNameParse(reinterpret_cast<const FcChar8*>(pattern)),
                              FcPatternDestroy};
    if (letter) {
        const std::unique_ptr<FcCharSet, decltype(&FcCharSetDestroy)> wanted{FcCharSetCreate(),
                                                                             FcCharSetDestroy};
        FcCharSetAddChar(wanted.get(), *letter);
        FcPatternAddCharSet(request.get(), FC_CHARSET, wanted.get());
    }
    FcConfigSubstitute(config_.get(), request.get(), FcMatchPattern);
    FcDefaultSubstitute(request.get());

    FcResult result = FcResultNoMatch;
    const FontPattern best{FcFontMatch(config_.get(), request.get(), &result), FcPatternDestroy};
    FcChar8* path = nullptr;
    if (!best || FcPatternGetString(best.get(), FC_FILE, 0, &path) != FcResultMatch) return {};
    if (letter && !has_letter(best, *letter)) return {};
    FontFile file{reinterpret_cast<const char*>(path)};
    FcPatternGetInteger(best.get(), FC_INDEX, 0, &file.index);
    FcBool has_colour = FcFalse;
    FcPatternGetBool(best.get(), FC_COLOR, 0, &has_colour);
    file.has_colour = has_colour == FcTrue;
    return file;
}

}  // namespace hanoi
