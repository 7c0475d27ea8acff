#include "cli/display_options.h"

#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <charconv>
#include <filesystem>

#include "config/cursor.h"
#include "config/parse.h"
#include "options/appearance.h"
#include "options/legend.h"

namespace hanoi {
namespace {

constexpr int terminal_frame_rate = 20;
constexpr std::chrono::milliseconds look_ahead{400};

Size parse_size(std::string_view text) {
    std::string plain = plain_form(text);
    boost::erase_all(plain, "px");
    boost::replace_first(plain, " by ", "x");
    const auto cross = plain.find_first_of("x*");
    try {
        if (cross != std::string::npos)
            return {parse_int(plain.substr(0, cross), 64, 8192),
                    parse_int(plain.substr(cross + 1), 48, 8192)};
        if (is_one_of(plain, "720p|1080p|1440p|2160p")) {
            const int height = std::stoi(plain);
            return {height * 16 / 9, height};
        }
    } catch (const BadValue&) {
        // The message below covers both numbers.
    }
    refuse(text, "WIDTHxHEIGHT from 64x48 to 8192x8192");
}

/// Any other name gets a PNG too, since a script may write to `shot.tmp` or `/dev/stdout`.
std::string parse_screenshot_name(std::string_view text) {
    const std::string ending = lowered(std::filesystem::path{text}.extension().string());
    if (is_one_of(ending,
                  ".jpg|.jpeg|.jpe|.jfif|.jxl|.jp2|.gif|.bmp|.webp|.avif|.heic|.heif|.tif|.tiff|"
                  ".tga|.ico|.ppm|.pgm|.pnm|.xpm|.psd|.xcf|.svg|.eps|.ps|.pdf|.mp4|.m4v|.webm|.mkv|"
                  ".mov|.avi|.wmv|.mpg|.mpeg|.ogv|.flv|.txt|.html|.json|.csv|.doc|.docx|.pptx"))
        refuse(text, "the name of a PNG file", "a screenshot has no other format");
    return parse_file_name(text);
}

std::uint32_t parse_window_id(std::string_view text) {
    const std::string lower = lowered(trimmed(text));
    const bool hexadecimal = lower.starts_with("0x");
    const char* const last = lower.data() + lower.size();
    std::uint32_t id = 0;
    const auto [end, error] =
        std::from_chars(lower.data() + (hexadecimal ? 2 : 0), last, id, hexadecimal ? 16 : 10);
    if (error != std::errc{} || end != last)
        refuse(text, "a window's id, like 0x1a00003 or 27262979");
    return id;
}

int parse_monitor(std::string_view text) {
    return parse_int(text, 1, 64);
}

bool parse_opposite(std::string_view text) {
    return !parse_yes_no(text);
}

constexpr OptionInfo variant_of(const OptionInfo& general, std::string_view help,
                                Scope scope = Scope::anywhere) {
    return {.name = general.name,
            .value_name = general.value_name,
            .help = help,
            .scope = scope,
            .is_variant = true};
}

}  // namespace

namespace option {

constexpr Option<bool> window{{"window", "", "in a window: f toggles full screen, Esc or q leaves"},
                              parse_yes_no};
constexpr Option<bool> fullscreen{
    {"fullscreen", "", "on the whole screen; the default, except to learn or play"},
    parse_opposite};
constexpr Option<bool> terminal{
    {"terminal", "", "in this terminal, in characters; needs no display"}, parse_yes_no};
constexpr Option<bool> stay{{"stay", "", "only Esc or q ends it, and the screen stays awake"},
                            parse_yes_no};
constexpr Option<Size> size{{"size", "WxH", "of the window or screenshot, 64x48 to 8192x8192"},
                            parse_size};
constexpr Option<int> monitor{{"monitor", "N", "only that monitor, counted from 1 at the left"},
                              parse_monitor};

constexpr Option<Duration> duration{{"duration", "DURATION", "exit after that long"},
                                    parse_duration};
constexpr Option<std::string> screenshot{
    {"screenshot", "FILE.png", "draw the first frame, or the one after --duration"},
    parse_screenshot_name};

constexpr Option<std::string> record{{.name = "record",
                                      .value_name = "FILE",
                                      .help = "with --duration: a video, .mp4, .webm or .gif",
                                      .rival = "screenshot"},
                                     parse_video_name};

constexpr Option<bool> root{{.name = "root",
                             .help = "draw in a screensaver host's window, or else the root",
                             .scope = Scope::command_line,
                             .also_one_dash = true},
                            parse_yes_no};
constexpr Option<std::uint32_t> window_id{{.name = "window-id",
                                           .value_name = "ID",
                                           .help = "draw in that window of a host",
                                           .scope = Scope::command_line,
                                           .also_one_dash = true},
                                          parse_window_id};
constexpr Option<bool> add_to_xscreensaver{
    {"add-to-xscreensaver", "", "list hanoi in ~/.xscreensaver, and exit", Scope::command_line},
    parse_yes_no};

/// For `hanoi idle` and `hanoi.scr /s`: a saver that covers the screen whatever the files say, and
/// gives way to a lock.
constexpr Option<bool> for_idle{{.name = "for-idle", .scope = Scope::command_line}, parse_yes_no};

// A kiosk that ended would only be restarted, so it ignores keys and files that would end it.
constexpr Option<bool> kiosk_window{
    variant_of(window, "in a window; Ctrl+C in the terminal ends it"), parse_yes_no};
constexpr Option<Duration> kiosk_duration{
    variant_of(duration, duration.help, Scope::ignored_in_files), parse_duration};
constexpr Option<std::string> kiosk_screenshot{
    variant_of(screenshot, screenshot.help, Scope::ignored_in_files), parse_screenshot_name};
constexpr Option<std::string> kiosk_record{
    variant_of(record, "a video of a whole rotation, or of --duration", Scope::ignored_in_files),
    parse_video_name};

}  // namespace option

OptionList display_options(Audience audience) {
    OptionList common{&option::window,     &option::fullscreen, &option::sound,   &option::size,
                      &option::monitor,    &option::theme,      &option::scenery, &option::motion,
                      &option::place,      &option::language,   &option::fps,     &option::duration,
                      &option::screenshot, &option::record};
    if (audience == Audience::absent)
        return common + OptionList{&option::stay,      &option::terminal,
                                   &option::sideways,  &option::root,
                                   &option::window_id, &option::add_to_xscreensaver,
                                   &option::for_idle};
    if (audience == Audience::user) return common + OptionList{&option::stay};
    return OptionList{&option::sideways, &option::kiosk_window, &option::kiosk_duration,
                      &option::kiosk_screenshot, &option::kiosk_record} +
           common;
}

DisplayOptions read_display_options(const Settings& settings, Audience audience) {
    const bool for_idle = is_for_idle(settings);
    const bool stay = !for_idle && settings.get(option::stay).value_or(false);
    const bool windowed = !for_idle && read_windowed(settings).value_or(audience == Audience::user);
    DisplayOptions options{.host = read_host(settings),
                           .yields = for_idle,
                           .scene_takes_input = audience != Audience::absent || stay || windowed,
                           .keep_awake = stay || audience == Audience::passers_by,
                           .awake_in_full_screen = !stay && audience == Audience::user,
                           .size = settings.get(option::size),
                           .monitor = settings.get(option::monitor),
                           .duration = settings.get(option::duration),
                           .wall_shift = read_start_time(settings) - settings.now()};
    settings.read(option::sound, options.sound);
    if (is_for_the_terminal(settings)) options.frames_per_second = terminal_frame_rate;
    settings.read(option::fps, options.frames_per_second);

    if (windowed || audience == Audience::user) {
        options.placement = windowed ? Placement::window : Placement::full_screen_window;
        options.exit_policy = ExitPolicy::window;
    } else if (stay) {
        options.exit_policy = ExitPolicy::escape_key;
    }
    if (audience != Audience::user) options.look_ahead = look_ahead;
    if (audience == Audience::passers_by) options.exit_policy = ExitPolicy::never;
    return options;
}

bool is_for_idle(const Settings& settings) {
    return settings.get(option::for_idle) == true;
}

bool is_for_the_terminal(const Settings& settings) {
    return settings.get(option::terminal) == true && !is_for_idle(settings) &&
           !read_host(settings) && settings.is_later(option::terminal, option::window) &&
           settings.is_later(option::terminal, option::fullscreen);
}

std::optional<HostWindow> read_host(const Settings& settings) {
    const auto id = settings.get(option::window_id);
    if (!id && settings.get(option::root) != true) return std::nullopt;
    return HostWindow{id};
}

std::optional<bool> read_windowed(const Settings& settings) {
    return settings.get(option::window, option::fullscreen);
}

bool is_for_a_file(const Settings& settings) {
    return !is_for_idle(settings) &&
           (settings.get(option::screenshot) || settings.get(option::record));
}

void present(const Settings& settings, Audience audience, const SceneSource& source,
             Recording recording) {
    const DisplayOptions options = read_display_options(settings, audience);
    if (!is_for_a_file(settings)) return run_display(options, source);
    const bool is_video = settings.is_later(option::record, option::screenshot);
    if (!is_video || !recording.start) recording.start = read_start_time(settings);
    if (!is_video || options.duration) recording.length = options.duration;
    recording.size = options.size;
    recording.frames_per_second = settings.get(option::fps);
    const std::string file = settings.get(option::screenshot, option::record).value_or("");
    (is_video ? write_video : write_screenshot)(file, recording, *source.make_scene(),
                                                source.typesetter);
}

}  // namespace hanoi
