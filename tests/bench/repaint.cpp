// The monks on every monitor. With any argument, every frame is painted and presented whole.
#include "display/runner.h"
#include "display/screen.h"
#include "options/appearance.h"
#include "scenes/scene_list.h"

namespace hanoi {
namespace {

/// A drift of one pixel damages the whole picture.
class Repainter : public Scene {
public:
    explicit Repainter(std::unique_ptr<Scene> inner) : inner_(std::move(inner)) {}

    Frame frame(Size size, Now now) override {
        Frame frame = inner_->frame(size, now);
        odd_ = !odd_;
        frame.drift.x += odd_ ? 1 : 0;
        return frame;
    }

private:
    std::unique_ptr<Scene> inner_;
    bool odd_ = false;
};

void show_monks(bool whole) {
    const Settings settings;
    Findings findings;
    const Theme theme = read_theme(settings, findings);
    const Language language;
    Typesetter typesetter;
    const SceneMaker make = all_scenes().front()->prepare(settings);
    const auto make_scene = [&]() -> std::unique_ptr<Scene> {
        auto monks = make({{theme, language, typesetter}});
        return whole ? std::make_unique<Repainter>(std::move(monks)) : std::move(monks);
    };
    run_display({}, {make_scene, typesetter});
}

}  // namespace
}  // namespace hanoi

int main(int argc, char** /*argv*/) {
    hanoi::show_monks(argc > 1);
}
