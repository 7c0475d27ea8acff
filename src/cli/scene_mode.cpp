#include "base/files.h"
#include "cli/display_options.h"
#include "cli/modes.h"
#include "cli/output.h"
#include "cli/request.h"
#include "display/runner.h"
#include "options/appearance.h"
#include "scoreboard/async_scoreboard.h"
#include "scoreboard/names.h"
#include "ui/problem_scene.h"

namespace hanoi {
namespace {

Audience audience_of(const SceneType& scene) {
    return scene.mode == ModeKind::saver ? Audience::absent : Audience::user;
}

/// Keeps the kind of input up to date for a scene's hints.
class InputNoter : public Scene {
public:
    InputNoter(std::unique_ptr<Scene> inner, Input& last) : inner_(std::move(inner)), last_(last) {}

    Frame frame(Size size, Now now) override { return inner_->frame(size, now); }
    bool handle(const Event& event, Size size, Now now) override {
        note_input(event, last_);
        return inner_->handle(event, size, now);
    }

private:
    std::unique_ptr<Scene> inner_;
    Input& last_;
};

Desk own_desk(const std::filesystem::path& file) {
    return {[file] { return is_present(file) ? read_small_file(file) : ""; },
            [file](const std::string& progress) {
                std::filesystem::create_directories(file.parent_path());
                write_file(file, progress);
            },
            copy_to_clipboard};
}

Task prepare_scene(const SceneType& type, const Request& request, Findings& findings) {
    const Settings settings = request.settings();
    const Environment& environment = request.environment();
    const Language language = read_language(settings, environment.locales, findings);
    const bool in_terminal = is_for_the_terminal(settings);
    const Theme theme =
        read_theme(settings, findings, in_terminal ? Style::characters : Style::solid);
    const SceneMaker make = settings.leniently(findings, type.prepare);
    std::filesystem::path scores_file = environment.scores_file;
    settings.read(option::scores_file, scores_file);

    const auto progress_file = environment.scores_file.parent_path() / "progress.txt";
    return [=, has_faults = !findings.faults().empty(), audience = audience_of(type)] {
        StorageThread storage{log_to_stderr};
        Typesetter typesetter;
        Input input = Input::any;
        SceneContext context{{theme, language, typesetter, &input},
                             std::make_shared<AsyncScoreboard>(storage, scores_file)};
        if (!is_for_a_file(settings)) context.desk = own_desk(progress_file);
        if (in_terminal && !is_for_a_file(settings)) {
            if (run_in_terminal(read_display_options(settings, audience), *make(context)) ==
                Parting::by_key)
                print(language.tr("The monks will carry on without you.") + "\n");
            return;
        }
        const auto make_scene = [&]() -> std::unique_ptr<Scene> {
            if (!has_faults) return std::make_unique<InputNoter>(make(context), input);
            return std::make_unique<ProblemScene>(context.ui, make(context));
        };
        present(settings, audience, {make_scene, typesetter}, {[&] { storage.settle(); }});
    };
}

}  // namespace

Mode scene_mode(const SceneType& scene) {
    return {
        .name = scene.name,
        .help = scene.help,
        .options = scene.options + display_options(audience_of(scene)),
        .prepare = [&scene](const Request& request,
                            Findings& findings) { return prepare_scene(scene, request, findings); },
        .is_saver = scene.mode == ModeKind::saver,
        .draws = true};
}

}  // namespace hanoi
