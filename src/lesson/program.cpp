#include "lesson/program.h"

#include "base/strings.h"
#include "maths/position.h"

namespace hanoi {
namespace {

// The lines are short enough for a phone.
constexpr std::string_view in_python = R"(def hanoi(k, src, dst, spare):
  if k > 1:
    hanoi(k-1, src, spare, dst)
  print(k, src, dst)
  if k > 1:
    hanoi(k-1, spare, dst, src)
hanoi({}, "{}", "{}", "{}"))";

constexpr std::string_view in_java = R"(class Hanoi {{
 static void hanoi(int k, char src,
     char dst, char spare) {{
  if (k > 1)
   hanoi(k-1, src, spare, dst);
  System.out.printf("%d %c %c%n",
      k, src, dst);
  if (k > 1)
   hanoi(k-1, spare, dst, src);
 }}
 public static void main(String[] a) {{
  hanoi({}, '{}', '{}', '{}');
 }}
}})";

constexpr std::string_view in_cpp = R"(#include <cstdio>
void hanoi(int k, char src,
    char dst, char spare) {{
  if (k > 1)
    hanoi(k-1, src, spare, dst);
  printf("%d %c %c\n", k, src, dst);
  if (k > 1)
    hanoi(k-1, spare, dst, src);
}}
int main() {{
  hanoi({}, '{}', '{}', '{}');
}})";

/// Its functions return whether the program goes on.
struct Interpreter {
    using End = ProgramRun::End;

    bool stop(End end, const Move& attempt) {
        run.end = end;
        run.attempt = attempt;
        return false;
    }

    bool make(const Move& move) {
        if (position.top(move.from) != move.disk) return stop(End::not_on_top, move);
        if (!position.legal_move(move.from, move.to)) return stop(End::on_smaller, move);
        position.place(move.disk, move.to);
        run.moves.push_back(move);
        return true;
    }

    /// `own` has the call's arguments.
    bool call(const Move& own) {
        // Only a call that comes before the base case gets here, and it would do so for ever.
        if (own.disk.number == 0) return stop(End::endless, own);
        const std::array posts{own.from, third_post(own.from, own.to), own.to};
        for (const auto& [kind, names] : program) {
            if (kind == Statement::Kind::base_case) {
                if (own.disk.number == 1) return make(own);
                continue;
            }
            const Move move{own.disk, posts.at(static_cast<std::size_t>(names[0])),
                            posts.at(static_cast<std::size_t>(names[1]))};
            if (move.from == move.to) return stop(End::same_post, move);
            if (!(kind == Statement::Kind::move
                      ? make(move)
                      : call({Disk{own.disk.number - 1}, move.from, move.to})))
                return false;
        }
        return true;
    }

    const Program& program;
    Position position;
    ProgramRun run;
};

}  // namespace

std::string name_in(const Language& language, Statement::Name name) {
    // TRANSLATORS: The variables of the program on screen: from, to and spare. Keep them short.
    if (name == Statement::Name::from) return language.tr("from");
    return name == Statement::Name::to ? language.tr("to") : language.tr("spare");
}

std::string Statement::opening(const Language& language) const {
    if (kind == Kind::base_case) return language.tr("if k = 1: move disk 1; return");
    return kind == Kind::call ? "Hanoi(k−1," : language.tr("move disk k:");
}

std::string Statement::text(const Language& language) const {
    if (kind == Kind::base_case) return opening(language);
    return std::format("{} {} → {}{}", opening(language), name_in(language, posts[0]),
                       name_in(language, posts[1]), kind == Kind::call ? ")" : "");
}

ProgramRun run_program(const Program& program, const Tower& tower) {
    Interpreter interpreter{program, Position{tower.disks, tower.from}};
    if (interpreter.call({Disk{tower.disks}, tower.from, tower.to}) &&
        interpreter.position != Position{tower.disks, tower.to})
        interpreter.run.end = ProgramRun::End::unfinished;
    return interpreter.run;
}

Listing listing_in(Code code, const Language& language, const Tower& tower) {
    const auto lines_of = [&](std::format_string<const int&, char, char, char> source) {
        return split(std::format(source, tower.disks, letter(tower.from), letter(tower.to),
                                 letter(third_post(tower.from, tower.to))),
                     "\n");
    };
    if (code == Code::python) return {"Python", lines_of(in_python), 0, 3, 2, 3, 5};
    if (code == Code::java) return {"Java", lines_of(in_java), 1, 5, 4, 5, 8};
    if (code == Code::cpp) return {"C++", lines_of(in_cpp), 1, 5, 4, 5, 7};

    using enum Statement::Kind;
    using enum Statement::Name;
    std::vector<std::string> lines{
        std::format("Hanoi(k, {} → {}):", name_in(language, from), name_in(language, to)),
        "  " + language.tr("{} = the third post", name_in(language, spare))};
    for (const Statement& statement :
         Program{{{base_case}, {call, {from, spare}}, {move}, {call, {spare, to}}}})
        lines.push_back("  " + statement.text(language));
    return {language.tr("Pseudocode"), lines, 0, 2, 3, 4, 5};
}

}  // namespace hanoi
