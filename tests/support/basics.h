#pragma once

#include <SDL_stdinc.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <format>
#include <fstream>
#include <mutex>
#include <random>
#include <string>
#include <thread>
#include <vector>

#include "base/errors.h"
#include "base/strings.h"
#include "config/findings.h"
#include "config/parse.h"

// Streams cannot print 128 bits, and GoogleTest looks for another way only beside the type.
namespace std::chrono {

// NOLINTNEXTLINE(readability-identifier-naming)
inline void PrintTo(hanoi::Duration time, std::ostream* out) {
    *out << duration<double>{time}.count() << " s";
}

}  // namespace std::chrono

namespace hanoi {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

inline constexpr bool on_windows = std::filesystem::path::preferred_separator == '\\';

inline std::filesystem::path source_path(const std::string& relative) {
    return std::filesystem::path{HANOI_SOURCE} / relative;
}

/// Like std::format, for a `pattern` that is not a constant expression.
template <typename... Arguments>
std::string format_at_runtime(std::string_view pattern, const Arguments&... arguments) {
    return std::vformat(pattern, std::make_format_args(arguments...));
}

inline Instant when(std::string_view text) {
    return parse_instant(text);
}

/// The rows of a file in tests/data, without its heading.
inline std::vector<std::vector<std::string>> data_rows(const std::string& name) {
    std::ifstream file{source_path("tests/data/" + name)};
    std::vector<std::vector<std::string>> rows;
    std::string line;
    std::getline(file, line);
    while (std::getline(file, line)) rows.push_back(split(line, "\t"));
    return rows;
}

/// The message of the error that a call throws.
template <typename Error, typename Call>
std::string complaint(Call call) {
    try {
        call();
    } catch (const Error& error) {
        return error.what();
    }
    return "(nothing was thrown)";
}

/// Calls a loader as an attended mode does, so that any fault throws BadInput.
template <typename Load>
auto strictly(Load load) {
    Findings findings;
    auto result = load(findings);
    findings.refuse_faults();
    return result;
}

/// Keeps what any thread logs.
class LogBook {
public:
    Log writer() {
        return [this](const std::string& line) {
            const std::lock_guard lock{mutex_};
            lines_.push_back(line);
        };
    }

    std::vector<std::string> lines() const {
        const std::lock_guard lock{mutex_};
        return lines_;
    }

private:
    mutable std::mutex mutex_;
    std::vector<std::string> lines_;
};

/// For what another thread or process does. Only a failing test waits the whole half minute.
template <typename Condition>
bool eventually(Condition condition) {
    for (int tries = 0; tries < 3000; ++tries) {
        if (condition()) return true;
        std::this_thread::sleep_for(10ms);
    }
    return false;
}

class TemporaryFolder {
public:
    TemporaryFolder() {
        do {
            path_ = testing::TempDir() + "hanoi-" + std::to_string(std::random_device{}());
        } while (!std::filesystem::create_directory(path_));
    }
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }

    std::string write(const std::string& name, std::string_view contents) const {
        std::ofstream{path_ / name, std::ios::binary} << contents;
        return (path_ / name).string();
    }

private:
    std::filesystem::path path_;
};

/// A program cannot choose its zone on Windows.
class ScopedZone {
public:
    explicit ScopedZone(const char* zone) { SDL_setenv("TZ", zone, 1); }
    ~ScopedZone() { SDL_setenv("TZ", "UTC", 1); }
    ScopedZone(const ScopedZone&) = delete;
    ScopedZone& operator=(const ScopedZone&) = delete;
};

}  // namespace hanoi
