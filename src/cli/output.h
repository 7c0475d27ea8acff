#pragma once

#include <exception>
#include <string>
#include <string_view>

#include "config/parse.h"
#include "config/settings.h"

namespace hanoi {

/// The reader of a pipe has had enough, which is no failure.
class ReaderGone : public std::exception {};

/// Writes to standard output at once. Throws ReaderGone, or std::runtime_error with the cause.
void print(std::string_view text);

namespace option {

inline constexpr Option<bool> json{
    {.name = "json", .help = "print JSON, for scripts", .rival = "csv"}, parse_yes_no};
inline constexpr Option<bool> csv{{"csv", "", "print CSV, for spreadsheets"}, parse_yes_no};

}  // namespace option

enum class Format { text, json, csv };

/// The last of `json` and `csv` that is switched on, or else text.
Format read_format(const Settings& settings);

}  // namespace hanoi
