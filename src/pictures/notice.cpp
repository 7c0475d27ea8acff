#include "pictures/notice.h"

#include <algorithm>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>
#include <utility>

#include "base/errors.h"
#include "base/files.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "config/cursor.h"
#include "config/parse.h"

namespace hanoi {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_notice = 2000;
constexpr int most_pages = 20;

/// A date at the start. One with the day or the month first counts too, if it has one meaning.
std::optional<Day> take_date(Cursor& cursor) {
    Cursor ahead = cursor;
    const auto separator = [&] { return ahead.take("-") || ahead.take(".") || ahead.take("_"); };
    const std::size_t first = ahead.digits().size();
    if (first == 0 || !separator() || ahead.digits().empty() || !separator()) return std::nullopt;
    if (const std::size_t last = ahead.digits().size(); last == 0 || (first != 4 && last != 4))
        return std::nullopt;
    std::string text{ahead.taken_since(cursor)};
    std::ranges::replace(text, '_', '-');
    cursor = ahead;
    return parse_date(text);
}

/// The `26` of `2027-03-20-26 open day`. At the end, as in `-02.png`, it numbers a page.
std::optional<Day> take_later_day(Cursor& cursor, Day first, bool has_range_word) {
    Cursor ahead = cursor;
    const auto last =
        first.year() / first.month() / ahead.number(has_range_word ? 1 : 2, 2).value_or(0);
    const bool stands_alone =
        ahead.at_end() ? has_range_word : ahead.skip(" _") && !ahead.at_digit();
    if (!stands_alone || !last.ok() || last <= first) return std::nullopt;
    cursor = ahead;
    return last;
}

void read_days(Notice& notice, const fs::path& stem, Day today) {
    const std::string name = plain_form(stem.string());
    Cursor cursor{name};
    notice.last_day = take_date(cursor);
    if (!notice.last_day) {
        if (mentions_date(name))
            notice.doubt =
                "it never ends, since its name does not begin with a date like 2027-03-26";
        return;
    }
    const bool has_dash = cursor.take("-");
    const bool has_dots = cursor.take_phrase("..|…");
    cursor.skip(" .-_");
    const bool has_range_word = cursor.take_phrase("to|until|till|through") || has_dots;
    cursor.skip(" -_");
    auto second = take_date(cursor);
    if (!second && (has_dash || has_range_word))
        second = take_later_day(cursor, *notice.last_day, has_range_word);
    if (second) notice.first_day = std::exchange(notice.last_day, second);
    if (notice.last_day < notice.first_day) refuse(name, "", "it ends before it begins");
    if (has_dots && !second && cursor.at_digit())
        refuse(name, "", "the last day must be written in full");

    cursor.take_phrase("at");
    cursor.skip();
    Cursor after_number = cursor;
    const std::size_t digits = after_number.digits().size();
    const bool has_numbers =
        digits >= 4 || (digits > 0 && after_number.skip(".:_-") && after_number.at_digit());
    if (has_numbers && notice.is_over_on(today)) {
        notice.doubt =
            "it is not shown, since the date in its name is past; rename it if a camera named it";
    } else if (mentions_date(cursor.rest()) || cursor.take_phrase("onwards|onward|and|&|+") ||
               (!second && (has_dots || (has_dash && has_numbers)))) {
        notice.doubt =
            "it ends on the date at the start of its name; write a range like "
            "2027-03-20..2027-03-26";
    }
}

/// A file in a subfolder is shown on the days that both names allow.
void read_all_days(Notice& notice, Day today) try {
    Notice folder;
    read_days(folder, notice.name.parent_path(), today);
    read_days(notice, notice.name.stem(), today);
    if (!folder.doubt.empty() && !notice.last_day) notice.doubt = "in its folder, " + folder.doubt;
    if (!folder.last_day) return;
    if (folder.doubt.empty() && !notice.last_day) notice.doubt.clear();
    notice.first_day = std::max(notice.first_day, folder.first_day);
    notice.last_day = std::min(notice.last_day.value_or(*folder.last_day), *folder.last_day);
    if (notice.last_day < notice.first_day)
        throw BadInput("its days lie outside the days of its folder");
} catch (const BadValue& fault) {
    throw BadInput("the date in its name is wrong: " + fault.reason);
}

/// Without white space at the ends of its cells, or tabs at its own end.
std::string tidied(const std::string& line) {
    std::vector<std::string> cells;
    boost::split(cells, line, boost::is_any_of("\t"));
    std::string tidy;
    for (const std::string& cell : cells) tidy += on_one_line(cell) + "\t";
    return tidy.erase(tidy.find_last_not_of('\t') + 1);
}

/// A spreadsheet puts a cell in quotes if it has a comma, a quote or a line break.
std::string without_cell_quotes(std::string text) {
    const auto is_edge = [&](std::size_t at) {
        return at >= text.size() || text.find_first_of("\t\r\n", at) == at;
    };
    for (std::size_t at = text.find('"'); at != std::string::npos; at = text.find('"', at + 1)) {
        std::size_t end = text.find('"', at + 1);
        while (end != std::string::npos && text[end + 1] == '"') end = text.find('"', end + 2);
        if (end == std::string::npos || !is_edge(at - 1) || !is_edge(end + 1)) continue;
        const std::string cell = text.substr(at + 1, end - at - 1);
        const bool is_in_a_row = (at > 0 && text[at - 1] == '\t') || text[end + 1] == '\t';
        if (is_in_a_row && cell.find('\t') == std::string::npos &&
            cell.find_first_of(",\"\n") != std::string::npos)
            text.replace(at, end + 1 - at,
                         on_one_line(boost::replace_all_copy(cell, "\"\"", "\"")));
    }
    return text;
}

std::vector<std::string> read_lines(const fs::path& file) {
    const std::string text = to_utf8(read_small_file(file));
    if (text.find('\0') != std::string::npos) throw BadInput("not a text file");
    if (text.starts_with("{\\rtf")) throw BadInput("it is rich text; save it as PDF");
    if (decode_utf8(text).size() > longest_notice)
        throw BadInput("longer than the limit of 2000 characters");
    std::vector<std::string> lines;
    for (const std::string& line : split(without_cell_quotes(text), "\r\n")) {
        if (std::string tidy = tidied(line); !tidy.empty()) lines.push_back(std::move(tidy));
    }
    if (lines.empty()) throw BadInput("it is empty");
    return lines;
}

/// Returns the pages of a picture, and none for a text.
std::vector<PictureSource> read_contents(Notice& notice, const fs::path& file, Size screen,
                                         const std::stop_token& stop) {
    if (std::error_code error; fs::is_directory(file, error)) {
        const fs::directory_iterator first{file, error};
        if (error) throw BadInput("cannot be read: " + error.message());
        throw BadInput(is_package(file) ? "save it as PDF"
                                        : "only one level of folders is shown; move its files up");
    }
    if (lowered(file.extension().string()) == ".txt") {
        notice.lines = read_lines(file);
        return {};
    }
    Document document = read_document(file, screen, most_pages, stop);
    notice.doubt += (notice.doubt.empty() || document.doubt.empty() ? "" : "; ") + document.doubt;
    return std::move(document.pages);
}

}  // namespace

bool is_package(const fs::path& name) {
    return is_one_of(lowered(name.extension().string()), ".key|.pages|.numbers|.rtfd");
}

Notices read_notice(const fs::path& folder, const fs::path& name, Day today, Size screen,
                    const std::stop_token& stop) {
    const fs::path file = folder / name;
    Notice notice{name};
    std::vector<PictureSource> pictures;
    try {
        read_all_days(notice, today);
        if (!notice.is_over_on(today)) pictures = read_contents(notice, file, screen, stop);
    } catch (const std::exception& fault) {
        notice = {.name = name, .fault = describe(fault)};
        if (const std::string named = file.string() + ": "; notice.fault.starts_with(named))
            notice.fault.erase(0, named.size());
    }
    if (pictures.empty()) pictures.emplace_back();
    notice.page_count = pictures.size();
    Notices pages;
    for (PictureSource& picture : pictures) {
        notice.page = pages.size();
        notice.picture = std::move(picture);
        pages.push_back(std::make_shared<const Notice>(notice));
    }
    return pages;
}

}  // namespace hanoi
