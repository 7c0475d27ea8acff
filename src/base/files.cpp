#include "base/files.h"

#include <array>
#include <cerrno>
#include <format>
#include <fstream>
#include <random>
#include <system_error>

#include "base/errors.h"
#include "base/strings.h"
#include "base/worker.h"

namespace hanoi {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::seconds patience_for_pipes{2};

std::string read_bytes(const fs::path& file, std::size_t limit) {
    const auto refuse_as_large = [&] {
        throw BadInput(
            std::format("{}: larger than the limit of {} MiB", file.string(), limit >> 20U));
    };
    if (std::error_code has_none; fs::file_size(file, has_none) > limit && !has_none)
        refuse_as_large();
    std::ifstream stream{file, std::ios::binary};
    std::string bytes;
    // In pieces, since a pipe or a device has no size to ask for.
    std::array<char, 4096> piece{};
    while (stream && bytes.size() <= limit) {
        stream.read(piece.data(), piece.size());
        bytes.append(piece.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (bytes.size() > limit) refuse_as_large();
    if (!stream.eof()) {
        // For a folder Windows would say "Permission denied".
        const int cause = errno;
        std::error_code unreachable;
        throw BadInput(std::format(
            "{}: cannot be read: {}", file.string(),
            std::generic_category().message(fs::is_directory(file, unreachable) ? EISDIR : cause)));
    }
    return bytes;
}

void check_written(const fs::path& file, std::error_code error) {
    if (error) throw std::system_error(error, "cannot write " + in_quotes(file.string()));
}

/// The error, if it fails.
std::error_code write_bytes(const fs::path& file, std::string_view contents) {
    std::ofstream stream{file, std::ios::binary};
    if (stream) {
        stream << contents;
        stream.close();
    }
    return stream ? std::error_code{} : std::error_code{errno, std::generic_category()};
}

}  // namespace

std::string read_small_file(const fs::path& file, std::size_t limit) {
    std::error_code unreachable;
    if (!fs::is_other(file, unreachable)) return read_bytes(file, limit);
    // `--config <(command)` is a pipe too, so a pipe cannot just be refused.
    auto bytes =
        result_within(patience_for_pipes, [file, limit] { return read_bytes(file, limit); });
    if (!bytes)
        throw BadInput(file.string() +
                       ": not a regular file, but a pipe or device that did not end in 2 seconds");
    return std::move(*bytes);
}

DraftFile::DraftFile(fs::path file) : file_(std::move(file)) {
    std::error_code error;
    if (is_present(file_) &&
        (fs::status(file_, error).permissions() & fs::perms::owner_write) == fs::perms::none)
        check_written(file_, std::make_error_code(std::errc::permission_denied));
    target_ = fs::weakly_canonical(fs::absolute(file_), error);
    check_written(file_, error);
    draft_ = target_.parent_path() / std::format(".hanoi-{:x}", std::random_device{}());
    check_written(file_, write_bytes(draft_, ""));
}

DraftFile::~DraftFile() {
    std::error_code ignored;
    fs::remove(draft_, ignored);
}

void DraftFile::commit() {
    std::error_code error;
    if (is_present(target_))
        fs::permissions(draft_, fs::status(target_, error).permissions(), error);
    fs::rename(draft_, target_, error);
    check_written(file_, error);
}

void write_file(const fs::path& file, std::string_view contents) {
    try {
        if (std::error_code absent; !fs::is_other(file, absent)) {
            DraftFile draft{file};
            check_written(file, write_bytes(draft.path(), contents));
            return draft.commit();
        }
    } catch (const std::system_error& error) {
        // A file may be writable in a folder that allows no draft. It is then written in place.
        if (error.code() != std::errc::permission_denied) throw;
    }
    check_written(file, write_bytes(file, contents));
}

bool is_present(const fs::path& file) {
    std::error_code unreachable;
    return fs::exists(file, unreachable);
}

}  // namespace hanoi
