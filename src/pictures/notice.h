#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "base/errors.h"
#include "pictures/document.h"

namespace hanoi {

using Day = std::chrono::year_month_day;

/// A file in the folder of notices, or one page of it, which a kiosk shows as a slide.
struct Notice {
    std::filesystem::path name;  ///< within that folder
    std::optional<Day> first_day;
    std::optional<Day> last_day;
    std::vector<std::string> lines;  ///< of a text, with their tabs
    PictureSource picture;
    std::size_t page = 0;
    std::size_t page_count = 1;
    std::string doubt;  ///< if it may be shown otherwise than was meant
    std::string fault;  ///< why it is skipped

    bool is_over_on(Day day) const { return last_day && *last_day < day; }
    bool is_shown_on(Day day) const {
        return fault.empty() && !is_over_on(day) && first_day <= day;
    }
};

/// In the order of their names.
using Notices = std::vector<std::shared_ptr<const Notice>>;

/// Reads the dates in the name, and the contents unless its days are over. There is always a first
/// page, which has any fault.
Notices read_notice(const std::filesystem::path& folder, const std::filesystem::path& name,
                    Day today, Size screen, const std::stop_token& stop = {});

/// Whether it is a document that a Mac saves as a folder.
bool is_package(const std::filesystem::path& name);

/// The name, with its pages and days: `talk.pdf, 2 pages, until the end of 26 March 2027`.
std::string description_of(const Notice& notice);

/// Reads a folder of notices again and again, and each file only when it has changed.
class NoticeFolder {
public:
    /// `log` hears once of each file that is skipped or in doubt.
    NoticeFolder(std::filesystem::path folder, Log log)
        : folder_(std::move(folder)), log_(std::move(log)) {}

    /// The result includes notices that are skipped, and those whose last day has passed. When
    /// reading new files has used up the time, it leaves the rest for the next call.
    Notices read(Day today, Size screen, std::chrono::nanoseconds time_left = std::chrono::days{1},
                 const std::stop_token& stop = {});

    /// Tells those who post notices what became of each, in a text file beside them.
    void write_report(const Notices& notices, Day today);

private:
    struct Version {
        std::uintmax_t size = 0;
        std::filesystem::file_time_type written;
        std::filesystem::perms permissions{};

        bool operator==(const Version&) const = default;
    };

    struct Entry {
        Version version;
        Size screen;
        bool was_over = false;
        Notices pages;
        unsigned failed_looks = 0;
    };

    void update(Entry& entry, const std::filesystem::path& name, Day today, Size screen,
                std::chrono::nanoseconds& time_left, const std::stop_token& stop);

    std::filesystem::path folder_;
    Log log_;
    std::map<std::filesystem::path, Entry> entries_;
    std::vector<std::filesystem::path> names_;  ///< from the last time that the folder answered
    std::string complaint_;                     ///< about the whole folder
    std::string report_;                        ///< as it was last written
    bool report_has_failed_ = false;
};

}  // namespace hanoi
