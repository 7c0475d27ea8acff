#pragma once

#include <string>
#include <vector>

#include "cli/command_line.h"
#include "config/config_file.h"

namespace hanoi {

/// What a run is asked to do: the command line over the configuration files.
class Request {
public:
    /// Reads the files.
    Request(std::vector<Assignment> command_line, Environment environment, Findings& findings);

    /// The same with the files as they are now.
    Request reread(Findings& findings) const { return {command_line_, environment_, findings}; }

    /// The same for another mode.
    Request as(const Mode& mode) const;
    /// The same for another mode, and with nothing on the command line.
    Request of_files(const Mode& mode) const;

    const Mode& mode() const { return *mode_; }
    const Environment& environment() const { return environment_; }
    std::vector<std::filesystem::path> files() const;

    /// Throws BadInput if the command line does not suit the mode.
    Settings settings() const;

    /// What the files alone give to another mode.
    Settings settings_of(const Mode& mode) const {
        return Settings{from_files(mode), environment_.now};
    }

    ModeSources sources() const;

    /// Loads every mode from the files alone, as `hanoi check` does.
    void check_files(Findings& findings) const;
    /// What that would find if one of the files had this text.
    std::vector<std::string> faults_with(const std::filesystem::path& file,
                                         const std::string& text) const;

private:
    std::vector<Assignment> from_files(const Mode& mode) const;

    std::vector<Assignment> command_line_;
    Environment environment_;
    std::vector<ConfigFile> files_;
    const Mode* mode_;
};

/// Throws BadInput with every fault. But where nobody would see that, in a screensaver host or a
/// kiosk, it runs without what is faulty.
Task prepare_run(const std::vector<Assignment>& command_line, const Environment& environment);

}  // namespace hanoi
