#include <algorithm>
#include <bit>
#include <ranges>
#include <utility>

#include "base/strings.h"
#include "base/unicode.h"
#include "config/cursor.h"
#include "pictures/notice.h"

namespace hanoi {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_files = 10'000;
constexpr std::size_t most_slides = 500;

/// Also what Windows, macOS, file servers and office programs leave in a shared folder.
bool is_hidden(const std::string& name) {
    return name.starts_with('.') || name.starts_with('~') || name.ends_with('~') ||
           name.ends_with(".partial") ||
           is_one_of(lowered(name),
                     "thumbs.db|desktop.ini|icon\r|__macosx|$recycle.bin|#recycle|@eadir|"
                     "lost+found|system volume information");
}

/// As from a share whose server is away, which is no reason to take its notices down.
bool is_outage(std::error_code error) {
    return error && error != std::errc::no_such_file_or_directory &&
           error != std::errc::not_a_directory && error != std::errc::permission_denied &&
           error != std::errc::too_many_symbolic_link_levels;
}

/// Sorts as a file manager does: Slide2 before Slide10, and capitals among the small letters.
std::pair<std::string, fs::path> sorting_key(const fs::path& name) {
    constexpr std::size_t width = 20;
    const std::string plain = lowered(name.stem().string());
    std::string key;
    for (Cursor cursor{plain}; !cursor.at_end();) {
        if (const std::string_view digits = cursor.digits(width); !digits.empty()) {
            key.append(width - digits.size(), '0').append(digits);
        } else {
            key += cursor.rest().front();
            cursor.take(cursor.rest().substr(0, 1));
        }
    }
    return {key, name};
}

std::vector<fs::path> names_in(const fs::path& folder, std::error_code& error) {
    std::vector<std::pair<std::string, fs::path>> keys;
    for (fs::directory_iterator each{folder, error};
         !error && each != fs::directory_iterator{} && keys.size() <= most_files;
         each.increment(error)) {
        if (const fs::path name = each->path().filename(); !is_hidden(name.string()))
            keys.push_back(sorting_key(name));
    }
    std::ranges::sort(keys);
    return keys | std::views::values | std::views::as_rvalue | std::ranges::to<std::vector>();
}

/// The files, with those of each subfolder in its place. A folder that is not entered is listed
/// itself, so that it gets a fault.
std::vector<fs::path> files_in(const fs::path& folder, std::error_code& error) {
    std::vector<fs::path> files;
    for (const fs::path& name : names_in(folder, error)) {
        std::error_code inside;
        if (!is_package(name) && fs::is_directory(folder / name, inside)) {
            for (const fs::path& inner : names_in(folder / name, inside))
                files.push_back(name / inner);
            if (inside) files.push_back(name);
        } else {
            files.push_back(name);
        }
        if (is_outage(inside)) error = inside;
        if (files.size() > most_files) break;
    }
    return files;
}

}  // namespace

void NoticeFolder::update(Entry& entry, const fs::path& name, Day today, Size screen,
                          std::chrono::nanoseconds& time_left, const std::stop_token& stop) {
    const fs::path file = folder_ / name;
    std::error_code gone;
    const Version version{fs::file_size(file, gone), fs::last_write_time(file, gone),
                          fs::status(file, gone).permissions()};
    if (is_outage(gone) || time_left.count() <= 0) return;
    const bool is_new = entry.pages.empty() || version != entry.version;
    const bool had_failed = entry.failed_looks > 0;
    // A fault may be the network's or the disk's, so it is tried again, less and less often.
    const bool is_due =
        had_failed && ++entry.failed_looks >= 8 && std::has_single_bit(entry.failed_looks);
    if (!is_new && !is_due && screen == entry.screen &&
        entry.was_over == entry.pages.front()->is_over_on(today))
        return;

    const auto began = std::chrono::steady_clock::now();
    entry.pages = read_notice(folder_, name, today, screen, stop);
    time_left -= std::chrono::steady_clock::now() - began;
    const Notice& notice = *entry.pages.front();
    entry.version = version;
    entry.screen = screen;
    entry.was_over = notice.is_over_on(today);
    if (is_new || !had_failed || notice.fault.empty())
        entry.failed_looks = notice.fault.empty() ? 0 : 1;
    if (stop.stop_requested()) return;
    if (!notice.fault.empty() && !had_failed)
        log_("skipping " + printable(file.string() + ": " + notice.fault));
    if (!notice.doubt.empty() && (is_new || had_failed))
        log_(printable(file.string()) + ": " + notice.doubt);
}

Notices NoticeFolder::read(Day today, Size screen, std::chrono::nanoseconds time_left,
                           const std::stop_token& stop) {
    std::error_code error;
    if (auto names = files_in(folder_, error); !is_outage(error)) names_ = std::move(names);
    std::string complaint = error ? "the folder of notices cannot be read: " + error.message() : "";
    if (names_.size() > most_files) {
        complaint = "no notices are shown, since it has more than the limit of 10,000 files";
        names_.clear();
    }
    std::map<fs::path, Entry> earlier = std::exchange(entries_, {});
    Notices notices;
    std::size_t slides = 0;
    for (const fs::path& name : names_) {
        if (stop.stop_requested()) break;
        if (slides >= most_slides) {
            complaint = "only the first 500 notices are shown, which is the limit";
            break;
        }
        Entry& entry = entries_[name] = std::move(earlier[name]);
        if (!error) update(entry, name, today, screen, time_left, stop);
        notices.insert(notices.end(), entry.pages.begin(), entry.pages.end());
        if (!entry.was_over && entry.failed_looks == 0) slides += entry.pages.size();
    }
    if (std::exchange(complaint_, complaint) != complaint && !complaint.empty())
        log_(folder_.string() + ": " + complaint);
    return notices;
}

}  // namespace hanoi
