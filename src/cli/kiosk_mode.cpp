#include <thread>
#include <tuple>

#include "base/errors.h"
#include "base/worker.h"
#include "cli/display_options.h"
#include "cli/missing_letters.h"
#include "cli/modes.h"
#include "cli/request.h"
#include "display/runner.h"
#include "kiosk/kiosk_supervisor.h"
#include "options/legend.h"
#include "os/signals.h"

namespace hanoi {
namespace {

auto fixed_at_start(const Request& request) {
    const DisplayOptions options = read_display_options(request.settings(), Audience::passers_by);
    return std::tuple{options.frames_per_second, options.sound, options.monitor, options.placement,
                      options.size};
}

KioskSetup reload(const Request& running) {
    Findings findings;
    const Request request = running.reread(findings);
    if (&request.mode() != &running.mode())
        throw BadInput("the mode cannot change without a restart");
    KioskSetup setup = load_kiosk(request, findings);
    check_notices_folder(request.settings(), findings);
    findings.refuse_faults();
    if (fixed_at_start(request) != fixed_at_start(running))
        log_to_stderr("fps, sound, monitor, window and size change only at a restart");
    return setup;
}

void film_kiosk(const Settings& settings, KioskSetup setup) {
    // Unless it is asked for a certain time, a video is a loop for a screen that nobody touches.
    const bool is_video = settings.get(option::record).has_value();
    setup.programme.is_playlist_only = is_video && !settings.get(option::at);
    if (is_video)
        setup.options.invitation =
            settings.has_from(Origin::command_line, option::invitation) && setup.options.invitation;

    Typesetter typesetter;
    KioskSupervisor supervisor{std::move(setup), {}, log_to_stderr};
    if (!is_video) supervisor.leave_out_transitions();
    const Programme& programme = supervisor.setup().programme;
    const Instant now = read_start_time(settings);
    supervisor.read_notices(
        now, read_display_options(settings, Audience::passers_by).size.value_or(usual_screen));
    Recording recording{.settle = [&] { supervisor.settle(); },
                        .length = programme.rotation(now, *supervisor.situation().notices) *
                                  programme.language_count};
    if (programme.is_playlist_only)
        recording.start =
            now - phase_of(now.time_since_epoch(), recording.length.value_or(one_day));
    present(settings, Audience::passers_by,
            {[&] { return supervisor.make_scene(typesetter); }, typesetter}, recording);
}

void run_kiosk(const Request& request, const KioskSetup& setup) {
    Typesetter typesetter;
    KioskSupervisor supervisor{setup, [&] { return reload(request); }, log_to_stderr};
    DisplayOptions options = read_display_options(request.settings(), Audience::passers_by);

    // A monitor that is asleep may be absent, and only the wake command can bring it back.
    const Clock clock{options.wall_shift};
    for (supervisor.supervise(clock.now()); lacks_monitors();
         std::this_thread::sleep_for(std::chrono::milliseconds{500})) {
        if (is_stop_requested() || (options.duration && clock.uptime() >= options.duration)) return;
        supervisor.supervise_without_monitor(clock.now());
    }
    const auto after_frames = [&](Now now) {
        supervisor.supervise({now.wall, clock.uptime()});
        return supervisor.is_night() ? MonitorPower::off : MonitorPower::on;
    };
    run_display(options,
                {[&] { return supervisor.make_scene(typesetter); }, typesetter, after_frames});
}

Task prepare_kiosk(const Request& request, Findings& findings) {
    if (is_for_a_file(request.settings())) check_notices_folder(request.settings(), findings);
    return [request, setup = load_kiosk(request, findings)] {
        is_for_a_file(request.settings()) ? film_kiosk(request.settings(), setup)
                                          : run_kiosk(request, setup);
    };
}

}  // namespace

KioskSetup load_kiosk(const Request& request, Findings& findings) {
    MissingLetters{}.warn_of(request.settings(), request.mode().options, findings);
    return load_kiosk(request.sources(), findings);
}

void check_notices_folder(const Settings& settings, Findings& findings) {
    const Assignment* const folder = settings.find(option::notices);
    if (folder == nullptr) return;
    const auto error = result_within(std::chrono::milliseconds{500}, [path = folder->text] {
        std::error_code cause;
        const std::filesystem::directory_iterator first{path, cause};
        return cause;
    });
    if (error.value_or(std::error_code{}))
        findings.add_fault(folder->subject + ": " + folder->text +
                           ": cannot be read: " + error->message());
}

Mode kiosk_mode() {
    return {.name = "kiosk",
            .help = "all of these, on an unattended display",
            .options = kiosk_options() + display_options(Audience::passers_by),
            .prepare = prepare_kiosk,
            .loans = kiosk_loans(),
            .draws = true,
            .reloads = true,
            .on_faults = OnFaults::carry_on};
}

}  // namespace hanoi
