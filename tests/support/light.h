#pragma once

#include <cstdint>
#include <span>

namespace hanoi {

/// Adds the red, green and blue of each pixel to three sums, in linear light. It has a file of its
/// own, which is optimised in every build, since the burn-in tests add some 600 million pixels.
void add_light(std::span<const std::uint32_t> pixels, std::span<float> sums);

}  // namespace hanoi
