#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hanoi {

enum class Scope {
    anywhere,
    not_in_sections,
    command_line,      ///< a file that has it is faulty
    ignored_in_files,  ///< a file may have it, to no effect
};

/// Whether a value in a configuration file is a path, to be taken from that file's folder.
enum class PathUse { never, always, unless_a_name };

enum class ValueForm {
    single,   ///< a number, a name, a path or the like
    list,     ///< its parts may have `;` between them
    words,    ///< people's own, for the screen
    command,  ///< for the shell
};

/// All that the command line, the files and the help need to know of an option.
struct OptionInfo {
    std::string_view name;
    std::string_view value_name;  ///< empty for a switch, which is yes or no
    std::string_view help;        ///< empty for an option that is accepted but not offered
    Scope scope = Scope::anywhere;
    PathUse path = PathUse::never;
    ValueForm form = ValueForm::single;
    std::string_view rival;      ///< an option that cannot share a command line with this one
    bool is_variant = false;     ///< stands in some modes for the general option of this name
    bool also_one_dash = false;  ///< as screensaver hosts spell it

    constexpr bool is_switch() const { return value_name.empty(); }
};

class AnyOption : public OptionInfo {
public:
    /// Throws BadValue.
    virtual void check(std::string_view text) const = 0;
    bool accepts(std::string_view text) const;

protected:
    constexpr explicit AnyOption(const OptionInfo& info) : OptionInfo(info) {}
    ~AnyOption() = default;
};

/// An option with the parser of its value. Each is a constant in the namespace `option`, beside the
/// code that reads it.
template <typename Value>
class Option final : public AnyOption {
public:
    using Parser = Value (*)(std::string_view);

    constexpr Option(const OptionInfo& info, Parser parser) : AnyOption(info), parse_(parser) {}

    Value parse(std::string_view text) const { return parse_(text); }
    void check(std::string_view text) const override { parse_(text); }

private:
    Parser parse_;
};

using OptionList = std::vector<const AnyOption*>;

/// Null if there is none of that name.
const AnyOption* find_option(const OptionList& options, std::string_view name);

std::vector<std::string> names_of(const OptionList& options);

/// Without the variants.
OptionList general_ones(OptionList options);

/// Both lists in one. Of two options of the same name it keeps the first.
OptionList operator+(OptionList first, const OptionList& second);

}  // namespace hanoi
