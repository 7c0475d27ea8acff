#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace hanoi {

/// The text of a `.xscreensaver` file with `command` at the end of its `programs:` list, and all
/// else as it was. None if hanoi is in the list already. `system_text` is that of XScreenSaver's
/// own defaults.
std::optional<std::string> with_program_listed(std::string_view text, const std::string& command,
                                               std::string_view system_text);

/// Does that to the file in a home folder, and returns what to tell the person.
std::string add_to_xscreensaver(const std::filesystem::path& home,
                                const std::filesystem::path& program);

}  // namespace hanoi
