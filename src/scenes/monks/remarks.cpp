#include "language/wording.h"
#include "scenes/monks/monks_page.h"
#include "schedule/schedule.h"
#include "schedule/sentences.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

std::string opening(const Language& language, const Schedule& schedule) {
    const int disks = schedule.tower.disks;
    const std::string pace = pace_in_words(language, schedule.period);
    if (schedule.legend == Legend::old_hanoi) {
        return language.trn(
            "In an old temple, monks carry {0} golden disk between three posts, {1}.",
            "In an old temple, monks carry {0} golden disks between three posts, {1}.", disks,
            pace);
    }
    return language.trn("In a large air-conditioned room, monks carry {0} silicon disk, {1}.",
                        "In a large air-conditioned room, monks carry {0} silicon disks, {1}.",
                        disks, pace);
}

std::string prophecy(const Language& language, const Schedule& schedule) {
    const char goal = letter(schedule.tower.to);
    return schedule.legend == Legend::old_hanoi
               ? language.tr("When the whole tower stands on post {}, the world will end.", goal)
               : language.tr(
                     "When the whole tower stands on post {}, thunder will clap and the "
                     "world will reboot.",
                     goal);
}

std::string beside_the_universe(const Language& language, const Schedule& schedule) {
    const Duration time = schedule.period * moves_needed(max_disks);
    const std::string length = rough_duration(language, time);
    if (time < 2 * age_of_universe) {
        return language.tr("At this pace 64 disks take {}. The universe is 13.8 billion years old.",
                           length);
    }
    return language.tr("At this pace 64 disks take {0}: {1} times the age of the universe.", length,
                       rough_count(language, nearest_multiple(time, age_of_universe)));
}

void add_coming_moves(std::vector<std::string>& lines, const Language& language,
                      const Schedule& schedule, const Moment& moment) {
    const auto in = [&](const TimedMove& move) {
        return rough_duration(language, move.lands - moment.now);
    };
    // A time that is about to run out would be stale before the line changes.
    const auto big = coming_big_move(schedule, moment);
    if (big && big->lands - moment.now >= 2min) {
        lines.push_back(language.tr("The next big disk to move is number {0}, in {1}.",
                                    big->disk.number, in(*big)));
    }
    Disk yearly;
    while (yearly.number < schedule.tower.disks && wait_of(schedule, yearly) < mean_year) {
        ++yearly.number;
    }
    const auto rare = coming_move(schedule, moment, yearly);
    if (rare && yearly.number < schedule.tower.disks && rare->lands - moment.now >= 2min) {
        lines.push_back(language.tr(
            "Disk {0} waits {1} between moves. Its next turn is {2} away.", yearly.number,
            rough_duration(language, wait_of(schedule, yearly)), in(*rare)));
    }
}

}  // namespace

std::vector<std::string> remarks(const Language& language, const Schedule& schedule,
                                 const Moment& moment) {
    const int disks = schedule.tower.disks;
    std::vector<std::string> lines;
    if (schedule.tells_legend()) lines = {opening(language, schedule)};
    if (schedule.tells_legend() && !moment.behind_sign)
        lines.push_back(prophecy(language, schedule));
    lines.push_back(language.tr("One disk moves at a time, and a larger never lies on a smaller."));
    if (moment.behind_sign) {
        if (ends_with_overflow(moment) && disks == 32)
            lines.push_back(language.tr(
                "The candles are the 32 bits of a computer's clock. The last is lit on {}.",
                date_in_words(language, moment.end, schedule.zone)));
        lines.push_back(
            language.tr("After the reboot the monks carry on, and finish the tower {}.",
                        on_or_in(language, moment.last_move,
                                 date_in_words(language, moment.last_move, schedule.zone))));
    } else if (schedule.sign) {
        lines.push_back(
            language.tr("The sign is gone, the world is back, and the monks carry on."));
    }
    add_coming_moves(lines, language, schedule, moment);
    lines.push_back(language.tr("One more disk would double the work, and add {}.",
                                rough_duration(language, wait_of(schedule, Disk{disks}))));
    if (disks >= 3) {
        lines.push_back(
            language.tr("Disk 1 makes every other move. Disk {} makes just one.", disks));
    }
    lines.push_back(beside_the_universe(language, schedule));
    return lines;
}

std::string moves_remark(const Language& language, const Schedule& schedule, const Moment& moment) {
    // The total is left out where it would make the line too long to read.
    constexpr int most_disks_with_total = 16;
    return schedule.tower.disks <= most_disks_with_total
               ? moves_sentence(language, schedule.tower.disks, moment.moves_done)
               : language.trn("{} move made", "{} moves made", moment.moves_done);
}

std::string announcement(const Language& language, const Schedule& schedule, const TimedMove& move,
                         Instant now) {
    const int disk = move.disk.number;
    const std::string news = now < move.lands ? language.trn("Disk {1} moves in {0} second.",
                                                             "Disk {1} moves in {0} seconds.",
                                                             seconds_up(move.lands - now), disk)
                                              : language.tr("Disk {} has moved.", disk);
    const std::string rarity =
        disk == schedule.tower.disks
            ? language.tr("That happens only once.")
            : language.tr("That happens once in {}.",
                          rough_duration(language, wait_of(schedule, move.disk)));
    return news + " " + rarity;
}

}  // namespace hanoi
