#include "language/wording.h"
#include "scenes/solve/solve_page.h"

namespace hanoi {
namespace {

Bar bar_of(const Language& language, const SolvePlan& plan, const SolveState& state, int disks) {
    const MoveCount moves = plan.moves_of(disks);
    const std::string count = moves < 1'000'000
                                  ? language.moves(moves)
                                  : language.tr("{} moves", rough_count(language, moves));
    const auto share = [](MoveCount part, MoveCount whole) {
        return static_cast<double>(part) / static_cast<double>(whole);
    };
    Bar bar{disks, language.disks(disks),
            language.tr("{0}, {1}", count, rough_duration(language, plan.period * moves)),
            share(moves, plan.moves_of(plan.most_disks()))};
    if (disks <= state.disks) bar.done = disks < state.disks ? 1 : share(state.moves_done, moves);
    return bar;
}

}  // namespace

int bar_count(const SolvePlan& plan) {
    return std::min(6, plan.most_disks());
}

SolveWords::SolveWords(const Language& language, const SolvePlan& plan, const SolveState& state)
    : tower(language.disks(state.disks)),
      title(language.trn("A TOWER OF {} DISK", "A TOWER OF {} DISKS", state.disks)),
      made(language.number(state.moves_done)),
      total(language.number(plan.moves_of(state.disks))),
      of_total_moves(language.trn("of {} move", "of {} moves", plan.moves_of(state.disks))),
      formula(power_of_two_less_one(state.disks)),
      doubling(language.tr("Each extra disk doubles the work.")) {
    const std::string total_moves = language.moves(plan.moves_of(state.disks));
    summary = language.tr("{0}: {1} = {2}", tower, formula, total_moves);
    if (plan.posts > usual_posts) {
        formula = language.tr("with {} posts", plan.posts);
        doubling = language.tr("With three posts: {} moves.",
                               rough_count(language, moves_needed(state.disks)));
        summary = language.tr("{0}: {1}", tower, total_moves + " " + formula);
    }
    // No date belongs to this time, so any fixed one serves to count years by.
    const Span left = span_until(Instant{}, Instant{} - state.time_left);
    time_left = left.years >= 1000 ? brief_span(language, left) : exact_span(language, left);
    brief_left = brief_span(language, left);
    for (int disks = plan.most_disks() - bar_count(plan) + 1; disks <= plan.most_disks(); ++disks) {
        bars.push_back(bar_of(language, plan, state, disks));
    }
}

}  // namespace hanoi
