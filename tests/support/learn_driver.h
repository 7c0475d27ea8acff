#pragma once

#include "scenes/learn/learn_scene.h"
#include "support/recursion.h"
#include "support/scene_driver.h"

namespace hanoi {

/// A desk in memory, which outlives the lessons at it.
struct Drawer {
    Desk desk() {
        return {[this] { return progress; }, [this](const std::string& text) { progress = text; },
                [this](const std::string& text) { clipboard = text; }};
    }

    std::string progress;
    std::string clipboard;
};

struct LearnDriver : SceneDriver {
    explicit LearnDriver(const LessonOptions& options = {}, Size screen = full_hd,
                         const std::string& theme = "silicon", Language language = {},
                         std::optional<Desk> desk = {})
        : SceneDriver(screen, theme, std::move(language)),
          scene(context_with(std::move(desk)), texts, options, {}) {}

    SceneContext context_with(std::optional<Desk> desk) {
        SceneContext with = context();
        with.desk = std::move(desk);
        return with;
    }

    Scene& seen() override { return scene; }
    const Playback& playback() const { return scene.state().playback; }

    /// Plays by the keys.
    void solve(int disks) {
        for (const auto& [move, calls] : by_recursion({disks}))
            type(std::to_string(index_of(move.from) + 1) + std::to_string(index_of(move.to) + 1));
    }

    /// From the exercise's first order: move, call, call, base case.
    void write_the_program() {
        const Language& language = fixture.language;
        for (int step = 0; step < 3; ++step)
            use(language.tr("Move up: {0}", language.tr("if k = 1: move disk 1; return")));
        use(language.tr("Move up: {0}", "Hanoi"));
        // A press leads from `from` to `spare`, and on to `to`.
        for (int step = 0; step < 2; ++step) use(language.tr("Goal of line {0}: {1}", 2, ""));
        use(language.tr("Start of line {0}: {1}", 4, ""));
    }

    /// Answers with the calls that a real recursion has in progress at the move that is shown.
    void build_the_stack() {
        look();
        const std::vector<Tower> calls = by_recursion({4}).at(playback().made() - 1).calls;
        for (const Tower& call : std::span{calls}.subspan(1))
            use(std::format("Hanoi({}, {}→{})", call.disks, letter(call.from), letter(call.to)));
        if (calls.back().disks > 1) use(fixture.language.tr("No other"));
    }

    LessonTexts texts{source_path("assets/lessons/exercises.ini")};
    LearnScene scene;
};

}  // namespace hanoi
