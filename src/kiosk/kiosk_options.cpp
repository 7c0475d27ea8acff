#include "kiosk/kiosk_options.h"

#include <array>

#include "config/cursor.h"
#include "config/parse.h"
#include "options/appearance.h"
#include "scoreboard/names.h"
#include "ui/qr_code.h"

namespace hanoi {
namespace {

OpeningHours parse_hours(std::string_view text) {
    return OpeningHours{text};
}

DayList parse_days(std::string_view text) {
    return DayList{text};
}

Duration parse_idle_time(std::string_view text) {
    const Duration time = parse_duration(text);
    if (time < std::chrono::seconds{1}) refuse(text, "a second or more");
    return time;
}

std::string parse_link(std::string_view text) {
    // The code of a longer one is too fine for the banner.
    constexpr std::size_t longest = 150;
    std::string address = web_address(text).value_or("");
    if (!text.empty() && (address.empty() || address.size() > longest))
        refuse(text, "a web address of up to 150 characters, like https://example.org/hanoi/");
    return address;
}

Turn parse_turn(std::string_view text) {
    const std::string plain = plain_form(text);
    Cursor cursor{plain};
    bool backwards = cursor.take("-");
    if (!backwards) cursor.take("+");
    const auto degrees = cursor.take_phrase("none|no|normal") ? 0 : cursor.number(1, 3);
    cursor.take_phrase("°|º|degrees|deg");
    if (cursor.take_phrase(
            "ccw|anticlockwise|anti-clockwise|counterclockwise|counter-clockwise|left"))
        backwards = !backwards;
    cursor.take_phrase("cw|clockwise|right");
    if (!degrees || *degrees % 90 != 0 || *degrees > 360 || !cursor.at_end())
        refuse(text, "0, 90, 180 or 270, in degrees clockwise");
    constexpr std::array turns{Turn::none, Turn::quarter, Turn::half, Turn::three_quarters};
    return turns.at(static_cast<std::size_t>((backwards ? 360 - *degrees : *degrees) / 90 % 4));
}

}  // namespace

namespace option {

constexpr Option<Playlist> playlist{{.name = "playlist",
                                     .value_name = "LIST",
                                     .help = "the scenes and their times: 'monks 3min, solve 45s'",
                                     .form = ValueForm::list},
                                    parse_playlist};
constexpr Option<std::string> title{{.name = "title",
                                     .value_name = "TEXT",
                                     .help = "a line above the show",
                                     .form = ValueForm::words},
                                    parse_words};
constexpr Option<OpeningHours> hours{
    {.name = "hours",
     .value_name = "HOURS",
     .help = "when the screen is on, like 07:00-22:00; default always",
     .form = ValueForm::list},
    parse_hours};
constexpr Option<DayList> closed{{.name = "closed",
                                  .value_name = "DATES",
                                  .help = "days with a dark screen: 2026-12-24..2027-01-03, 05-01",
                                  .form = ValueForm::list},
                                 parse_days};
constexpr Option<std::string> logo{{.name = "logo",
                                    .value_name = "FILE",
                                    .help = "a picture beside the title",
                                    .path = PathUse::always},
                                   parse_file_name};
constexpr Option<std::string> notices{{.name = "notices",
                                       .value_name = "FOLDER",
                                       .help = "each picture, PDF or .txt file in it is shown",
                                       .path = PathUse::always},
                                      parse_file_name};
constexpr Option<bool> notices_report{
    {"notices-report", "yes|no", "say in that folder's ~status.txt what is shown"}, parse_yes_no};
constexpr Option<std::string> link{
    {"link", "URL", "a QR code that leads to your copy of the web page"}, parse_link};
constexpr Option<Duration> idle{
    {"idle", "DURATION", "before a visitor is asked if they are still there; default 60s"},
    parse_idle_time};
constexpr Option<bool> invitation{{"invitation", "yes|no", "the invitation to touch the screen"},
                                  parse_yes_no};
constexpr Option<Turn> rotate{{"rotate", "0|90|180|270", "turn the picture clockwise"}, parse_turn};
constexpr Option<std::string> blocked_initials{{.name = "blocked-initials",
                                                .value_name = "FILE",
                                                .help = "the initials that the board refuses",
                                                .path = PathUse::always},
                                               parse_file_name};
constexpr Option<std::string> sleep_command{{.name = "sleep-command",
                                             .value_name = "COMMAND",
                                             .help = "for the shell, when the screen goes dark",
                                             .form = ValueForm::command},
                                            parse_text};
constexpr Option<std::string> wake_command{{.name = "wake-command",
                                            .value_name = "COMMAND",
                                            .help = "for the shell, when the show begins",
                                            .form = ValueForm::command},
                                           parse_text};

}  // namespace option

OptionList kiosk_options() {
    OptionList options{&option::playlist,      &option::title,          &option::logo,
                       &option::notices,       &option::notices_report, &option::link,
                       &option::hours,         &option::closed,         &option::idle,
                       &option::invitation,    &option::rotate,         &option::blocked_initials,
                       &option::sleep_command, &option::wake_command,   &option::scores_file,
                       &option::clock};
    for (const SceneType* const scene : all_scenes()) options = options + scene->kiosk_options;
    return options;
}

std::vector<Section::Loan> kiosk_loans() {
    std::vector<Section::Loan> loans;
    for (const SceneType* const scene : all_scenes()) {
        if (scene->mode != ModeKind::none) loans.push_back({scene->name, scene->kiosk_options});
    }
    return loans;
}

KioskOptions read_kiosk_options(const Settings& settings) {
    KioskOptions options;
    settings.read(option::playlist, options.playlist);
    settings.read(option::hours, options.hours);
    settings.read(option::closed, options.closed);
    settings.read(option::notices, options.notices);
    settings.read(option::notices_report, options.notices_report);
    settings.read(option::link, options.link);
    settings.read(option::title, options.title);
    settings.read(option::idle, options.idle);
    settings.read(option::invitation, options.invitation);
    settings.read(option::clock, options.clock);
    settings.read(option::rotate, options.turn);
    settings.read(option::sleep_command, options.sleep_command);
    settings.read(option::wake_command, options.wake_command);
    return options;
}

}  // namespace hanoi
