// As much of os/ as a page calls. Its files are in memory: those that came with the program, and
// in the current folder those that were fetched from beside the page.

#include <boost/locale/encoding.hpp>

#include "base/worker.h"
#include "os/clock.h"
#include "os/signals.h"
#include "os/user.h"
#include "os/web/browser.h"

namespace hanoi {

std::chrono::system_clock::time_point system_time() {
    return std::chrono::system_clock::now();
}

std::chrono::seconds local_offset(std::chrono::sys_seconds time) {
    return std::chrono::seconds{
        browser().call<int>("zoneOffset", static_cast<double>(time.time_since_epoch().count()))};
}

std::string local_zone_name(std::chrono::sys_seconds time) {
    return browser().call<std::string>("zoneName", static_cast<int>(local_offset(time).count()));
}

std::optional<std::pair<int, int>> local_zone_place() {
    const auto place = browser().call<emscripten::val>("zonePlace");
    if (place.isUndefined()) return std::nullopt;
    return std::pair{place[0].as<int>(), place[1].as<int>()};
}

std::vector<std::string> wanted_locales() {
    return emscripten::vecFromJSArray<std::string>(browser().call<emscripten::val>("locales"));
}

std::filesystem::path assets_folder() {
    return "/assets";
}

std::filesystem::path system_config_folder() {
    return "/etc/hanoi";
}

bool is_stop_requested() {
    return false;
}

/// A page has no threads, and its jobs wait for nothing.
void Worker::enqueue(Job job) {  // NOLINT(performance-unnecessary-value-param)
    job.attempt({});
}

bool Worker::is_held_up() const {
    return held_up_;
}

}  // namespace hanoi

// Boost would call iconv for these two, whose tables are a twelfth of the download.
namespace boost::locale::conv {

template <>
std::string to_utf<char>(const char* begin, const char* end, const std::string& charset,
                         method_type /*how*/) {
    const auto bytes = emscripten::typed_memory_view(static_cast<std::size_t>(end - begin), begin);
    return emscripten::val::global("TextDecoder").new_(charset).call<std::string>("decode", bytes);
}

/// The program has all its text in UTF-8.
std::string between(const char* begin, const char* end, const std::string& /*to_encoding*/,
                    const std::string& from_encoding, method_type how) {
    return to_utf<char>(begin, end, from_encoding, how);
}

}  // namespace boost::locale::conv
