#pragma once

#include <optional>
#include <string>

#include "game/play_scene.h"
#include "lesson/lesson.h"
#include "ui/scene_type.h"

namespace hanoi {

/// The lesson and the game, and the button that leads from one to the other with the same tower.
class LearnScene : public Scene {
public:
    /// A win is stored under `name` if there is one.
    LearnScene(const SceneContext& context, const LessonTexts& texts, const LessonOptions& options,
               std::optional<std::string> name)
        : context_(context),
          name_(std::move(name)),
          is_code_named_(options.code != Code::pseudo),
          lesson_(context.ui, texts, options, context.desk) {}

    Frame frame(Size size, Now now) override {
        return game_ ? game_->frame(size, now) : lesson_.frame(size, now);
    }
    bool handle(const Event& event, Size size, Now now) override;

    void resume() override {
        lesson_.resume();
        if (game_) game_->resume();
    }

    Bookmark bookmark() const override;
    void return_to(const Settings& bookmarked) override;

    const LessonState& state() const { return lesson_.state(); }

private:
    SceneContext context_;
    std::optional<std::string> name_;
    bool is_code_named_;  ///< by an option, so a bookmark must name even the usual one
    Lesson lesson_;
    /// Shows in the lesson's place. The button always begins a new game, or one could look up each
    /// move and still be ranked.
    std::optional<PlayScene> game_;
};

LessonOptions read_lesson_options(const Settings& settings);

const SceneType& race_scene();

/// One view at the pace that fills the slot, under a headline that a stranger understands.
SceneMaker prepare_lesson_slide(const Settings& settings, View view);

}  // namespace hanoi
