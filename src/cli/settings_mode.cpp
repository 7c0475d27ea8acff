#include "cli/display_options.h"
#include "cli/modes.h"
#include "cli/request.h"
#include "options/appearance.h"
#include "settings_window/saver_files.h"
#include "settings_window/settings_scene.h"

namespace hanoi {
namespace {

Task prepare_settings(const Request& request, Findings& /*findings*/) {
    return [request, settings = request.settings()] {
        const auto named = settings.get(option::config);
        const std::filesystem::path file =
            named ? std::filesystem::path{*named} : request.environment().config_files.back();
        SaverFiles files{std::filesystem::absolute(file), named.has_value(),
                         [&](Findings& findings) {
                             return request.reread(findings).as(request.mode()).sources();
                         },
                         [&](const std::string& text) { return request.faults_with(file, text); }};
        Typesetter typesetter;
        const auto make_scene = [&] { return std::make_unique<SettingsScene>(files, typesetter); };
        present(settings, Audience::user, {make_scene, typesetter});
    };
}

}  // namespace

Mode settings_mode() {
    OptionList options = display_options(Audience::user);
    // The window takes these from the saver that it previews, so they are not its own options.
    for (const AnyOption* const option :
         OptionList{&option::theme, &option::scenery, &option::motion, &option::place,
                    &option::language, &option::sound})
        std::erase(options, option);
    return {.name = "settings",
            .help = "a window to choose the saver's look, and to switch idle on",
            .options = options,
            .prepare = prepare_settings,
            .draws = true,
            .on_faults = OnFaults::carry_on};
}

}  // namespace hanoi
