// libFuzzer's entry. HANOI_PARSER names the parser; each may only succeed or complain.

#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <functional>
#include <map>

#include "base/errors.h"
#include "cli/command_line.h"
#include "cli/request.h"
#include "config/parse.h"
#include "frame/colour.h"
#include "frame/theme.h"
#include "kiosk/kiosk_options.h"
#include "lesson/homework.h"
#include "options/legend.h"
#include "paint/typesetter.h"
#include "pictures/notice.h"
#include "pictures/picture_header.h"
#include "scenes/notices/text_notice.h"
#include "scoreboard/names.h"
#include "ui/qr_code.h"

namespace hanoi {
namespace {

/// The path of a file in memory with these contents.
std::string as_file(std::string_view bytes) {
    static const int file = memfd_create("input", 0);
    if (ftruncate(file, 0) != 0 || pwrite(file, bytes.data(), bytes.size(), 0) != std::ssize(bytes))
        std::abort();
    return "/proc/self/fd/" + std::to_string(file);
}

/// From the file's bytes to the slide's layout, with its table and codes.
void set_notice(std::string_view bytes) {
    static Typesetter typesetter;
    const Size screen{1920, 1080};
    std::ofstream{"build-fuzz/notice.txt"} << bytes;
    const auto notice = read_notice("build-fuzz", "notice.txt", {}, screen).front();
    Layer layer;
    if (notice->fault.empty())
        add_text_notice(layer, {Theme{}, Language{}, typesetter}, Metrics{screen}, notice->lines);
}

void encode_link(std::string_view text) {
    Layer layer;
    if (const auto address = web_address(text)) QrCode{*address}.add(layer, {0, 0, 400, 400});
}

void add_to_progress(std::string_view text) {
    Homework{Desk{[&] { return std::string{text}; }, [](const std::string&) {}}}.mark_done("stack");
}

void try_parser(const std::string& name, std::string_view bytes) {
    static const std::map<std::string, std::function<void(std::string_view)>> parsers{
        {"dates", [](std::string_view text) { parse_instant(text); }},
        {"durations", [](std::string_view text) { parse_duration(text); }},
        {"hours", [](std::string_view text) { OpeningHours{text}.is_open({}); }},
        {"numbers", [](std::string_view text) { parse_count(text, 0, UINT64_MAX); }},
        {"colours", [](std::string_view text) { parse_ramp(text); }},
        {"days", [](std::string_view text) { DayList{text}.in_words(); }},
        {"pictures", [](std::string_view text) { read_picture_header(text); }},
        {"notices",
         [](std::string_view name) {
             read_notice("/nowhere", std::filesystem::path{name}.relative_path(), {}, {});
         }},
        {"texts", set_notice},
        {"links", encode_link},
        {"progress", add_to_progress},
        {"places", [](std::string_view text) { parse_place(text); }},
        {"playlists", [](std::string_view text) { parse_playlist(text); }},
        {"initials", [](std::string_view text) { InitialsRule{text}.allows("ABC"); }},
        {"configuration",
         [](std::string_view text) {
             Findings findings;
             const Request request{
                 read_command_line({"kiosk", "--config", as_file(text)}, {}), {}, findings};
             read_schedule(request.settings());
             read_kiosk_options(request.settings());
         }},
        {"themes",
         [](std::string_view text) {
             Findings findings;
             load_theme(as_file(text), "assets/themes", findings).disk_colour(2, 3);
         }},
    };
    try {
        parsers.at(name)(bytes);
    } catch (const BadValue&) {
    } catch (const BadInput&) {
    }
}

}  // namespace
}  // namespace hanoi

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const char* const name = std::getenv("HANOI_PARSER");
    hanoi::try_parser(name == nullptr ? "configuration" : name,
                      {reinterpret_cast<const char*>(data), size});
    return 0;
}
