#pragma once

#include <memory>
#include <optional>

#include "frame/font.h"
#include "paint/typeface.h"

// The name that fontconfig gives its configuration type.
struct _FcConfig;  // NOLINT(readability-identifier-naming)

namespace hanoi {

/// Asks fontconfig for Inter and JetBrains Mono, else for whatever the system has.
class FontFinder {
public:
    FontFinder();

    /// The best file for a face, or the best that has a given letter. None if no font will do.
    std::optional<FontFile> find(Face face, std::optional<char32_t> letter = std::nullopt) const;

    std::optional<FontFile> find_emoji(char32_t letter) const;

    /// Null if it cannot be read.
    static std::unique_ptr<Typeface> open(const FontFile& file);

private:
    std::optional<FontFile> match(const char* pattern, std::optional<char32_t> letter) const;

    std::shared_ptr<_FcConfig> config_;
};

}  // namespace hanoi
