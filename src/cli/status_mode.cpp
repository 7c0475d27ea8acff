#include <algorithm>
#include <format>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "base/errors.h"
#include "cli/modes.h"
#include "cli/output.h"
#include "cli/request.h"
#include "config/parse.h"
#include "language/language.h"
#include "maths/position.h"
#include "maths/solver.h"
#include "options/appearance.h"
#include "options/legend.h"
#include "options/tower.h"
#include "schedule/schedule.h"
#include "schedule/sentences.h"

namespace hanoi {
namespace {

/// Neighbours share a width where the column is too narrow for all to differ.
std::string ring_text(Disk disk, int disks, int column_width) {
    const int most = std::max(0, (column_width - 6) / 2);
    const int fewest = most >= disks ? std::max(1, most / (disks + 1)) : 0;
    const int dashes =
        disks == 1 ? most * 2 / 3
                   : fewest + ((most - fewest) * (disk.number - 1) + (disks - 1) / 2) / (disks - 1);
    return std::format("<{0}{1:02}{0}>", std::string(static_cast<std::size_t>(dashes), '-'),
                       disk.number);
}

/// The three towers as lines of plain ASCII that fit a terminal.
std::vector<std::string> towers_as_text(const Position& position) {
    const int width = std::min(26, 2 * position.disks() + 6);
    std::size_t tallest = 0;
    for (const Post post : all_posts) tallest = std::max(tallest, position.stack(post).size());

    std::vector<std::string> lines(tallest + 3);
    for (const Post post : all_posts) {
        const std::vector<Disk> stack = position.stack(post);
        for (std::size_t level = 0; level <= tallest; ++level) {
            const std::string piece =
                level < stack.size() ? ring_text(stack[level], position.disks(), width) : "||";
            lines[tallest - level] += std::format("{:^{}}", piece, width);
        }
        lines[tallest + 1] += std::string(static_cast<std::size_t>(width), '=');
        lines[tallest + 2] += std::format("{:^{}}", letter(post), width);
    }
    for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
    return lines;
}

std::string towers_and_count(const Language& language, Tower tower, MoveCount moves) {
    Solver solver{tower};
    solver.seek(moves);
    std::string text;
    for (const std::string& line : towers_as_text(solver.position())) text += line + "\n";
    text += "\n" + moves_sentence(language, tower.disks, moves) + ".\n";
    if (const auto next = solver.peek()) {
        text += language.tr("Next: disk {0} from {1} to {2}.", next->disk.number,
                            letter(next->from), letter(next->to)) +
                "\n";
    }
    return text;
}

std::string status_text(const Language& language, const Schedule& schedule, Instant now) {
    const Moment moment = moment_at(schedule, now);
    std::string text = towers_and_count(language, schedule.tower, moment.moves_done);
    text += elapsed_sentence(language, schedule, moment) + ".\n";
    if (moment.stage == Stage::finished && (!schedule.repeats || !schedule.finale.empty()))
        return text + closing_words(language, schedule) + "\n";
    if (moment.stage == Stage::finished) {
        const Duration wait = moment.last_move + pause_between_rounds - now;
        return text +
               language.trn("The End has come. The next world begins in {} second.",
                            "The End has come. The next world begins in {} seconds.",
                            seconds_up(wait)) +
               "\n";
    }
    text += countdown_sentence(language, schedule, moment) + ", " +
            end_date(language, schedule, moment) + ".\n";
    if (moment.behind_sign) {
        text += language.tr("That is when disk {} is due to move; it is stuck behind a sign.",
                            schedule.tower.disks) +
                "\n";
    }
    return text;
}

using Json = nlohmann::ordered_json;

/// Counts are strings, since they outgrow the doubles that most JSON readers use.
std::string count(Int128 value) {
    return std::format("{}", value);
}

std::string name(Post post) {
    return {letter(post)};
}

Json date(Instant instant) {
    const auto text = iso_utc(instant);
    return text ? Json(*text) : Json(nullptr);
}

Json tower_fields(Tower tower, MoveCount moves) {
    Solver solver{tower};
    solver.seek(moves);
    Json fields{{"disks", tower.disks},
                {"moves_done", count(moves)},
                {"moves_total", count(solver.total())},
                {"position", solver.position().letters()},
                {"next_move", nullptr}};
    if (const auto next = solver.peek()) {
        fields["next_move"] = {
            {"disk", next->disk.number}, {"from", name(next->from)}, {"to", name(next->to)}};
    }
    return fields;
}

std::string status_json(const Schedule& schedule, Instant now) {
    const Moment moment = moment_at(schedule, now);
    Json fields = tower_fields(schedule.tower, moment.moves_done);
    fields["round"] = count(moment.round);
    fields["elapsed_seconds"] = count(seconds_down(moment.elapsed()));
    fields["remaining_seconds"] = count(seconds_up(moment.remaining()));
    fields["reboot_at"] = date(moment.end);
    fields["last_move_at"] = date(moment.last_move);
    return fields.dump() + "\n";
}

std::string status_json(Tower tower, MoveCount moves) {
    Json fields = tower_fields(tower, moves);
    Json& calls = fields["call_stack"] = Json::array();
    for (const Tower& call : call_stack(tower, moves)) {
        calls.push_back({{"disks", call.disks}, {"from", name(call.from)}, {"to", name(call.to)}});
    }
    return fields.dump() + "\n";
}

Task prepare_status(const Request& request, Findings& findings) {
    const Settings settings = request.settings();
    const Schedule schedule = read_schedule(settings);
    const auto move = read_move(settings, Position{schedule.tower.disks});
    const Instant now = read_start_time(settings);
    std::string text;
    if (read_format(settings) == Format::json) {
        text = move ? status_json(schedule.tower, *move) : status_json(schedule, now);
    } else {
        const Language language = read_language(settings, request.environment().locales, findings);
        text = move ? towers_and_count(language, schedule.tower, *move)
                    : status_text(language, schedule, now);
    }
    return [text] { print(text); };
}

}  // namespace

Mode status_mode() {
    const OptionList of_the_monks = legend_options() + OptionList{&option::language};
    return {"status",
            "prints what monks shows",
            of_the_monks + OptionList{&option::move, &option::json},
            prepare_status,
            {{"monks", of_the_monks}}};
}

}  // namespace hanoi
