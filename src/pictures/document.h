#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "frame/bitmap.h"

namespace hanoi {

/// Gives a picture that was read earlier, as large as fits the box without being stretched. It
/// does not touch the original file again. One thread at a time may call it.
using PictureSource = std::function<std::shared_ptr<const Bitmap>(Size box)>;

/// A picture, or the pages of a PDF.
struct Document {
    std::vector<PictureSource> pages;
    std::string doubt;  ///< if they may not be all that the file holds
};

/// Draws the file upright and with enough pixels for `screen`. Throws BadInput, with the cause but
/// not the file's name, for one that is damaged, of another kind or beyond a limit.
Document read_document(const std::filesystem::path& file, Size screen, int most_pages = 1,
                       const std::stop_token& stop = {});

}  // namespace hanoi
