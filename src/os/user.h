#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi {

/// Empty if it is not set.
std::string environment_variable(const char* name);

/// The locales in which the user wants messages, the best first.
std::vector<std::string> wanted_locales();

bool is_administrator();

/// Does nothing on Linux. Elsewhere it throws BadInput, which says what to do instead.
void require_linux(std::string_view what, std::string_view instead);

// Only the program's own two folders are sure to exist.

/// The folder of the program's own file, after any links.
std::filesystem::path program_folder();

/// The themes, catalogues and lessons that came with the program.
std::filesystem::path assets_folder();

std::filesystem::path home_folder();

/// Where an administrator keeps the configuration and other files of their own.
std::filesystem::path system_config_folder();
std::filesystem::path user_config_folder();

std::filesystem::path user_data_folder();

/// Where the kiosk's service keeps its data. None if the user has chosen a place for their own.
std::optional<std::filesystem::path> kiosk_data_folder();

using OpenFile = std::shared_ptr<std::FILE>;

/// A temporary file to write and read, which leaves nothing behind however the program ends.
/// Throws std::system_error.
OpenFile scratch_file();

/// Hands free memory back to the system, and from now on each large block as it is freed.
void give_back_memory();

}  // namespace hanoi
