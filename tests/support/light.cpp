#include "support/light.h"

#include <array>
#include <cmath>

namespace hanoi {

void add_light(std::span<const std::uint32_t> pixels, std::span<float> sums) {
    std::array<float, 256> linear{};
    for (std::size_t level = 0; level < linear.size(); ++level)
        linear.at(level) = std::pow(static_cast<float>(level) / 255, 2.2F);
    auto sum = sums.begin();
    for (const std::uint32_t value : pixels) {
        *sum++ += linear[value >> 16U & 255U];
        *sum++ += linear[value >> 8U & 255U];
        *sum++ += linear[value & 255U];
    }
}

}  // namespace hanoi
