#include "cli/request.h"

#include <algorithm>
#include <iterator>
#include <ranges>
#include <utility>

#include "base/errors.h"
#include "base/files.h"
#include "cli/display_options.h"
#include "os/signals.h"

namespace hanoi {
namespace {

/// Whether a host or the idle timer has started it, and no person.
bool is_a_systems_saver(const Settings& typed) {
    return read_host(typed) || is_for_idle(typed);
}

const Mode& choose_mode(const std::vector<Assignment>& command_line,
                        const std::vector<ConfigFile>& files) {
    if (const auto named = Settings{command_line}.get(option::mode)) return **named;
    const bool hosted = is_a_systems_saver(Settings{command_line});
    const Mode* mode = parse_mode(hosted ? "monks" : "solve");
    for (const ConfigFile& file : files) {
        for (const std::string& name : file.values_at_top(option::mode)) {
            const Mode* const named = parse_mode(name);
            if (named->is_saver || !hosted) mode = named;
        }
    }
    return *mode;
}

std::vector<ConfigFile> read_files(const std::vector<Assignment>& command_line,
                                   const Environment& environment, Findings& findings) {
    const auto named = Settings{command_line}.get(option::config);
    std::vector<ConfigFile> files;
    std::vector<std::filesystem::path> paths = environment.config_files;
    if (named) paths.assign(1, *named);
    for (const auto& file : paths) {
        if (const auto text = environment.unsaved_files.find(file);
            text != environment.unsaved_files.end()) {
            files.emplace_back(file, vocabulary(), findings, environment.home, text->second);
        } else if (named || is_present(file)) {
            files.emplace_back(file, vocabulary(), findings, environment.home);
        }
    }
    return files;
}

bool is_for_a_saver(const Assignment& assignment) {
    return std::ranges::any_of(all_modes(), [&](const Mode& mode) {
        return mode.is_saver && find_option(mode.options, assignment.name) != nullptr;
    });
}

}  // namespace

Request::Request(std::vector<Assignment> command_line, Environment environment, Findings& findings)
    : command_line_(std::move(command_line)),
      environment_(std::move(environment)),
      files_(read_files(command_line_, environment_, findings)),
      mode_(&choose_mode(command_line_, files_)) {}

Request Request::as(const Mode& mode) const {
    Request other = *this;
    other.mode_ = &mode;
    return other;
}

Request Request::of_files(const Mode& mode) const {
    Request other = as(mode);
    other.command_line_.clear();
    return other;
}

std::vector<std::filesystem::path> Request::files() const {
    return files_ | std::views::transform(&ConfigFile::path) | std::ranges::to<std::vector>();
}

std::vector<Assignment> Request::from_files(const Mode& mode) const {
    std::vector<Assignment> assignments;
    for (const ConfigFile& file : files_)
        std::ranges::move(file.assignments_for(mode.section()), std::back_inserter(assignments));
    return assignments;
}

Settings Request::settings() const {
    std::vector<Assignment> assignments = from_files(*mode_);
    // A host's settings dialog offers the options of all savers at once.
    const bool from_dialog = mode_->is_saver && read_host(Settings{command_line_});
    for (const Assignment& each : command_line_) {
        if (from_dialog && find_option(mode_->options, each.name) == nullptr &&
            is_for_a_saver(each))
            continue;
        vocabulary().check(each, mode_->section());
        assignments.push_back(each);
    }
    return Settings{std::move(assignments), environment_.now};
}

void Request::check_files(Findings& findings) const {
    for (const Mode& mode : all_modes()) {
        if (mode.has_section) findings.attempt([&] { mode.prepare(of_files(mode), findings); });
    }
}

std::vector<std::string> Request::faults_with(const std::filesystem::path& file,
                                              const std::string& text) const {
    Environment environment = environment_;
    environment.unsaved_files[file] = text;
    Findings findings;
    Request{command_line_, environment, findings}.check_files(findings);
    return findings.faults();
}

ModeSources Request::sources() const {
    return {settings(), [*this](std::string_view mode) { return settings_of(*parse_mode(mode)); },
            environment_.locales, environment_.scores_file};
}

Task prepare_run(const std::vector<Assignment>& command_line, const Environment& environment) {
    Findings findings;
    const Request request{command_line, environment, findings};
    const Mode& mode = request.mode();
    const Settings typed{command_line};
    Task run;
    if (!findings.attempt([&] { run = mode.prepare(request, findings); })) findings.refuse_faults();
    // Whoever typed the command line, or asked for a screenshot or video, is there to see a fault.
    const bool is_attended = findings.blames_command_line || is_for_a_file(typed);
    if (!is_a_systems_saver(typed) &&
        (mode.on_faults == OnFaults::stop || (mode.on_faults == OnFaults::carry_on && is_attended)))
        findings.refuse_faults();
    // A display has to be left in good order, and a video has a draft file to remove.
    const Settings settings = request.settings();
    const bool shows = mode.draws && !is_for_a_file(settings);
    const bool records =
        mode.draws && !shows && settings.is_later(option::record, option::screenshot);
    if (!mode.reloads && !records) stop_listening_for_reloads();
    if (shows || records) listen_for_stops();
    return run;
}

}  // namespace hanoi
