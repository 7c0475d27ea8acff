#include <pango/pangocairo.h>

#include "base/unicode.h"
#include "paint/script.h"
#include "support/basics.h"
#include "support/property.h"

namespace hanoi {
namespace {

/// The letters from left to right.
std::string our_order(const std::string& text) {
    const std::u32string letters = decode_utf8(text);
    std::u32string seen;
    for (const Piece& piece : cut_into_pieces(letters, [](std::size_t i) { return i % 5 == 0; })) {
        seen += piece.letters;
        if (piece.leftwards) std::reverse(seen.end() - std::ssize(piece.letters), seen.end());
    }
    return encode_utf8(seen);
}

std::string pangos_order(const std::string& text) {
    PangoContext* const context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    PangoLayout* const layout = pango_layout_new(context);
    pango_layout_set_text(layout, text.c_str(), -1);
    std::u32string seen;
    for (GSList* run = pango_layout_get_line_readonly(layout, 0)->runs; run != nullptr;
         run = run->next) {
        const PangoItem& item = *static_cast<PangoGlyphItem*>(run->data)->item;
        std::u32string letters = decode_utf8(text.substr(item.offset, item.length));
        if (item.analysis.level % 2 == 1) std::ranges::reverse(letters);
        seen += letters;
    }
    g_object_unref(layout);
    g_object_unref(context);
    return encode_utf8(seen);
}

TEST(Typesetter, OrdersLettersAsPangoDoes) {
    EXPECT_THAT(our_order("قسم الرياضيات ٢٠٢٧"), testing::StartsWith("٢٠٢٧ "));
    EXPECT_TRUE(rc::check([] {
        std::string text;
        for (int count = pick(1, 8); count > 0; --count)
            text += *rc::gen::element<std::string>("قسم", "٢٠٢٧", "חדר", "Room", "3.14", "12", "(",
                                                   ")", " ", " ", "-", ", ", "%");
        RC_ASSERT(our_order(text) == pangos_order(text));
    }));
}

}  // namespace

}  // namespace hanoi
