#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ui/scene_type.h"

namespace hanoi {

/// What the settings window shows: the saver as the files now describe it.
struct SaverSetup {
    struct NamedLanguage {
        std::string code;
        std::string name;
    };

    const SceneType* saver = nullptr;
    Settings settings;  ///< the saver's
    Duration after{};
    Theme theme;
    Language language;
    SceneMaker make_saver;
    std::vector<std::string> themes;
    std::vector<NamedLanguage> languages;
    bool starts_when_away = false;
    std::string note;  ///< a warning or a failure, in words
    /// The same saver as the person's own file gave it, before the window changed that.
    std::shared_ptr<const SaverSetup> own;
    const SceneType* own_saver = nullptr;  ///< the one that the file chose
};

/// One setting, and the values among which the window offers to choose.
struct Choice {
    struct Value {
        std::optional<std::string> text;  ///< as in the file; none leaves the key out
        std::string label;
        bool is_own = false;  ///< choosing it takes back what the window has written
    };

    std::string_view key;
    std::string label;
    std::vector<Value> values;
    std::size_t current = 0;
};

/// Those that the saver has, from its mode down to its language.
std::vector<Choice> saver_choices(const SaverSetup& setup);

/// How long the user must be away.
Choice absence_choice(const SaverSetup& setup);

}  // namespace hanoi
