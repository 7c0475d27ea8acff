#include "frame/font.h"

#ifdef HANOI_FRIBIDI
#include <fribidi.h>
#endif

#include <algorithm>

namespace hanoi {
namespace {

struct BidiLine {
    std::vector<BidiPlace> places;
    bool leftwards = false;
};

BidiLine resolve(std::u32string_view letters) {
    BidiLine line;
    for (int place = 0; place < std::ssize(letters); ++place) line.places.push_back({place});
#ifdef HANOI_FRIBIDI
    constexpr char32_t first_hebrew = U'\u0590';
    if (std::ranges::all_of(letters, [](char32_t each) { return each < first_hebrew; }))
        return line;
    const std::vector<FriBidiChar> logical{letters.begin(), letters.end()};
    std::vector<FriBidiStrIndex> from_left(letters.size());
    std::vector<FriBidiLevel> levels(letters.size());
    FriBidiParType direction = FRIBIDI_PAR_ON;
    if (fribidi_log2vis(logical.data(), static_cast<FriBidiStrIndex>(logical.size()), &direction,
                        nullptr, from_left.data(), nullptr, levels.data()) == 0)
        return line;
    for (std::size_t i = 0; i < letters.size(); ++i) line.places[i] = {from_left[i], levels[i]};
    line.leftwards = direction == FRIBIDI_PAR_RTL;
#endif
    return line;
}

}  // namespace

std::vector<BidiPlace> bidi_places(std::u32string_view line) {
    return resolve(line).places;
}

bool reads_leftwards(std::u32string_view paragraph) {
    return resolve(paragraph).leftwards;
}

}  // namespace hanoi
