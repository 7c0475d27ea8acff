#include <algorithm>
#include <utility>

#include "lesson/exercise.h"
#include "maths/three_rules.h"

namespace hanoi {
namespace {

/// The number of the student's first move that is not the solution's.
std::optional<std::size_t> first_slip(const GameSession& session, const Playback& playback) {
    const std::vector<Move>& made = session.game().record();
    const auto slip = std::ranges::mismatch(made, playback.moves()).in1;
    if (slip == made.end()) return std::nullopt;
    return static_cast<std::size_t>(slip - made.begin()) + 1;
}

Widget take_back(const Language& language, LessonState& state, std::size_t slip) {
    return {.label = language.tr("Take it back"),
            .act = [&state, slip] { state.take_back_to(slip - 1); },
            .hotkey = U'u',
            .lit = true};
}

class FromMemory : public Exercise {
public:
    using Exercise::Exercise;

    ExerciseStatus status(LessonState& state) override {
        const auto show = [&state] {
            state.show_tower(3);
            state.playback.play(state.now);
        };
        if (!state.session) {
            const bool seen = state.playback.made() == state.playback.total();
            return {
                say_("watch"),
                {{.label = say_("show"), .act = show, .lit = !seen},
                 {.label = say_("begin"), .act = [&state] { state.start_game(); }, .lit = seen}}};
        }
        if (const auto slip = first_slip(*state.session, state.playback)) {
            return {say_("repeat"),
                    {take_back(say_.language, state, *slip), {say_("show"), show}},
                    ExerciseStatus::Mark::wrong,
                    say_("wrong", *slip)};
        }
        if (state.session->game().won())
            return {.mark = ExerciseStatus::Mark::right, .remark = say_("right")};
        return {say_("repeat")};
    }
};

class Halfway : public Exercise {
public:
    using Exercise::Exercise;

    ExerciseStatus status(LessonState& state) override {
        const Tower& tower = state.playback.tower();
        const Post spare = third_post(tower.from, tower.to);
        if (answered() > 0) {
            if (!std::exchange(shown_, true)) {
                state.playback.jump_to(first_move_of(Disk{tower.disks}) - 1);
                state.playback.step_forward(state.now);
            }
            return {.mark = ExerciseStatus::Mark::right, .remark = say_("right", letter(spare))};
        }
        std::vector<Widget> answers;
        answers.reserve(all_posts.size() + 1);
        for (const Post post : all_posts)
            answers.push_back(answer(say_("post", letter(post)), post == spare));
        answers.push_back(answer(say_("spread"), false));
        ExerciseStatus status = question(say_("predict"), std::move(answers));
        status.towers = ExerciseStatus::Towers::locked;
        return status;
    }

private:
    bool shown_ = false;
};

class Rhythm : public Exercise {
public:
    using Exercise::Exercise;

    ExerciseStatus status(LessonState& state) override {
        const std::string way = way_round(state.playback.tower(), Disk{1});
        if (answered() == 0) {
            return question(say_("when"), {answer(say_("even"), false), answer(say_("odd"), true),
                                           answer(say_("third"), false)});
        }
        if (answered() == 1)
            return question(say_("way"),
                            {answer("A→B→C", way == "A→B→C"), answer("A→C→B", way == "A→C→B")});
        if (!std::exchange(handed_over_, true)) state.start_game();

        ExerciseStatus status{say_("solve", way)};
        if (!state.session) return status;
        if (const auto slip = first_slip(*state.session, state.playback)) {
            status.mark = ExerciseStatus::Mark::wrong;
            status.remark = say_("lost", *slip, way);
            status.answers = {take_back(say_.language, state, *slip)};
        } else if (state.session->game().won()) {
            status = {.mark = ExerciseStatus::Mark::right,
                      .remark = say_("right", state.session->game().record().size())};
        }
        return status;
    }

private:
    bool handed_over_ = false;
};

class BeatFifteen : public Exercise {
public:
    using Exercise::Exercise;

    ExerciseStatus status(LessonState& state) override {
        const MoveCount fewest = state.playback.total();
        if (answered() > 0) {
            const MoveCount half = fewest / 2;
            return {say_("proof"),
                    {},
                    ExerciseStatus::Mark::right,
                    say_("sum", half, fewest),
                    ExerciseStatus::Diagram::proof,
                    {say_("least", half), say_("once"), say_("least", half)}};
        }
        // The proof, and the tick with it, come only after an attempt.
        ExerciseStatus status{say_("try")};
        if (const std::size_t made = state.session ? state.session->game().record().size() : 0;
            made >= fewest) {
            const bool is_perfect = made == fewest && state.session->game().won();
            status.remark = say_(is_perfect ? "equal" : "failed", made);
            status.answers = {answer(say_("why"), true)};
            status.answers.front().lit = true;
        }
        return status;
    }
};

class Doubling : public Exercise {
public:
    using Exercise::Exercise;

    ExerciseStatus status(LessonState& state) override {
        constexpr int goal = 8;
        if (answered() > 0)
            return {.mark = ExerciseStatus::Mark::right,
                    .remark = say_("right"),
                    .diagram = ExerciseStatus::Diagram::growth,
                    .towers = ExerciseStatus::Towers::locked};
        ExerciseStatus status{say_("slide")};
        if (state.playback.tower().disks >= goal) {
            const MoveCount moves = moves_needed(goal);
            std::vector<Widget> answers;
            for (const MoveCount guess : {moves + 1, 2 * moves, 2 * moves + 1, 2 * moves + 2}) {
                answers.push_back(answer(std::to_string(guess), guess == moves_needed(goal + 1)));
            }
            status = question(say_("ask", moves), std::move(answers));
        }
        status.diagram = ExerciseStatus::Diagram::bars;
        status.most_disks = goal;
        return status;
    }
};

}  // namespace

std::vector<ExerciseType> exercises_on_the_towers() {
    using enum ExerciseType::Opening;
    return {{"memory", 3, paused, make_exercise<FromMemory>},
            {"halfway", 4, paused, make_exercise<Halfway>},
            {"rhythm", 5, running, make_exercise<Rhythm>},
            {"fewer", 4, game, make_exercise<BeatFifteen>},
            {"doubling", 1, paused, make_exercise<Doubling>}};
}

}  // namespace hanoi
