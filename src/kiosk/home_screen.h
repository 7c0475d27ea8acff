#pragma once

#include <variant>
#include <vector>

#include "kiosk/kiosk_setup.h"
#include "ui/widgets.h"

namespace hanoi {

/// Where a visitor chooses what to do, and in which language.
class HomeScreen {
public:
    /// A scene, or the index of a language.
    using Choice = std::variant<const SceneType*, std::size_t>;

    /// `ui` is in one of the setup's languages.
    HomeScreen(const UiContext& ui, const KioskSetup& setup, bool has_notices)
        : ui_(ui),
          languages_(setup.languages),
          link_(setup.options.link),
          has_notices_(has_notices),
          widgets_(ui) {}

    Frame frame(Size size);
    Response<Choice> respond(const Event& event, Size size);

private:
    struct Layout {
        Rect title;
        Rect rule;
        Rect towers;
        Rect link;
    };

    Layout lay_out(const Metrics& metrics);
    void add_languages(const Metrics& metrics, Rect& room);

    UiContext ui_;
    const std::vector<Language>& languages_;
    std::string link_;
    bool has_notices_;
    Menu<Choice> widgets_;
    CachedLayers<Size> code_;
};

}  // namespace hanoi
