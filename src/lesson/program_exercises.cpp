#include <random>
#include <utility>

#include <boost/algorithm/string/replace.hpp>

#include "lesson/exercise.h"
#include "maths/solver.h"

namespace hanoi {
namespace {

/// So that a sentence does not wrap in the middle of a call.
std::string unbroken(const std::string& code) {
    return boost::replace_all_copy(code, " ", "\u00a0");
}

/// The student orders the lines and chooses their posts. The verdict comes from running them.
class WriteTheProgram : public Exercise {
public:
    using Exercise::Exercise;

    ExerciseStatus status(LessonState& state) override {
        const Language& language = say_.language;
        const auto start = [this, &state] {
            run_ = run_program(state.program, state.playback.tower());
            state.playback.perform(run_->moves, state.now);
        };
        ExerciseStatus status{
            .task = say_("order", unbroken(listing_in(Code::pseudo, language, {}).lines.front())),
            .answers = {{.label = say_("run"), .act = start, .lit = true}},
            .diagram = ExerciseStatus::Diagram::program,
            .towers = ExerciseStatus::Towers::locked};
        for (std::size_t index = 0; index < state.program.size(); ++index)
            status.lines.push_back(line(index, state));
        if (!run_) return status;

        status.task = say_("running");
        status.answers = {{say_("change"), [this, &state] { edit(state); }}};
        status.towers = ExerciseStatus::Towers::only_watched;
        if (state.playback.made() < state.playback.total()) return status;
        const bool is_right = run_->end == ProgramRun::End::solved;
        status.task.clear();
        status.mark = is_right ? ExerciseStatus::Mark::right : ExerciseStatus::Mark::wrong;
        status.remark = verdict(*run_);
        return status;
    }

private:
    using Kind = Statement::Kind;

    void edit(LessonState& state) {
        run_.reset();
        state.show_tower(state.playback.tower().disks);
    }

    ExerciseStatus::Line line(std::size_t index, LessonState& state) {
        const Statement& statement = state.program.at(index);
        const auto raise = [this, index, &state] {
            edit(state);
            std::swap(state.program.at(index), state.program.at(index - 1));
        };
        ExerciseStatus::Line line{statement,
                                  {.label = "↑",
                                   .act = raise,
                                   .enabled = index > 0,
                                   .name = say_("raise", statement.text(say_.language))}};
        for (std::size_t which = 0; which < 2 && statement.kind != Kind::base_case; ++which) {
            const auto turn = [this, index, which, &state] {
                edit(state);
                Statement::Name& name = state.program.at(index).posts.at(which);
                name = static_cast<Statement::Name>((static_cast<int>(name) + 1) % 3);
            };
            const std::string name = name_in(say_.language, statement.posts.at(which));
            line.posts.push_back({.label = name,
                                  .act = turn,
                                  .name = say_(which == 0 ? "source" : "target", index + 1, name)});
        }
        return line;
    }

    std::string verdict(const ProgramRun& run) const {
        const auto [disk, from, to] = run.attempt;
        switch (run.end) {
            case ProgramRun::End::solved: return say_("right", run.moves.size());
            case ProgramRun::End::unfinished: return say_("unfinished");
            case ProgramRun::End::endless: return say_("endless");
            case ProgramRun::End::same_post: return say_("same", letter(from));
            case ProgramRun::End::not_on_top: return say_("buried", disk.number, letter(from));
            default: return say_("larger", disk.number, letter(to));
        }
    }

    std::optional<ProgramRun> run_;
};

/// The student builds the stack of one move, from the outermost call in.
class PredictTheStack : public Exercise {
public:
    using Exercise::Exercise;

    ExerciseStatus status(LessonState& state) override {
        if (move_ == 0) choose_move(state);
        const std::vector<Tower> calls = call_stack(state.playback.tower(), move_);
        const std::size_t known = std::min(static_cast<std::size_t>(answered()) + 1, calls.size());
        std::string so_far;
        for (const Tower& call : std::span{calls}.first(known))
            so_far += (so_far.empty() ? "" : ", ") + unbroken(call_name(call));

        const Tower& last = calls[known - 1];
        ExerciseStatus status{.mark = ExerciseStatus::Mark::right,
                              .remark = say_("right", move_, so_far)};
        // A call for one disk can make no other, so there is nothing to ask.
        if (last.disks > 1 && std::cmp_less(answered(), calls.size())) {
            const Post spare = third_post(last.from, last.to);
            std::vector<Widget> answers;
            for (const Tower& call :
                 {Tower{last.disks - 1, last.from, spare},
                  Tower{last.disks - 1, last.from, last.to}, Tower{last.disks - 1, spare, last.to}})
                answers.push_back(
                    answer(call_name(call), known < calls.size() && call == calls[known]));
            answers.push_back(answer(say_("none"), known == calls.size()));
            const MoveCount half = first_move_of(Disk{last.disks});
            status = question(say_("ask", move_, so_far), std::move(answers),
                              unbroken(call_name(last)), move_ / (2 * half) * 2 * half + half);
        }
        status.towers = ExerciseStatus::Towers::locked;
        return status;
    }

private:
    /// One of disk 1 or 2, whose stacks are deep, and not the one before.
    void choose_move(LessonState& state) {
        std::mt19937 random{static_cast<std::uint32_t>(state.now.count())};
        while (move_ % 4 == 0 || move_ == state.move_asked_about)
            move_ = random() % (state.playback.total() + 1);
        state.move_asked_about = move_;
        state.playback.jump_to(move_);
    }

    MoveCount move_ = 0;
};

}  // namespace

std::vector<ExerciseType> exercises_on_the_program() {
    using enum ExerciseType::Opening;
    return {{"program", 3, paused, make_exercise<WriteTheProgram>},
            {"stack", 4, paused, make_exercise<PredictTheStack>}};
}

}  // namespace hanoi
