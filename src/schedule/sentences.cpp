#include "schedule/sentences.h"

#include "language/wording.h"

namespace hanoi {
namespace {

bool world_ends(const Schedule& schedule) {
    return schedule.legend == Legend::old_hanoi;
}

}  // namespace

std::string on_or_in(const Language& language, Instant instant, const std::string& when) {
    return has_ordinary_year(civil_of(instant)) ? language.tr("on {}", when)
                                                : language.tr("in {}", when);
}

std::string countdown_title(const Language& language, const Schedule& schedule,
                            const Moment& moment) {
    if (!schedule.headline.empty()) return schedule.headline;
    if (!schedule.tells_legend()) return language.tr("THE TOWER IS COMPLETE IN");
    if (moment.round == 1) {
        return world_ends(schedule) ? language.tr("THE WORLD ENDS IN")
                                    : language.tr("THE WORLD REBOOTS IN");
    }
    const std::string round = language.number(moment.round);
    return world_ends(schedule) ? language.tr("WORLD {} ENDS IN", round)
                                : language.tr("WORLD {} REBOOTS IN", round);
}

std::string countdown_sentence(const Language& language, const Schedule& schedule,
                               const Moment& moment) {
    if (time_at_rest(schedule, moment)) return closing_words(language, schedule);
    const std::string left = exact_span(language, span_until(moment.end, moment.now));
    if (!schedule.headline.empty()) return schedule.headline + " " + left;
    if (!schedule.tells_legend()) return language.tr("The tower is complete in {}", left);
    if (moment.round == 1) {
        return world_ends(schedule) ? language.tr("The world ends in {}", left)
                                    : language.tr("The world reboots in {}", left);
    }
    const std::string round = language.number(moment.round);
    return world_ends(schedule) ? language.tr("World {0} ends in {1}", round, left)
                                : language.tr("World {0} reboots in {1}", round, left);
}

std::string closing_words(const Language& language, const Schedule& schedule) {
    return schedule.finale.empty() ? language.tr("The tower is complete") : schedule.finale;
}

std::string end_date(const Language& language, const Schedule& schedule, const Moment& moment) {
    return on_or_in(language, moment.end, moment_in_words(language, moment.end, schedule.zone));
}

std::string end_note(const Language& language, const Schedule& schedule, const Moment& moment) {
    if (!moment.behind_sign) return end_date(language, schedule, moment);

    return language.tr(
        "{}, when the last monk moves the biggest disk",
        on_or_in(language, moment.end, date_in_words(language, moment.end, schedule.zone)));
}

std::string pace_in_words(const Language& language, Duration period) {
    if (period == std::chrono::seconds{1}) return language.tr("one move a second");
    if (period == one_day) return language.tr("one move a day");
    return language.tr("a move every {}", rough_duration(language, period));
}

std::string elapsed_sentence(const Language& language, const Schedule& schedule,
                             const Moment& moment) {
    const std::string start = date_in_words(language, moment.round_start, schedule.zone);
    if (moment.stage == Stage::before_founding) {
        return language.tr("The monks begin in {0}, {1}",
                           exact_span(language, span_until(moment.round_start, moment.now)),
                           on_or_in(language, moment.round_start, start));
    }
    return language.tr("{0} elapsed since {1}",
                       exact_span(language, span_since(moment.round_start, moment.now)), start);
}

std::string moves_sentence(const Language& language, int disks, MoveCount moves_done) {
    return language.trn("{1} of {0} move made", "{1} of {0} moves made", moves_needed(disks),
                        language.number(moves_done));
}

std::string doubling_sentence(const Language& language, int disks) {
    return disks == 1
               ? language.tr("One monk moves the one disk. Each extra disk would double the work.")
               : language.tr("Each monk has one disk, and waits twice as long as the one before.");
}

std::string candles_sentence(const Language& language) {
    return language.tr("The candles count the moves in binary.");
}

std::string wait_sentence(const Language& language, const Move& move, Instant lands, Instant now) {
    return language.tr("Disk {0} moves from {1} to {2} in {3}", move.disk.number, letter(move.from),
                       letter(move.to), exact_span(language, span_until(lands, now)));
}

}  // namespace hanoi
