#pragma once

#include <random>

#include "ui/event.h"

namespace hanoi {

inline Event random_event(std::mt19937& random, Size size) {
    constexpr std::u32string_view letters = U"123123123123abc123123udhnrs+--pmt vy.,";
    const auto between = [&](int least, int most) {
        return least + static_cast<int>(random() % (most - least + 1));
    };
    switch (random() % 8) {
        case 0: return Key{static_cast<Key::Name>(between(1, 11)), 0, random() % 8 == 0};
        case 1: return Key{.text = std::string(between(0, 3), static_cast<char>(random()))};
        case 2:
        case 3:
        case 4: return Key{Key::Name::character, letters[random() % letters.size()]};
        default:
            return Pointer{static_cast<Pointer::Action>(random() % 16 == 0 ? 3 : random() % 3),
                           {between(-20, size.width + 20), between(-20, size.height + 20)}};
    }
}

}  // namespace hanoi
