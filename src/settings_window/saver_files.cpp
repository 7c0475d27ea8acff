#include "settings_window/saver_files.h"

#include <algorithm>

#include "base/errors.h"
#include "base/files.h"
#include "config/ini.h"
#include "config/parse.h"
#include "options/appearance.h"
#include "options/legend.h"
#include "os/user.h"
#include "scenes/scene_list.h"
#include "settings_window/idle_options.h"
#include "ui/problem_scene.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

const SceneType* saver_in(const ModeSources& sources) {
    const std::string name = sources.settings_of("idle").get(option::show).value_or("monks");
    return *std::ranges::find(all_scenes(), name, &SceneType::name);
}

SaverSetup load_saver(const SceneType* saver, const ModeSources& sources, Findings& findings) {
    const Settings settings = sources.settings_of(saver->name);
    SaverSetup setup{.saver = saver,
                     .settings = settings,
                     .after = absence_in(sources.settings_of("idle")),
                     .theme = read_theme(settings, findings),
                     .language = read_language(settings, sources.locales, findings),
                     .make_saver = settings.leniently(findings, saver->prepare),
                     .themes = theme_names(assets_folder() / "themes"),
                     .starts_when_away = is_autostart_on()};
    // It may have been changed in the system's own dialog.
    if (const auto time = system_absence(); time && setup.starts_when_away) setup.after = *time;
    const Catalogues catalogues = installed_catalogues();
    for (const std::string& code : catalogues.codes())
        findings.attempt([&] { setup.languages.push_back({code, catalogues.load(code).name()}); });
    return setup;
}

/// Whether the files name a mode that is no saver.
bool names_other_mode(const Settings& settings) {
    const std::vector<Assignment>& all = settings.assignments();
    const auto last = std::ranges::find(all.rbegin(), all.rend(), "mode", &Assignment::name);
    return last != all.rend() && !option::show.accepts(last->text);
}

}  // namespace

SaverFiles::SaverFiles(std::filesystem::path file, bool is_named, Read read, Check check)
    : file_(std::move(file)), read_(std::move(read)), check_(std::move(check)) {
    if (is_named) config_option_ = {"--config", file_.string()};
    change([this] { notice_own_text(); });
}

void SaverFiles::change(const std::function<void()>& work) {
    std::string failure;
    try {
        work();
    } catch (const std::runtime_error& error) {
        failure = error.what();
    }
    Findings findings;
    sources_ = read_(findings);
    SaverSetup setup = load_saver(saver_in(sources_), sources_, findings);
    const ModeSources& own = written_ ? own_sources_ : sources_;
    Findings ignored;
    setup.own = std::make_shared<const SaverSetup>(load_saver(setup.saver, own, ignored));
    setup.own_saver = saver_in(own);
    // Somebody may be changing it in the desktop's settings, as the note asks them to.
    if (!setup_ || !setup_->note.empty()) blanking_ = find_blanking();
    if (!failure.empty()) {
        setup.note = setup.language.tr("That did not work: {}", failure);
    } else if (setup.starts_when_away && blanking_ && blanking_->after <= setup.after) {
        setup.note = blanking_warning(setup.language, *blanking_);
    } else if (!findings.faults().empty()) {
        setup.note = fault_note(setup.language);
    }
    setup_ = std::make_shared<const SaverSetup>(std::move(setup));
}

void SaverFiles::notice_own_text() {
    const std::string text = is_present(file_) ? read_small_file(file_) : "";
    if (text == written_) return;
    Findings ignored;
    own_sources_ = read_(ignored);
    written_ = own_text_ = text;
    edits_.clear();
}

std::vector<SaverFiles::Edit> SaverFiles::edits_for(const std::string& key,
                                                    const std::optional<std::string>& value) const {
    const std::string saver{setup_->saver->name};
    std::vector<Edit> edits;
    const auto add = [&](std::string_view section) {
        edits.push_back({std::string{section}, key, value});
    };
    if (key == option::show.name || key == option::after.name) {
        add("idle");
        // A screensaver host goes by `mode`, but a file that is for a kiosk must keep its own.
        if (key == option::show.name && !names_other_mode(sources_.settings_of("settings")))
            edits.push_back({"", "mode", value});
    } else if (key == option::theme.name || key == option::language.name) {
        // At the top of the file, so that `learn` and `play` get them too.
        add("");
        Findings ignored;
        for (const IniLine& line : parse_ini(own_text_, file_.string(), ignored)) {
            if (line.section == saver && line.key == key) add(saver);
        }
    } else if (find_option(setup_->saver->options, key) == nullptr || key == option::detail.name ||
               key == option::clock.name) {
        for (const SceneType* const scene : all_scenes()) {
            if (scene->mode == ModeKind::saver) add(scene->name);
        }
    } else {
        add(saver);
    }
    return edits;
}

std::expected<void, std::string> SaverFiles::write(std::string_view key,
                                                   const Choice::Value& value) {
    const std::optional<std::string> seen = written_;
    notice_own_text();
    std::vector<Edit> edits = edits_;
    for (const Edit& edit : edits_for(std::string{key}, value.text)) {
        std::erase_if(edits, [&](const Edit& old) {
            return old.section == edit.section && old.key == edit.key;
        });
        if (!value.is_own || seen != written_) edits.push_back(edit);
    }
    std::string text = own_text_;
    for (const Edit& edit : edits) text = with_key(text, edit.section, edit.key, edit.value);
    if (const auto faults = check_(text);
        !faults.empty() && faults.size() > check_(own_text_).size())
        return std::unexpected{faults.back()};
    std::filesystem::create_directories(file_.parent_path());
    write_file(file_, text);
    written_ = text;
    edits_ = edits;
    return {};
}

void SaverFiles::restart_watch(Duration after) {
    const auto result =
        switch_autostart_on(std::chrono::ceil<std::chrono::seconds>(after), config_option_);
    if (!result) {
        switch_autostart_off();
        throw std::runtime_error(result.error());
    }
}

void SaverFiles::choose(const Choice& choice, std::size_t index) {
    change([&] {
        const std::size_t count = choice.values.size();
        const std::size_t step = index == (choice.current + 1) % count ? 1 : count - 1;
        while (true) {
            const auto result = write(choice.key, choice.values.at(index));
            if (result) break;
            index = (index + step) % count;
            if (index == choice.current) throw BadInput(result.error());
        }
        const auto& text = choice.values.at(index).text;
        if (setup_->starts_when_away &&
            (choice.key == option::show.name || choice.key == option::after.name))
            restart_watch(choice.key == option::after.name && text ? parse_duration(*text)
                                                                   : setup_->after);
    });
}

void SaverFiles::start_when_away(bool on) {
    change([&] {
        if (!on) return switch_autostart_off();
        // Most desktops blank after five minutes, so with the usual time nobody would ever see it.
        Duration after = setup_->after;
        if (!sources_.settings_of("idle").get(option::after) && blanking_ &&
            blanking_->after <= after && blanking_->after >= 2min) {
            after = blanking_->after / 2min * 1min;
            const auto result =
                write(option::after.name, {std::format("{}min", blanking_->after / 2min)});
            if (!result) throw BadInput(result.error());
        }
        restart_watch(after);
    });
}

void SaverFiles::open(std::string_view mode) {
    CommandLine arguments = config_option_;
    arguments.emplace_back(mode);
    if (mode == setup_->saver->name) arguments.emplace_back("--for-idle");
    change([&] { start_detached(own_command(arguments)); });
}

}  // namespace hanoi
