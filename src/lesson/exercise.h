#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "lesson/lesson_view.h"

namespace hanoi {

/// The English words of the exercises, from assets/lessons.
class LessonTexts {
public:
    LessonTexts() = default;
    /// Throws BadInput.
    explicit LessonTexts(const std::filesystem::path& file);

    /// A text that the file lacks shows as `exercise.key`.
    std::string find(const std::string& exercise, const std::string& key) const;

private:
    std::map<std::string, std::string> texts_;
};

/// The words of one exercise.
struct Script {
    const Language& language;
    const LessonTexts& texts;
    std::string exercise;

    template <typename... Args>
    std::string operator()(const std::string& key, const Args&... args) const {
        return language.tr(texts.find(exercise, key), args...);
    }
};

/// What an exercise says at present.
struct ExerciseStatus {
    enum class Mark { none, wrong, right };
    enum class Diagram { none, proof, bars, growth, program, summary };
    /// What the student may do with them. Stepping through the moves can give an answer away.
    enum class Towers { free, only_watched, locked };

    /// Of the student's program.
    struct Line {
        Statement statement;
        Widget raise;
        std::vector<Widget> posts;
    };

    std::string task;
    std::vector<Widget> answers;
    Mark mark = Mark::none;
    std::string remark;
    Diagram diagram = Diagram::none;
    std::vector<std::string> captions;
    std::vector<Line> lines;
    Towers towers = Towers::free;
    int most_disks = 0;  ///< if the student may choose how many

    /// Where there is room for one picture, whether that is the diagram.
    bool hides_towers() const { return diagram != Diagram::none && towers != Towers::only_watched; }
};

class Exercise {
public:
    explicit Exercise(Script script) : say_(std::move(script)) {}
    virtual ~Exercise() = default;

    /// Checks the student's work. Its answers work for as long as the exercise and `state` live.
    virtual ExerciseStatus status(LessonState& state) = 0;

protected:
    /// The right one leads to the next question.
    Widget answer(const std::string& label, bool right) {
        return {label, [this, label, right] {
                    missed_ = right ? "" : label;
                    if (right) ++answered_;
                }};
    }

    /// The remark on a wrong answer repeats it, so that a second one is seen and heard to count.
    template <typename... Args>
    ExerciseStatus question(std::string task, std::vector<Widget> answers,
                            const Args&... for_hint) const {
        if (missed_.empty()) return {std::move(task), std::move(answers)};
        return {std::move(task), std::move(answers), ExerciseStatus::Mark::wrong,
                say_.language.tr("{0}? {1}", missed_, say_("wrong", for_hint...))};
    }

    int answered() const { return answered_; }

    Script say_;

private:
    int answered_ = 0;
    std::string missed_;
};

/// One entry in the list of exercises.
struct ExerciseType {
    enum class Opening { paused, running, game };

    std::string_view name;  ///< in exercises.ini, and in a student's progress
    int disks;
    Opening opening;
    std::unique_ptr<Exercise> (*make)(Script);
};

template <typename Kind>
std::unique_ptr<Exercise> make_exercise(Script script) {
    return std::make_unique<Kind>(std::move(script));
}

std::vector<ExerciseType> exercises_on_the_towers();
std::vector<ExerciseType> exercises_on_the_program();

}  // namespace hanoi
