#include "ui/qr_code.h"

#include <qrcodegen.h>

#include <array>
#include <format>

#include "base/strings.h"

namespace hanoi {
namespace {

constexpr std::size_t longest_address = 500;
/// The light border that the standard asks for, in squares.
constexpr int quiet_zone = 4;

Bitmap squares_of(const std::string& address) {
    // Short of white, since it may stand in one place for years.
    constexpr std::uint32_t light = 0xffdcdcdc;
    constexpr std::uint32_t dark = 0xff000000;
    std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> spare{};
    std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> code{};
    // Nothing soils a screen, so it takes the fewest and largest squares.
    qrcodegen_encodeText(address.c_str(), spare.data(), code.data(), qrcodegen_Ecc_LOW,
                         qrcodegen_VERSION_MIN, qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, true);
    const int side = qrcodegen_getSize(code.data()) + 2 * quiet_zone;
    Bitmap squares{{side, side}};
    auto pixel = squares.pixels.begin();
    for (int y = -quiet_zone; y < side - quiet_zone; ++y) {
        for (int x = -quiet_zone; x < side - quiet_zone; ++x)
            *pixel++ = qrcodegen_getModule(code.data(), x, y) ? dark : light;
    }
    return squares;
}

}  // namespace

std::optional<std::string> web_address(std::string_view text) {
    const std::string lower = lowered(text);
    const bool has_scheme = lower.starts_with("https://") || lower.starts_with("http://");
    const std::string_view rest = text.substr(has_scheme ? text.find("//") + 2 : 0);
    const std::string_view host = rest.substr(0, rest.find('/'));
    // `maths.example/talks` is one, and neither `poster.pdf` nor `Dr.Kim/Lee` nor `1.5/2` is.
    const bool looks_like_one =
        lower.starts_with("www.") ||
        (host.size() < rest.size() && host.find('.') < host.size() - 2 && host.back() >= 'a' &&
         host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-.") == std::string::npos);
    if (host.empty() || host.ends_with('.') || !(has_scheme || looks_like_one)) return std::nullopt;

    std::string address = has_scheme ? "" : "https://";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte <= ' ') return std::nullopt;
        address += byte < 0x7f ? std::string{letter} : std::format("%{:02X}", byte);
    }
    return address.size() <= longest_address ? std::optional{address} : std::nullopt;
}

QrCode::QrCode(std::string address)
    : address_(std::move(address)), squares_(squares_of(address_)) {}

void QrCode::add(Layer& layer, const Rect& box) const {
    const int side = side_within(std::min(box.width, box.height));
    if (side <= 0) return;
    const int count = squares_.size.width;
    const auto bitmap = std::make_shared<Bitmap>(Size{side, side});
    auto out = bitmap->pixels.begin();
    for (int y = 0; y < side; ++y) {
        const auto row = squares_.pixels.begin() + std::ptrdiff_t{y * count / side} * count;
        for (int x = 0; x < side; ++x) *out++ = row[x * count / side];
    }
    const Rect place{box.centre_x() - side / 2, box.centre_y() - side / 2, side, side};
    layer.add(Picture{bitmap, place.size()}, pixel(place.x, place.y));
    layer.say({Role::text, address_, place});
}

}  // namespace hanoi
