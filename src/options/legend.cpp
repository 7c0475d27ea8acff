#include "options/legend.h"

#include <format>

#include "config/parse.h"
#include "options/tower.h"

namespace hanoi {
namespace {

std::pair<When, When> parse_span(std::string_view text) {
    constexpr std::string_view accepted = "two times like 2027-01-11..2027-03-26 17:00";
    const auto ends = split_range(text);
    if (!ends || ends->first.empty() || ends->second.empty()) refuse(text, accepted);
    try {
        return {parse_when_or_now(ends->first), parse_when_or_now(ends->second)};
    } catch (const BadValue& fault) {
        refuse(text, accepted, fault.reason.empty() ? "each end needs a whole date" : fault.reason);
    }
}

Legend parse_legend(std::string_view text) {
    return parse_choice<Legend>(text, {{"unix", Legend::unix_epoch}, {"hanoi", Legend::old_hanoi}});
}

}  // namespace

namespace option {

constexpr Option<Legend> legend{
    {"legend", "unix|hanoi", "32 disks since 1970 (default), or 21 since 1010"}, parse_legend};
constexpr Option<When> since{
    {.name = "since", .value_name = "WHEN", .help = "when the monks began", .rival = "until"},
    parse_when_or_now};
constexpr Option<When> until{{"until", "WHEN", "instead of --since: when the last move lands"},
                             parse_when_or_now};
constexpr Option<std::pair<When, When>> span{
    {"span", "FROM..TO", "the founding and the last move; the period follows"}, parse_span};
constexpr Option<std::string> headline{{.name = "headline",
                                        .value_name = "TEXT",
                                        .help = "in place of \"The world reboots in\"",
                                        .form = ValueForm::words},
                                       parse_words};
constexpr Option<std::string> finale{{.name = "finale",
                                      .value_name = "TEXT",
                                      .help = "in place of the storm and the boot screen",
                                      .form = ValueForm::words},
                                     parse_words};
constexpr Option<bool> repeat{
    {"repeat", "yes|no", "no: the finished tower stays, as it does with a finale"}, parse_yes_no};
constexpr Option<bool> sign{{"sign", "yes|no", "the \"Do not feed the monks\" sign"}, parse_yes_no};
constexpr Option<When> at{{"at", "WHEN", "pretend that the program starts at this instant"},
                          parse_when_or_now};

}  // namespace option

When parse_when_or_now(std::string_view text) {
    if (lowered(trimmed(text)) == "now") return std::nullopt;
    return parse_instant(text);
}

OptionList legend_options() {
    return {&option::disks,  &option::goal,   &option::period, &option::legend,
            &option::since,  &option::until,  &option::span,   &option::headline,
            &option::finale, &option::repeat, &option::sign,   &option::at};
}

bool has_span(const Settings& settings) {
    const auto is_typed = [&](const AnyOption& option) {
        return settings.has_from(Origin::command_line, option);
    };
    return settings.find(option::span) != nullptr &&
           (is_typed(option::span) || (!is_typed(option::since) && !is_typed(option::until)));
}

namespace {

Schedule read_spanned_schedule(const Settings& settings, TowerOptions options) {
    const Assignment& assignment = *settings.find(option::span);
    const auto [from, to] = option::span.parse(assignment.text);
    options.anchor = {Anchor::Kind::since, from.value_or(read_start_time(settings))};
    options.working_time = to.value_or(read_start_time(settings)) - options.anchor->instant;
    if (options.working_time <= Duration{})
        assignment.refuse("a time and then a later one, not " + in_quotes(assignment.text));
    Schedule schedule = make_schedule(options);
    if (schedule.period < std::chrono::milliseconds{1} || schedule.period > 365 * one_day)
        assignment.refuse(
            std::format("a time that gives each move 1ms to 365d, which {} does not with {} disks; "
                        "leave out disks",
                        in_quotes(assignment.text), schedule.tower.disks));
    return schedule;
}

}  // namespace

Schedule read_schedule(const Settings& settings) {
    TowerOptions options{.legend = read_legend(settings),
                         .goal = read_goal(settings),
                         .disks = settings.get(option::disks),
                         .period = settings.get(option::period),
                         .sign = settings.get(option::sign),
                         .repeats = settings.get(option::repeat),
                         .headline = settings.get(option::headline).value_or(""),
                         .finale = settings.get(option::finale).value_or("")};
    if (has_span(settings)) return read_spanned_schedule(settings, options);
    if (const auto when = settings.get(option::since, option::until)) {
        const bool until = settings.is_later(option::until, option::since);
        options.anchor = {until ? Anchor::Kind::until : Anchor::Kind::since,
                          when->value_or(read_start_time(settings))};
    }
    return make_schedule(options);
}

void warn_of_unmeant_times(const Settings& settings, Findings& findings) {
    if (!has_span(settings) && settings.is_later(option::until, option::since) &&
        settings.get(option::until).value_or(When{}).value_or(read_start_time(settings)) <
            read_start_time(settings) &&
        settings.get(option::repeat).value_or(!settings.get(option::finale)))
        findings.add_warning(settings.find(option::until)->subject +
                             " is past, so the tower has begun again");
    for (const AnyOption* const option :
         OptionList{&option::since, &option::until, &option::period}) {
        if (const Assignment* const replaced = settings.find(*option);
            replaced != nullptr && has_span(settings))
            findings.add_warning(replaced->subject + " has no effect, since span replaces it");
    }
}

Legend read_legend(const Settings& settings) {
    return settings.get(option::legend).value_or(Legend::unix_epoch);
}

Instant read_start_time(const Settings& settings) {
    return settings.get(option::at).value_or(When{}).value_or(settings.now());
}

}  // namespace hanoi
