#include <format>
#include <functional>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "base/errors.h"
#include "base/unicode.h"
#include "cli/modes.h"
#include "cli/output.h"
#include "cli/request.h"
#include "config/parse.h"
#include "language/wording.h"
#include "options/legend.h"
#include "options/tower.h"
#include "scoreboard/names.h"
#include "scoreboard/scoreboard.h"

namespace hanoi {
namespace {

double seconds_of(const Score& score) {
    return static_cast<double>(score.time.count()) / 1000;
}

/// By RFC 4180. A name that a spreadsheet would take for a formula or a number gets a `'` first.
std::string csv_field(const std::string& name) {
    const std::string text = printable(name);
    std::string field = text.find_first_of("=+-@' .0123456789") == 0 ? "\"'" : "\"";
    for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
    return field + '"';
}

std::string text_row(const Score& score, bool is_first) {
    const Language language;
    // The name goes last, where its width cannot push the columns out of line.
    // The date has a fixed length and no width here, since padding a string is slow in libstdc++.
    constexpr const char* row = "{:>6} {:>6} {:>9}  {} {:>6}  {}\n";
    constexpr std::string_view blank_date = "                    ";
    std::string heading;
    if (score.rank == 1) {
        heading = (is_first ? "" : "\n") + language.trn("{} disk\n", "{} disks\n", score.disks) +
                  std::format(row, "rank", "moves", "time",
                              std::format("{:{}}", "at", blank_date.size()), "id", "name");
    }
    return heading + std::format(row, score.rank, score.moves, game_time(language, score.time),
                                 iso_utc(score.at).value_or(std::string{blank_date}),
                                 static_cast<std::int64_t>(score.id), shown_name(language, score));
}

std::string no_scores_text(std::optional<int> disks) {
    if (!disks) return "No scores yet. Win a game of `hanoi play`.\n";
    return Language{}.trn("No scores with {} disk.\n", "No scores with {} disks.\n", *disks);
}

std::string json_row(const Score& score) {
    const nlohmann::ordered_json object{{"rank", score.rank},
                                        {"id", static_cast<std::int64_t>(score.id)},
                                        {"name", score.name},
                                        {"disks", score.disks},
                                        {"moves", score.moves},
                                        {"seconds", seconds_of(score)},
                                        {"at", iso_utc(score.at).value_or("")}};
    // In ASCII, so that no name can steer a terminal.
    return object.dump(-1, ' ', true, nlohmann::ordered_json::error_handler_t::replace);
}

std::string csv_row(const Score& score) {
    return std::format("{},{},{},{},{},{:.3f},{}\r\n", score.rank,
                       static_cast<std::int64_t>(score.id), csv_field(score.name), score.disks,
                       score.moves, seconds_of(score), iso_utc(score.at).value_or(""));
}

/// Prints the games as they are read. `disks` is the only size that is wanted, if any.
void print_scores(const Scoreboard& scoreboard, std::optional<int> disks, Ranking ranking,
                  Format format) {
    constexpr std::size_t batch_size = std::size_t{1} << 16;
    std::string text = format == Format::json ? "[" : "";
    if (format == Format::csv) text = "rank,id,name,disks,moves,seconds,at\r\n";
    bool is_first = true;
    scoreboard.list(disks, ranking, [&](const Score& score) {
        switch (format) {
            case Format::text: text += text_row(score, is_first); break;
            case Format::json: text += (is_first ? "" : ",") + json_row(score); break;
            case Format::csv: text += csv_row(score); break;
        }
        is_first = false;
        if (text.size() >= batch_size) print(std::exchange(text, {}));
    });
    if (format == Format::json) text += "]\n";
    print(format == Format::text && is_first ? no_scores_text(disks) : text);
}

Ranking parse_ranking(std::string_view text) {
    return parse_choice<Ranking>(text, {{"moves", Ranking::moves}, {"time", Ranking::time}});
}

ScoreId parse_score_id(std::string_view text) {
    return ScoreId{static_cast<std::int64_t>(parse_count(text, 1, INT64_MAX))};
}

}  // namespace

namespace option {

constexpr Option<Ranking> by{{"by", "moves|time", "what ranks first; default moves"},
                             parse_ranking};
constexpr Option<ScoreId> remove{{"remove", "ID", "remove that score", Scope::command_line},
                                 parse_score_id};
constexpr Option<When> remove_before{{.name = "remove-before",
                                      .value_name = "WHEN",
                                      .help = "remove the games older than that",
                                      .scope = Scope::command_line,
                                      .rival = "remove"},
                                     parse_when_or_now};

}  // namespace option

namespace {

std::string removal_count(std::int64_t games) {
    return std::format("Removed {} game{}.", games, games == 1 ? "" : "s");
}

void run_scores(const Settings& settings, const std::filesystem::path& file) {
    const Scoreboard scoreboard{file};
    const Format format = read_format(settings);
    if (const auto removed = settings.get(option::remove)) {
        const auto id = static_cast<std::int64_t>(*removed);
        if (!scoreboard.remove(*removed))
            throw ScoreboardError(
                std::format("--remove: no score has the id {}; `hanoi scores` lists them", id),
                file);
        if (format == Format::text) return print(std::format("Removed score {}.\n", id));
    }
    if (const auto time = settings.get(option::remove_before)) {
        const std::string count = removal_count(scoreboard.remove_before(
            time->value_or(settings.now()), settings.has_from(Origin::command_line, option::disks)
                                                ? settings.get(option::disks)
                                                : std::nullopt));
        if (format == Format::text) return print(count + "\n");
        log_to_stderr(count);
    }
    print_scores(scoreboard, settings.get(option::disks),
                 settings.get(option::by).value_or(Ranking::moves), format);
}

Task prepare_scores(const Request& request, Findings& /*findings*/) {
    const Settings settings = request.settings();
    std::filesystem::path file =
        request.environment().kiosk_scores_file.value_or(request.environment().scores_file);
    settings.read(option::scores_file, file);
    return [settings, file] { run_scores(settings, file); };
}

}  // namespace

Mode scores_mode() {
    return {"scores",
            "prints the scoreboard",
            {&option::playable_disks, &option::json, &option::csv, &option::by, &option::remove,
             &option::remove_before, &option::scores_file},
            prepare_scores,
            {{"kiosk", {&option::scores_file}}}};
}

}  // namespace hanoi
