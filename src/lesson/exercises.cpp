#include "lesson/exercises.h"

#include <boost/algorithm/string/join.hpp>
#include <format>

#include "config/ini.h"

namespace hanoi {

LessonTexts::LessonTexts(const std::filesystem::path& file) {
    Findings findings;
    for (const IniLine& line : read_ini(file, findings))
        texts_[line.section + "." + line.key] = line.value;
    findings.refuse_faults();
}

std::string LessonTexts::find(const std::string& exercise, const std::string& key) const {
    const std::string name = exercise + "." + key;
    const auto text = texts_.find(name);
    return text == texts_.end() ? name : text->second;
}

Exercises::Exercises(const Language& language, const LessonTexts& texts, std::optional<Desk> desk)
    : language_(language),
      texts_(texts),
      types_(exercises_on_the_towers()),
      homework_(std::move(desk)) {
    for (const ExerciseType& each : exercises_on_the_program()) types_.push_back(each);
    index_ = first_unsolved(0);
}

int Exercises::first_unsolved(int from) const {
    for (int step = 0; step < count(); ++step) {
        if (!is_solved((from + step) % count())) return (from + step) % count();
    }
    return count();
}

std::string Exercises::title(int index) const {
    return Script{language_, texts_,
                  index < count() ? std::string{type(index).name} : "summary"}("title");
}

void Exercises::begin(int index, LessonState& state) {
    index_ = index;
    exercise_.reset();
    summary_remark_.clear();
    is_about_to_forget_ = false;
    if (index == count()) {
        state.show_tower(count());
        return state.playback.jump_to(first_unsolved(0) == count() ? state.playback.total() : 0);
    }
    const ExerciseType& chosen = type(index);
    state.show_tower(chosen.disks);
    if (chosen.opening == ExerciseType::Opening::running) state.playback.play(state.now);
    if (chosen.opening == ExerciseType::Opening::game) state.start_game();
    exercise_ = chosen.make({language_, texts_, std::string{chosen.name}});
}

void Exercises::check(LessonState& state) {
    status_ = exercise_ ? exercise_->status(state) : summary();
    if (status_.mark == ExerciseStatus::Mark::right) {
        const bool is_new = !is_solved(index_);
        homework_.mark_done(type(index_).name);
        const int next = first_unsolved(index_);
        if (is_new && next == count()) finished_at_ = state.now;
        status_.answers.push_back({.label = next == count() ? language_.tr("See the summary")
                                                            : language_.tr("Next exercise"),
                                   .act = [this, next, &state] { begin(next, state); },
                                   .hotkey = U'n',
                                   .lit = true});
    }
    if (!homework_.problem().empty() && (!exercise_ || status_.mark == ExerciseStatus::Mark::right))
        status_.remark += (status_.remark.empty() ? "" : " ") +
                          language_.tr("Your progress cannot be kept: {}", homework_.problem());
}

ExerciseStatus Exercises::summary() {
    const Script say{language_, texts_, "summary"};
    ExerciseStatus status{.remark = summary_remark_,
                          .diagram = ExerciseStatus::Diagram::summary,
                          .towers = ExerciseStatus::Towers::locked};
    int solved = 0;
    for (int index = 0; index < count(); ++index) {
        solved += is_solved(index) ? 1 : 0;
        status.captions.push_back(say(is_solved(index) ? "done" : "open", title(index)));
    }
    const std::string score = say("score", solved, count());
    status.task = score;
    if (solved == count() && status.remark.empty()) status.remark = say("all");
    if (!homework_.desk()) return status;

    status.task += " " + say("caveat");
    const std::string text = std::format("Hanoi Monks: {}\n{}\n{}\n", score,
                                         boost::join(status.captions, "\n"), say("caveat"));
    const auto forget = [this, say] {
        if (is_about_to_forget_) homework_.forget();
        is_about_to_forget_ = !is_about_to_forget_;
        summary_remark_ = is_about_to_forget_ ? say("sure") : "";
    };
    status.answers = {
        {.label = say("copy"), .act = [this, text] { copy(text); }, .hotkey = U'c', .lit = true},
        {say("forget"), forget}};
    return status;
}

void Exercises::copy(const std::string& text) {
    is_about_to_forget_ = false;
    try {
        if (const auto& desk = homework_.desk()) desk->copy(text);
        summary_remark_ = Script{language_, texts_, "summary"}("copied");
    } catch (const std::runtime_error& error) {
        summary_remark_ = error.what();
    }
}

}  // namespace hanoi
