#pragma once

#include <optional>

#include "lesson/exercise.h"
#include "lesson/homework.h"

namespace hanoi {

/// "Try this": the exercises, which count from 0, and after them the summary.
class Exercises {
public:
    /// The first that is not done is in hand.
    Exercises(const Language& language, const LessonTexts& texts, std::optional<Desk> desk);

    int count() const { return static_cast<int>(types_.size()); }
    int index() const { return index_; }
    std::string title(int index) const;
    bool is_solved(int index) const {
        return index < count() && homework_.is_done(type(index).name);
    }

    /// Gives `state` the tower that the exercise needs.
    void begin(int index, LessonState& state);

    /// Checks the student's work, and updates status(), is_solved() and finished_at().
    void check(LessonState& state);
    const ExerciseStatus& status() const { return status_; }

    /// When the last of all was solved, if that was in this run.
    std::optional<Duration> finished_at() const { return finished_at_; }

private:
    const ExerciseType& type(int index) const { return types_.at(static_cast<std::size_t>(index)); }
    /// From that one on, and round; the summary if there is none.
    int first_unsolved(int from) const;
    ExerciseStatus summary();
    void copy(const std::string& text);

    const Language& language_;
    const LessonTexts& texts_;
    std::vector<ExerciseType> types_;
    Homework homework_;
    int index_ = 0;
    std::unique_ptr<Exercise> exercise_;  ///< none for the summary
    ExerciseStatus status_;
    std::optional<Duration> finished_at_;
    std::string summary_remark_;
    bool is_about_to_forget_ = false;
};

}  // namespace hanoi
