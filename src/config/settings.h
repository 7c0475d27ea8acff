#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "calendar/instant.h"
#include "config/findings.h"
#include "config/option.h"

namespace hanoi {

enum class Origin { top_of_file, section, command_line };

/// A value for an option, as it was typed.
struct Assignment {
    std::string name;
    std::string text;
    std::string subject;  ///< how a message names it: `--disks`, or `FILE:LINE: disks`
    Origin origin = Origin::command_line;

    /// Throws BadInput unless the option can take the text.
    void check(const AnyOption& option) const;

    /// Throws BadAssignment: "SUBJECT takes `accepted`".
    [[noreturn]] void refuse(const std::string& accepted) const;

    /// Calls `loader` with the text, which names a file or the like. A failure is reported as a
    /// fault of this assignment.
    template <typename Loader>
    auto load(Loader loader) const;
};

class BadAssignment : public BadInput {
public:
    BadAssignment(const Assignment& assignment, const std::string& message)
        : BadInput(message), name(assignment.name) {}

    std::string name;
};

template <typename Loader>
auto Assignment::load(Loader loader) const {
    try {
        return loader(text);
    } catch (const BadValue& accepted) {
        refuse(accepted.what());
    } catch (const BadInput& fault) {
        throw BadAssignment(*this, subject + ": " + fault.what());
    }
}

/// Throws BadInput if two of them cannot share a command line. Each is checked already.
void check_rivals(const std::vector<Assignment>& assignments, const OptionList& options);

/// The checked assignments that apply to one mode. It reads them into a struct of its own.
class Settings {
public:
    /// Later assignments win.
    explicit Settings(std::vector<Assignment> assignments = {}, Instant now = {})
        : assignments_(std::move(assignments)), now_(now) {}

    /// The real time at which they were read.
    Instant now() const { return now_; }

    const std::vector<Assignment>& assignments() const { return assignments_; }

    /// The assignment that counts; null if there is none.
    const Assignment* find(const AnyOption& option) const;

    template <typename Value>
    std::optional<Value> get(const Option<Value>& option) const {
        const Assignment* const assignment = find(option);
        if (assignment == nullptr) return std::nullopt;
        return option.parse(assignment->text);
    }

    /// Leaves `field` as it is unless the option is assigned.
    template <typename Value, typename Field>
    void read(const Option<Value>& option, Field& field) const {
        if (auto value = get(option)) field = std::move(*value);
    }

    /// For two options that set the same thing: the value of whichever was assigned later.
    template <typename Value>
    std::optional<Value> get(const Option<Value>& one, const Option<Value>& other) const {
        return get(is_later(one, other) ? one : other);
    }

    /// Whether `one` is assigned, and `other` is not assigned after it.
    bool is_later(const AnyOption& one, const AnyOption& other) const;

    /// Whether any assignment of the option, the winning one or not, came from there.
    bool has_from(Origin origin, const AnyOption& option) const;

    /// Replaces the assignments of these options with those that `source` has.
    void take_over(const OptionList& options, const Settings& source);

    /// Calls `load` with these settings. An assignment that it refuses becomes a fault, and it is
    /// called again without that one.
    template <typename Load>
    auto leniently(Findings& findings, Load load) const {
        for (Settings left = *this;;) {
            try {
                return load(std::as_const(left));
            } catch (const BadAssignment& fault) {
                left.drop(fault, findings);
            }
        }
    }

private:
    void drop(const BadAssignment& fault, Findings& findings);

    std::vector<Assignment> assignments_;
    Instant now_;
};

/// What a mode is loaded from if it shows the scenes of other modes.
struct ModeSources {
    Settings settings;
    std::function<Settings(std::string_view mode)> settings_of;  ///< from the files alone
    std::vector<std::string> locales;
    std::filesystem::path scores_file;  ///< unless a setting names another
};

}  // namespace hanoi
