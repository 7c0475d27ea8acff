#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "config/ini.h"
#include "config/settings.h"

namespace hanoi {

/// A mode, as a configuration file knows it.
struct Section {
    /// Options that a mode also reads from another mode's section. Its own section wins.
    struct Loan {
        std::string_view section;
        OptionList options;
    };

    std::string_view name;
    OptionList options;
    std::vector<Loan> loans;
};

/// All that a program's configuration may say.
struct Vocabulary {
    std::vector<Section> sections;
    OptionList options;  ///< the general one of every name
    std::string hint;    ///< for a key that is like none of them

    /// Throws BadInput unless the mode has the option and it can take the value.
    void check(const Assignment& assignment, const Section& mode) const;
};

/// The lines of a configuration file that are right, for whichever mode they are.
class ConfigFile {
public:
    /// With a `text`, that stands for what the file holds.
    ConfigFile(std::filesystem::path file, const Vocabulary& vocabulary, Findings& findings,
               const std::filesystem::path& home = {}, const std::optional<std::string>& text = {});

    const std::filesystem::path& path() const { return path_; }

    /// The values of a key above the first section, in order.
    std::vector<std::string> values_at_top(const AnyOption& option) const;

    /// The lines that apply to the mode, weakest first: those at the top of the file, those that it
    /// borrows from other sections, and those of its own section.
    std::vector<Assignment> assignments_for(const Section& mode) const;

private:
    void add(const IniLine& line, const Section* mode, const Vocabulary& vocabulary,
             const std::filesystem::path& home, Findings& findings);

    std::filesystem::path path_;
    std::map<std::string, std::vector<Assignment>, std::less<>> sections_;  ///< "" is the top
};

}  // namespace hanoi
