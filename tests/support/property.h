#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

namespace hanoi {

/// Any value between two, both included, however small RapidCheck's present size is.
template <typename Number>
Number pick(Number least, Number most) {
    const auto bits = *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>());
    const auto span = static_cast<std::uint64_t>(most - least);
    return least + static_cast<Number>(span == UINT64_MAX ? bits : bits % (span + 1));
}

template <typename Value>
Value one_of(std::initializer_list<Value> values) {
    return values.begin()[pick<std::size_t>(0, values.size() - 1)];
}

}  // namespace hanoi
