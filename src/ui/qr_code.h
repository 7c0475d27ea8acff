#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "frame/frame.h"

namespace hanoi {

/// If the text is nothing but a web address of up to 500 characters, that address as a phone's
/// camera wants it: with its scheme, and in ASCII.
std::optional<std::string> web_address(std::string_view text);

/// Dark on light in any theme, since many cameras read no other kind.
class QrCode {
public:
    /// For a web_address().
    explicit QrCode(std::string address);

    /// The largest side that has whole pixels to a square.
    int side_within(int most) const { return most / squares_.size.width * squares_.size.width; }

    /// In the middle of the box.
    void add(Layer& layer, const Rect& box) const;

private:
    std::string address_;
    Bitmap squares_;  ///< one pixel each, with the light margin
};

}  // namespace hanoi
