#include "kiosk/kiosk_setup.h"

#include "base/errors.h"
#include "base/files.h"
#include "base/worker.h"
#include "options/appearance.h"
#include "options/legend.h"
#include "os/user.h"
#include "pictures/document.h"
#include "scoreboard/names.h"

namespace hanoi {
namespace {

InitialsRule load_initials(const Settings& settings, Findings& findings) {
    const auto read = [](const std::filesystem::path& file) {
        return InitialsRule{read_small_file(file)};
    };
    if (const Assignment* const chosen = settings.find(option::blocked_initials))
        return chosen->load(read);
    InitialsRule rule;
    const auto own = system_config_folder() / "blocked-initials.txt";
    if (!is_present(own) || !findings.attempt([&] { rule = read(own); }))
        findings.attempt([&] { rule = read(assets_folder() / "kiosk/blocked-initials.txt"); });
    return rule;
}

void load_languages(KioskSetup& setup, const ModeSources& sources, Findings& findings) {
    const Catalogues catalogues = installed_catalogues();
    std::vector<std::string> loaded;
    for (const std::string& code : catalogues.codes()) {
        if (findings.attempt([&] { setup.languages.push_back(catalogues.load(code)); }))
            loaded.push_back(code);
    }
    for (const std::string& code :
         read_language_codes(sources.settings, catalogues, sources.locales, findings)) {
        if (const auto found = std::ranges::find(loaded, code); found != loaded.end())
            setup.show_languages.push_back(static_cast<std::size_t>(found - loaded.begin()));
    }
    if (setup.languages.empty()) setup.languages.emplace_back();
    if (setup.show_languages.empty()) setup.show_languages = {0};
    setup.programme.language_count = setup.show_languages.size();
}

std::shared_ptr<const Bitmap> load_logo(const Settings& settings, Findings& findings) {
    // Enough for the banner of a 4K screen.
    static constexpr Size largest{1200, 200};
    // It may lie on a share that hangs, and the watchdog waits for a minute.
    static constexpr std::chrono::seconds patience{10};
    const Assignment* const chosen = settings.find(option::logo);
    if (chosen == nullptr) return nullptr;
    return chosen->load([&](const std::string& file) {
        try {
            const auto logo =
                result_within(patience, [file] { return read_document(file, largest); });
            if (!logo) throw BadInput("it could not be read within 10 seconds");
            if (!logo->doubt.empty())
                findings.add_warning(chosen->subject + ": " + file + ": " + logo->doubt);
            return logo->pages.front()(largest);
        } catch (const BadInput& fault) {
            throw BadInput(file + ": " + fault.what());
        }
    });
}

void warn_of_unused_notices(const Settings& settings, const Playlist& playlist,
                            Findings& findings) {
    const Assignment* const folder = settings.find(option::notices);
    const bool is_listed =
        std::ranges::count(playlist, &notices_scene(), &PlaylistEntry::scene) > 0;
    const Assignment* const chosen = settings.find(option::playlist);
    // Only a playlist of nothing but notices is warned of, since the example file lists them too.
    if (folder == nullptr && is_listed && playlist.size() == 1 && chosen != nullptr)
        findings.add_warning(chosen->subject +
                             " has only notices, and the key notices names no folder");
    if (folder != nullptr && !is_listed)
        findings.add_warning(folder->subject +
                             " has no effect, since the playlist lacks 'notices'");
}

KioskSetup::PreparedScene prepare_scene(const SceneType& scene, const ModeSources& sources,
                                        const Theme& kiosk_theme, Findings& findings) {
    const std::string_view mode = scene.mode == ModeKind::none ? scene.section : scene.name;
    Settings settings =
        mode.empty() ? Settings{{}, sources.settings.now()} : sources.settings_of(mode);
    settings.take_over(scene.kiosk_options, sources.settings);
    // A scene looks like the kiosk, unless its section says otherwise and the command line does
    // not.
    const auto has_own = [&](const AnyOption& option) {
        return settings.has_from(Origin::section, option) &&
               !sources.settings.has_from(Origin::command_line, option);
    };
    Theme theme = has_own(option::theme) ? read_theme(settings, findings) : kiosk_theme;
    theme.scenery =
        read_scenery(has_own(option::scenery) ? settings : sources.settings, sources.settings);
    theme.motion = (has_own(option::motion) ? settings : sources.settings)
                       .get(option::motion)
                       .value_or(Motion::full);
    theme.place = (has_own(option::place) ? settings : sources.settings).get(option::place);
    theme.orientation = read_orientation(has_own(option::sideways) ? settings : sources.settings);
    return {settings.leniently(findings, scene.prepare), theme};
}

}  // namespace

const Theme& KioskSetup::theme_of(const SceneType* scene) const {
    const auto prepared = scenes.find(scene);
    return prepared == scenes.end() ? theme : prepared->second.theme;
}

std::unique_ptr<Scene> KioskSetup::make_scene(const SceneType& scene, const UiContext& ui,
                                              StorageThread& storage,
                                              std::optional<Slot> slot) const {
    return scenes.at(scenes.contains(&scene) ? &scene : &monks_scene())
        .make({ui, std::make_shared<AsyncScoreboard>(storage, scores_file), &initials,
               std::move(slot)});
}

KioskSetup load_kiosk(const ModeSources& sources, Findings& findings) {
    const Settings& settings = sources.settings;
    const KioskOptions options = read_kiosk_options(settings);
    KioskSetup setup{.options = options,
                     .programme = {options.playlist, options.hours, options.closed,
                                   settings.leniently(findings, read_schedule)},
                     .theme = read_theme(settings, findings),
                     .scores_file = sources.scores_file};
    settings.read(option::scores_file, setup.scores_file);
    for (const std::string& doubt : options.hours.doubts())
        findings.add_warning(settings.find(option::hours)->subject + ": " + doubt);
    for (const SceneType* const scene : all_scenes())
        findings.attempt([&] {
            setup.scenes.emplace(scene, prepare_scene(*scene, sources, setup.theme, findings));
        });
    setup.initials = settings.leniently(
        findings, [&](const Settings& left) { return load_initials(left, findings); });
    load_languages(setup, sources, findings);
    setup.logo = settings.leniently(
        findings, [&](const Settings& left) { return load_logo(left, findings); });
    warn_of_unused_notices(settings, options.playlist, findings);
    warn_of_unmeant_times(settings, findings);
    setup.findings = findings;
    return setup;
}

}  // namespace hanoi
