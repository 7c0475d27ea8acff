#pragma once

#include <expected>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "os/autostart.h"
#include "settings_window/choices.h"

namespace hanoi {

/// Keeps the settings window's choices in the user's configuration file. Each request replaces the
/// setup. The file is tiny and each click builds on the last, so it is written between two frames.
class SaverFiles {
public:
    /// Reads the configuration files as they are now.
    using Read = std::function<ModeSources(Findings&)>;

    /// What `hanoi check` would find if the file had this text.
    using Check = std::function<std::vector<std::string>(const std::string& text)>;

    /// `is_named` is whether `--config` named the file, and so must be passed on.
    SaverFiles(std::filesystem::path file, bool is_named, Read read, Check check);

    std::shared_ptr<const SaverSetup> setup() const { return setup_; }
    /// Goes on in the same direction past any value that would make the file faulty.
    void choose(const Choice& choice, std::size_t index);
    void start_when_away(bool on);
    /// Starts the program in that mode.
    void open(std::string_view mode);

private:
    /// With no value the key is removed.
    struct Edit {
        std::string section;
        std::string key;
        std::optional<std::string> value;
    };

    std::vector<Edit> edits_for(const std::string& key,
                                const std::optional<std::string>& value) const;
    /// Writes nothing and returns the error message if `value` would make the file invalid.
    std::expected<void, std::string> write(std::string_view key, const Choice::Value& value);
    /// Takes the file for the person's own, unless it is as the window last wrote it.
    void notice_own_text();
    void restart_watch(Duration after);
    /// Runs it, and then reads the files again. Any failure becomes the note.
    void change(const std::function<void()>& work);

    std::filesystem::path file_;
    CommandLine config_option_;
    Read read_;
    Check check_;
    ModeSources sources_;
    // The file is the person's own text with the edits, so one that is taken back leaves no trace.
    ModeSources own_sources_;
    std::string own_text_;
    std::vector<Edit> edits_;
    std::optional<std::string> written_;
    std::optional<Blanking> blanking_;
    std::shared_ptr<const SaverSetup> setup_;
};

}  // namespace hanoi
