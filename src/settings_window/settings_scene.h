#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "settings_window/saver_files.h"
#include "ui/widgets.h"

namespace hanoi {

/// A live preview of the saver, and the controls for it.
class SettingsScene : public Scene {
public:
    SettingsScene(SaverFiles& files, TextMeasure& measure);

    Frame frame(Size size, Now now) override;
    bool handle(const Event& event, Size size, Now now) override;

private:
    struct Choose {
        Choice choice;
        std::size_t index;
    };
    struct StartWhenAway {
        bool on;
    };
    struct Open {
        std::string_view mode;
    };
    using Wish = std::variant<Choose, StartWhenAway, Open>;

    struct Layout {
        Rect preview;
        Rect note;
        std::vector<std::pair<std::string, Rect>> labels;
    };

    UiContext ui() const { return {theme_, language_, measure_}; }
    void follow_files();
    Widget picker_for(const Choice& choice);
    void add_actions(const Metrics& metrics, Rect& room, Layout& layout);
    Layout lay_out(const Metrics& metrics);
    void add_controls(Layer& layer, const Metrics& metrics, const Layout& layout) const;

    SaverFiles& files_;
    TextMeasure& measure_;
    std::shared_ptr<const SaverSetup> setup_;
    // Copies, so that the widgets and their focus outlive a setup.
    Theme theme_;
    Language language_;
    Menu<Wish> widgets_{ui()};
    std::unique_ptr<Scene> preview_;
    LayerMover mover_;
    Rect preview_area_;
    CachedLayers<Size> ground_;
    CachedLayers<Size> controls_;
};

}  // namespace hanoi
