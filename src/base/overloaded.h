#pragma once

namespace hanoi {

/// Joins a lambda for each alternative into a visitor for std::visit.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

}  // namespace hanoi
