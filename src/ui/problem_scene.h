#pragma once

#include <memory>

#include "ui/scene.h"
#include "ui/ui_context.h"

namespace hanoi {

/// Says that the configuration has a fault. It may stand on a public screen, so it names no file.
std::string fault_note(const Language& language);

/// Another scene, with that note under it.
class ProblemScene : public Scene {
public:
    ProblemScene(const UiContext& ui, std::unique_ptr<Scene> inner)
        : ui_(ui), inner_(std::move(inner)) {}

    Frame frame(Size size, Now now) override;

private:
    UiContext ui_;
    std::unique_ptr<Scene> inner_;
    CachedLayers<Size> note_;
};

}  // namespace hanoi
