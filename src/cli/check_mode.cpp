#include <array>
#include <boost/algorithm/string/join.hpp>
#include <filesystem>
#include <format>
#include <string>
#include <vector>

#include "base/errors.h"
#include "base/files.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "base/worker.h"
#include "cli/missing_letters.h"
#include "cli/modes.h"
#include "cli/output.h"
#include "cli/request.h"
#include "config/clock_time.h"
#include "kiosk/kiosk_setup.h"
#include "language/wording.h"
#include "options/legend.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

std::string report_row(std::string_view name, std::string_view value) {
    return std::format("  {:<12}{}\n", name, on_one_line(value));
}

/// `1 hour 30 minutes`.
std::string exact_duration(Duration time) {
    constexpr std::array<std::pair<Duration, const char*>, 3> parts{
        {{one_day, "day"}, {1h, "hour"}, {1min, "minute"}}};
    std::string text;
    for (const auto& [unit, name] : parts) {
        if (const Int128 count = time / unit; count > 0)
            text += std::format("{} {}{} ", count, name, count == 1 ? "" : "s");
        time %= unit;
    }
    if (time > 0s)
        text +=
            std::format("{:.15g} second{}", static_cast<double>(nearest_multiple(time, 1us)) / 1e6,
                        time == 1s ? "" : "s");
    return text;
}

std::string files_part(const std::vector<std::filesystem::path>& files) {
    if (files.empty()) return "There is no configuration file, so the defaults apply.\n";
    std::string text;
    for (const auto& file : files) text += "Read " + on_one_line(file.string()) + "\n";
    return text;
}

std::string kiosk_part(const KioskSetup& kiosk) {
    const KioskOptions& options = kiosk.options;
    std::string text = "\nThe kiosk\n";
    const auto add = [&](std::string_view name, const std::string& value) {
        if (!value.empty()) text += report_row(name, value);
    };
    add("title", options.title);
    if (kiosk.logo) add("logo", "read");
    add("link", options.link);
    std::string languages;
    for (const std::size_t index : kiosk.show_languages)
        languages += (languages.empty() ? "" : ", then ") + kiosk.languages.at(index).name();
    add("language", languages);
    add("visitors", std::format("{}invited; asked if they are still there after {}",
                                options.invitation ? "" : "not ", exact_duration(options.idle)));
    if (options.turn != Turn::none)
        add("picture",
            std::format("turned {} degrees clockwise", 90 * static_cast<int>(options.turn)));
    if (const auto place = kiosk.theme.place)
        add("place",
            std::format("{:.15g}° {}, {:.15g}° {}", std::abs(place->latitude),
                        place->latitude < 0 ? "south" : "north", std::abs(place->longitude),
                        place->longitude < 0 ? "west" : "east"));
    add("scores", kiosk.scores_file.string());
    add("to sleep", options.sleep_command);
    add("to wake", options.wake_command);
    return text;
}

std::string hours_part(const OpeningHours& hours, const DayList& closed, Instant now) {
    std::string text =
        std::format("\nIts hours, by the local clock ({})\n", zone_name(now, Zone::local));
    for (unsigned number = 1; number <= 7; ++number) {
        const std::chrono::weekday day{number};
        const std::string open = hours.hours_on(day);
        text += report_row(name_of(day), open.empty() ? "dark" : open);
    }
    for (const std::string& days : closed.in_words()) text += report_row("closed", days);
    return text;
}

std::string playlist_part(const KioskSetup& kiosk, const Notices& notices, Instant now) {
    std::string text = std::format("\nIts playlist, {} in all\n",
                                   trimmed(exact_duration(kiosk.programme.rotation(now, notices))));
    for (const auto& [scene, length] : kiosk.options.playlist) {
        if (scene != &notices_scene()) {
            text += report_row(scene->name, exact_duration(length));
        } else if (!kiosk.options.notices.empty()) {
            text +=
                report_row(scene->name, std::format("{} each", trimmed(exact_duration(length))));
        }
    }
    return text;
}

std::string notices_part(const std::string& folder, const Notices& notices, Instant now) {
    if (folder.empty()) return "";
    const auto today = local_day(now);
    std::string rows;
    for (const auto& notice : notices) {
        if (notice->page > 0 || !notice->fault.empty()) continue;
        rows += report_row(notice->is_over_on(today)
                               ? "expired"
                               : (notice->is_shown_on(today) ? "shown" : "to come"),
                           description_of(*notice));
    }
    return "\nIts notices, in " + on_one_line(folder) + (rows.empty() ? ": none yet\n" : "\n") +
           rows;
}

std::string tower_rows(const Schedule& schedule, Instant now) {
    const Language english;
    const Moment moment = moment_at(schedule, now);
    const auto date = [&](Instant instant) {
        const std::string when = moment_in_words(english, instant, schedule.zone);
        return when + (instant <= now ? "" : ", in " + rough_duration(english, instant - now));
    };
    std::string text = report_row("tower", english.disks(schedule.tower.disks) + ", a move every " +
                                               exact_duration(schedule.period));
    text += report_row(schedule.founding > now ? "begins" : "began", date(schedule.founding));
    if (moment.round > 1)
        text += report_row("first ended", date(schedule.founding + schedule.working_time()) +
                                              "; this is round " + english.number(moment.round));
    if (moment.behind_sign) text += report_row("reboots", date(moment.end));
    text += report_row(moment.stage == Stage::finished ? "ended" : "ends", date(moment.last_move));
    if (!schedule.headline.empty()) text += report_row("headline", schedule.headline);
    if (!schedule.finale.empty()) text += report_row("finale", schedule.finale);
    return text +
           report_row("then", schedule.repeats ? "it begins again" : "the finished tower stays");
}

/// What the configuration comes to, in plain words. `saver` is the tower of `hanoi monks`.
std::string check_report(const std::vector<std::filesystem::path>& files, const KioskSetup& kiosk,
                         const Notices& notices, const Schedule& saver, Instant now) {
    const std::string tower = tower_rows(kiosk.programme.schedule, now);
    const std::string savers_tower = tower_rows(saver, now);
    return files_part(files) + kiosk_part(kiosk) +
           hours_part(kiosk.options.hours, kiosk.options.closed, now) +
           playlist_part(kiosk, notices, now) + notices_part(kiosk.options.notices, notices, now) +
           "\nIts monks\n" + tower +
           (savers_tower == tower ? "" : "\nThe screensaver's monks\n" + savers_tower);
}

Task prepare_check(const Request& request, Findings& findings) {
    request.check_files(findings);
    const Request as_kiosk = request.as(*parse_mode("kiosk"));
    const KioskSetup kiosk = load_kiosk(as_kiosk, findings);
    check_notices_folder(as_kiosk.settings(), findings);
    const Instant now = read_start_time(request.settings());
    Notices notices;
    const auto is_there =
        result_within(5s, [folder = kiosk.options.notices] { return is_present(folder); });
    if (!is_there) findings.add_fault(kiosk.options.notices + ": it did not answer in 5 seconds");
    if (is_there == true)
        notices = NoticeFolder{
            kiosk.options.notices, [&](const std::string& line) {
                findings.add_warning(line);
            }}.read(local_day(now), usual_screen);
    MissingLetters missing;
    for (const auto& notice : notices)
        missing.warn_of(boost::join(notice->lines, " "),
                        (kiosk.options.notices / notice->name).string(), findings);
    const std::string report = check_report(
        request.files(), kiosk, notices,
        request.settings_of(*parse_mode("monks")).leniently(findings, read_schedule), now);
    return [report, findings] {
        print(report);
        for (const std::string& warning : findings.warnings()) log_to_stderr("warning: " + warning);
        findings.refuse_faults();
    };
}

}  // namespace

Mode check_mode() {
    return {.name = "check",
            .help = "prints what the configuration says, and any faults in it",
            .options = kiosk_mode().options,
            .prepare = prepare_check,
            .has_section = false,
            .on_faults = OnFaults::report};
}

}  // namespace hanoi
