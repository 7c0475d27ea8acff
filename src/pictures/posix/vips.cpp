// vips runs as another process and within limits, so no file can crash, hang or swell this one.

#include <boost/algorithm/string/replace.hpp>
#include <cstdlib>
#include <format>

#include "base/errors.h"
#include "base/strings.h"
#include "os/posix/child.h"
#include "pictures/readers.h"

namespace hanoi {
namespace {

constexpr Allowance allowance{.time = std::chrono::seconds{30}, .bytes = std::size_t{512} << 20U};

bool says(const Outcome& outcome, std::string_view words) {
    return lowered(outcome.errors).find(words) != std::string::npos;
}

[[noreturn]] void refuse_after(const Outcome& failure, const std::filesystem::path& file) {
    const std::string remedy = "; save it smaller";
    if (!failure.status) throw BadInput("it takes longer than the limit of 30 seconds" + remedy);
    if (says(failure, "not a known file format"))
        throw BadInput("not a picture, a PDF or a .txt file; save it as PDF");
    if (says(failure, "memory") || says(failure, "alloc"))
        throw BadInput("it needs more than the limit of 512 MiB of memory" + remedy);
    if (says(failure, "encrypted") || says(failure, "password"))
        throw BadInput("it needs a password; save it without one");
    std::string cause = std::format("it ended with status {}", *failure.status);
    for (const std::string& line : split(failure.errors, "\n")) {
        if (line.find("-WARNING") != std::string::npos) continue;
        cause = boost::replace_all_copy(line, file.string(), "it");
        break;
    }
    throw BadInput(std::format("{} (vips: {})", incomplete_picture, cause));
}

}  // namespace

std::optional<VipsPages> read_with_vips(const std::filesystem::path& file, Size screen,
                                        int most_pages, const std::stop_token& stop) {
    const auto header = run_within(allowance, {"vipsheader", file}, stop);
    if (!header) return std::nullopt;
    // An SVG with a photograph in it is beyond the XML reader's own limit.
    const bool is_long = says(*header, "xml parse error");
    if (header->status != 0 && !is_long) refuse_after(*header, file);
    // An animation has pages too, of which only the first is wanted.
    const std::string summary = contents_of(header->output.get());
    const bool has_pages = summary.ends_with("pdfload\n") || summary.ends_with("tiffload\n");
    VipsPages pages;
    if (const auto count = has_pages
                               ? run_within(allowance, {"vipsheader", "-f", "n-pages", file}, stop)
                               : std::nullopt)
        pages.count = std::max(1, std::atoi(contents_of(count->output.get()).c_str()));

    for (int page = 0; page < std::min(pages.count, most_pages); ++page) {
        const std::string options =
            has_pages ? std::format("[page={}]", page) : (is_long ? "[unlimited]" : "");
        CommandLine command{"vips",
                            "thumbnail",
                            file.string() + options,
                            ".png[compression=1,strip]",
                            std::to_string(screen.width),
                            std::format("--height={}", screen.height),
                            "--fail-on=truncated",
                            "--vips-concurrency=1",
                            "--import-profile=srgb",
                            "--export-profile=srgb"};
        auto drawn = run_within(allowance, command, stop);
        // A grey picture takes no sRGB profile, and needs none.
        if (drawn && drawn->status != 0 && says(*drawn, "icc_")) {
            command.resize(command.size() - 2);
            drawn = run_within(allowance, command, stop);
        }
        if (!drawn) return std::nullopt;
        if (drawn->status != 0) refuse_after(*drawn, file);
        pages.pngs.push_back(drawn->output);
    }
    return pages;
}

}  // namespace hanoi
