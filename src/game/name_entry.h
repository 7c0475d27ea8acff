#pragma once

#include "scoreboard/names.h"
#include "ui/scene_type.h"
#include "ui/widgets.h"

namespace hanoi {

/// Asks for the winner's name, on the real keyboard or on one on the screen.
class NameEntry {
public:
    NameEntry(const SceneContext& context, std::string heading)
        : ui_(context.ui),
          heading_(std::move(heading)),
          initials_(context.initials),
          has_letter_keys_(!context.has_system_field),
          widgets_(ui_) {}

    /// The name once it is given; empty if the player skipped.
    std::optional<std::string> respond(const Event& event, const Metrics& metrics);
    void draw(Frame& frame, const Metrics& metrics);

    void set_heading(std::string heading) { heading_ = std::move(heading); }

    /// What stands in the field so far; empty if the rule for initials refuses it.
    std::string typed() const;

private:
    enum class Answer { skip, done };

    bool asks_initials() const { return initials_ != nullptr; }
    /// Describes the keyboard, and returns the room above it.
    Rect lay_out(const Metrics& metrics);
    void type(std::string_view text);
    void erase();
    std::optional<std::string> accept();

    UiContext ui_;
    std::string heading_;
    const InitialsRule* initials_;  ///< null if any name will do
    bool has_letter_keys_;
    bool refused_ = false;
    Menu<Answer> widgets_;
    std::u32string name_;
    std::string composition_;  ///< an input method's, which is shown and kept like the rest
    bool capitals_ = true;
    bool other_keys_ = false;
};

}  // namespace hanoi
