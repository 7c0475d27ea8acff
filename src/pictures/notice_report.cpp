#include <array>
#include <format>
#include <utility>

#include "base/files.h"
#include "base/unicode.h"
#include "language/wording.h"
#include "pictures/notice.h"

namespace hanoi {
namespace {

/// With that first character no kiosk takes it for a notice, and yet Windows and macOS show it.
constexpr const char* report_name = "~status.txt";

std::string in_words(Day day) {
    return date_in_words(Language{}, std::chrono::sys_days{day}, Zone::utc);
}

std::string report_on(const Notices& notices, const std::string& complaint, Day today) {
    enum Part { skipped, shown, to_come, expired };
    constexpr std::array headings{"NOT SHOWN", "SHOWN, IN THIS ORDER", "TO COME", "EXPIRED"};
    std::array<std::string, headings.size()> parts;
    if (!complaint.empty()) parts[skipped] = "    " + complaint + "\n";
    for (const auto& notice : notices) {
        if (notice->page > 0) continue;
        const Part by_date =
            notice->is_over_on(today) ? expired : (notice->is_shown_on(today) ? shown : to_come);
        std::string& part = parts.at(notice->fault.empty() ? by_date : skipped);
        part += "    " + description_of(*notice);
        part += notice->fault.empty() && !notice->last_day ? ", until it is removed\n" : "\n";
        for (const std::string& remark : {notice->fault, notice->doubt}) {
            if (!remark.empty()) part += "        " + on_one_line(remark) + "\n";
        }
    }
    // The byte-order mark makes Notepad and TextEdit read it as UTF-8.
    std::string text = std::format(
        "\ufeffThe kiosk's notices on {}\n"
        "A file that is missing here has not reached it yet. Open this again in a minute or two.\n",
        in_words(today));
    for (std::size_t part = 0; part < parts.size(); ++part) {
        if (!parts.at(part).empty())
            text += std::format("\n{}\n{}", headings.at(part), parts.at(part));
    }
    return text;
}

}  // namespace

std::string description_of(const Notice& notice) {
    std::string text = on_one_line(notice.name.generic_string());
    if (notice.page_count > 1) text += std::format(", {} pages", notice.page_count);
    if (notice.first_day) text += ", from " + in_words(*notice.first_day);
    if (notice.last_day) text += ", until the end of " + in_words(*notice.last_day);
    return text;
}

void NoticeFolder::write_report(const Notices& notices, Day today) {
    const std::filesystem::path file = folder_ / report_name;
    std::string report = report_on(notices, complaint_, today);
    if (!is_present(folder_) || (report == report_ && is_present(file))) return;
    try {
        // Whoever may post a notice must not steer this to another file.
        if (std::filesystem::is_symlink(file)) std::filesystem::remove(file);
        write_file(file, report);
        report_ = std::move(report);
        report_has_failed_ = false;
    } catch (const std::runtime_error& error) {
        if (!std::exchange(report_has_failed_, true)) log_(error.what());
    }
}

}  // namespace hanoi
