#pragma once

#include <array>
#include <string>
#include <vector>

#include "language/language.h"
#include "maths/move.h"

namespace hanoi {

/// A line in the body of `Hanoi(k, from → to)`.
struct Statement {
    enum class Kind { base_case, call, move };
    enum class Name { from, spare, to };

    Kind kind = Kind::base_case;
    std::array<Name, 2> posts{Name::from, Name::to};  ///< the base case has none to choose

    /// The words before its posts.
    std::string opening(const Language& language) const;
    std::string text(const Language& language) const;
};

std::string name_in(const Language& language, Statement::Name name);

using Program = std::array<Statement, 4>;

/// What a student's program does with a tower, up to its first fault.
struct ProgramRun {
    enum class End { solved, unfinished, endless, same_post, not_on_top, on_smaller };

    std::vector<Move> moves;
    End end = End::solved;
    Move attempt;  ///< that was at fault
};

ProgramRun run_program(const Program& program, const Tower& tower);

enum class Code { pseudo, python, java, cpp };

/// The right program. In the three real languages it is whole, and prints what `hanoi moves` does.
struct Listing {
    std::string title;
    std::vector<std::string> lines;
    // The indexes of lines.
    int entry = 0;
    int base_case = 0;
    int first_call = 0;
    int move = 0;
    int second_call = 0;
};

Listing listing_in(Code code, const Language& language, const Tower& tower);

}  // namespace hanoi
