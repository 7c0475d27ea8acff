// Nothing here keeps a position in the playlist. The time since 1970, modulo the playlist's length,
// picks the slide. The End, a visitor, the night and a rare move of the monks then take its place,
// in that order of rank.

#include "kiosk/programme.h"

#include "schedule/rhythm.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

constexpr Instant earliest_right_time = std::chrono::sys_days{2026y / 12 / 1};
constexpr Duration end_lead_for_visitor = 15s;
constexpr Duration end_afterglow = 5s;

bool is_around_end(const Schedule& schedule, Instant now, bool visitor) {
    // A small tower ends so often that it must leave time for the rest.
    const Duration most = schedule.working_time() / 4;
    const Moment moment = moment_at(schedule, now);
    const bool celebrates = !schedule.finale.empty() && !schedule.repeats && !visitor;
    const auto is_ending = [&](const Moment& at) {
        return at.past_end &&
               at.now - *at.past_end < (celebrates ? celebration_length : pause_between_rounds);
    };
    const Duration lead = std::min(visitor ? end_lead_for_visitor : build_up_length, most);
    return (moment.stage != Stage::finished && moment.remaining() <= lead) || is_ending(moment) ||
           is_ending(moment_at(schedule, now - std::min(end_afterglow, most / 2)));
}

/// Each notice gets the entry's time.
Duration length_of(const PlaylistEntry& entry, const Notices& shown) {
    return entry.scene == &notices_scene() ? entry.length * shown.size() : entry.length;
}

}  // namespace

Notices shown_at(Instant now, Notices notices) {
    if (notices.empty()) return notices;
    std::erase_if(notices,
                  [today = local_day(now)](const auto& each) { return !each->is_shown_on(today); });
    return notices;
}

bool is_clock_wrong(Instant now) {
    return now < earliest_right_time;
}

Duration Programme::rotation(Instant now, const Notices& notices) const {
    const Notices shown = shown_at(now, notices);
    Duration whole{};
    for (const PlaylistEntry& entry : playlist) whole += length_of(entry, shown);
    // With nothing else to show, the monks stand in.
    return whole > 0s ? whole : monks_scene().slide_time.value_or(1min);
}

Spot Programme::listed_spot(Instant now, const Notices& notices) const {
    const Notices shown = shown_at(now, notices);
    const Duration whole = rotation(now, shown);
    const Int128 cycle = floor_div(now.time_since_epoch().count(), whole.count());
    const auto language_index =
        static_cast<std::size_t>(phase_of(now.time_since_epoch(), whole * language_count) / whole);
    Duration into = phase_of(now.time_since_epoch(), whole);
    auto entry = playlist.begin();
    for (; entry != playlist.end() && into >= length_of(*entry, shown); ++entry)
        into -= length_of(*entry, shown);
    if (entry == playlist.end() || entry->scene == &monks_scene())
        return {.language_index = language_index};
    return {Spot::Kind::slide,
            entry->scene,
            now - into % entry->length,
            entry->length,
            cycle,
            language_index,
            entry->scene == &notices_scene()
                ? shown.at(static_cast<std::size_t>(into / entry->length))
                : nullptr};
}

Spot Programme::spot_at(Instant now, const Situation& situation) const {
    Spot listed = listed_spot(now, *situation.notices);
    if (is_playlist_only) return listed;
    if (is_around_end(schedule, now, situation.has_visitor)) return {Spot::Kind::the_end};
    if (situation.has_visitor) return {Spot::Kind::visit};
    // A wrong clock could make the opening hours hide the note that says so.
    if ((!hours.is_open(now) || closed.contains(local_day(now))) && !is_clock_wrong(now))
        return {Spot::Kind::night};
    const bool has_rare_moves = schedule.working_time() >= 15min;
    if (has_rare_moves && announced_move(schedule, moment_at(schedule, now)))
        return {.language_index = listed.language_index};
    return listed;
}

std::optional<Instant> Programme::change_between(Instant now, Instant horizon,
                                                 const Situation& situation) const {
    const Spot present = spot_at(now, situation);
    if (spot_at(horizon, situation) == present) return std::nullopt;
    while (std::chrono::abs(horizon - now) > Duration{1}) {
        const Instant middle = now + (horizon - now) / 2;
        (spot_at(middle, situation) == present ? now : horizon) = middle;
    }
    return horizon;
}

}  // namespace hanoi
