#include "pictures/picture_header.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "base/errors.h"

namespace hanoi {
namespace {

using namespace std::string_view_literals;

enum class Order { big_first, little_first };

[[noreturn]] void refuse_as_incomplete() {
    throw BadInput(incomplete_picture);
}

/// Zero beyond the end.
std::uint32_t number_at(std::string_view bytes, std::size_t at, std::size_t length,
                        Order order = Order::big_first) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < length && at + length <= bytes.size(); ++i)
        value = value << 8U | static_cast<unsigned char>(
                                  bytes[at + (order == Order::big_first ? i : length - 1 - i)]);
    return value;
}

Size size_from(std::uint32_t width, std::uint32_t height) {
    constexpr std::uint32_t far_too_large = 1U << 24U;
    return {static_cast<int>(std::min(width, far_too_large)),
            static_cast<int>(std::min(height, far_too_large))};
}

int exif_orientation(std::string_view tiff) {
    constexpr std::uint32_t orientation_tag = 0x112;
    const Order order = tiff.starts_with("II") ? Order::little_first : Order::big_first;
    const std::size_t table = number_at(tiff, 4, 4, order);
    for (std::size_t entry = 0; entry < number_at(tiff, table, 2, order); ++entry) {
        const std::size_t at = table + 2 + 12 * entry;
        const auto value = static_cast<int>(number_at(tiff, at + 8, 2, order));
        if (number_at(tiff, at, 2, order) == orientation_tag && value >= 1 && value <= 8)
            return value;
    }
    return 1;
}

PictureHeader read_jpeg_header(std::string_view bytes) {
    PictureHeader header;
    for (std::size_t at = 2; number_at(bytes, at, 1) == 0xff;) {
        const std::uint32_t marker = number_at(bytes, at + 1, 1);
        if (marker == 0xff) {
            ++at;
            continue;
        }
        const std::string_view segment =
            bytes.substr(std::min(bytes.size(), at + 4), number_at(bytes, at + 2, 2));
        if (marker == 0xe1 && segment.starts_with("Exif\0\0"sv))
            header.orientation = exif_orientation(segment.substr(6));
        if ((marker & 0xf0U) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc &&
            header.size == Size{}) {
            header.size = size_from(number_at(segment, 3, 2), number_at(segment, 1, 2));
            if (number_at(segment, 5, 1) == 4) header.kind = PictureHeader::Kind::cmyk_pixels;
        }
        // The end mark need not be last, since phones append films and maps of depth.
        if (marker == 0xda && bytes.find("\xff\xd9", at) != std::string_view::npos) return header;
        at += 2 + number_at(bytes, at + 2, 2);
    }
    refuse_as_incomplete();
}

Size webp_size(std::string_view bytes) {
    const auto field = [&](std::size_t at, std::size_t length) {
        return number_at(bytes, at, length, Order::little_first);
    };
    constexpr std::uint32_t fourteen_bits = 0x3fff;
    if (std::size_t{field(4, 4)} + 8 > bytes.size() || bytes.size() < 30) refuse_as_incomplete();
    if (bytes[15] == 'X') return size_from(field(24, 3) + 1, field(27, 3) + 1);
    if (bytes[15] == 'L')
        return size_from((field(21, 4) & fourteen_bits) + 1,
                         (field(21, 4) >> 14U & fourteen_bits) + 1);
    return size_from(field(26, 2) & fourteen_bits, field(28, 2) & fourteen_bits);
}

}  // namespace

PictureHeader read_picture_header(std::string_view bytes) {
    const auto little = [&](std::size_t at, std::size_t length) {
        return number_at(bytes, at, length, Order::little_first);
    };
    const auto complete_if = [](bool is_complete, PictureHeader header) {
        if (!is_complete) refuse_as_incomplete();
        return header;
    };
    if (bytes.starts_with("\xff\xd8")) return read_jpeg_header(bytes);
    if (bytes.starts_with("\x89PNG"))
        return complete_if(bytes.rfind("IEND") != std::string_view::npos,
                           {.size = size_from(number_at(bytes, 16, 4), number_at(bytes, 20, 4))});
    if (bytes.starts_with("GIF8"))
        return complete_if(bytes.ends_with(';'), {.size = size_from(little(6, 2), little(8, 2))});
    if (bytes.starts_with("RIFF") && bytes.find("WEBP") == 8) return {.size = webp_size(bytes)};
    if (bytes.starts_with("BM") && little(14, 4) >= 40 && little(14, 4) <= 124) {
        // A negative height means that the top row comes first.
        const std::uint32_t height = std::min(little(22, 4), 0U - little(22, 4));
        return complete_if(little(2, 4) <= bytes.size(),
                           {.size = size_from(little(18, 4), height)});
    }
    if (bytes.substr(0, 4096).find("<svg") != std::string_view::npos)
        return complete_if(bytes.rfind("</svg") != std::string_view::npos,
                           {PictureHeader::Kind::svg});
    throw BadInput("not a picture in PNG, JPEG, GIF, WebP, BMP or SVG");
}

}  // namespace hanoi
