#include "config/settings.h"

#include <algorithm>
#include <iterator>

#include "base/errors.h"
#include "config/parse.h"

namespace hanoi {

bool AnyOption::accepts(std::string_view text) const {
    try {
        check(text);
        return true;
    } catch (const BadValue&) {
        return false;
    }
}

const AnyOption* find_option(const OptionList& options, std::string_view name) {
    const auto found = std::ranges::find(options, name, &AnyOption::name);
    return found == options.end() ? nullptr : *found;
}

std::vector<std::string> names_of(const OptionList& options) {
    std::vector<std::string> names;
    for (const AnyOption* const option : options) names.emplace_back(option->name);
    return names;
}

OptionList general_ones(OptionList options) {
    std::erase_if(options, std::mem_fn(&AnyOption::is_variant));
    return options;
}

OptionList operator+(OptionList first, const OptionList& second) {
    for (const AnyOption* const option : second) {
        if (find_option(first, option->name) == nullptr) first.push_back(option);
    }
    return first;
}

void Assignment::check(const AnyOption& option) const {
    try {
        option.check(text);
    } catch (const BadValue& accepted) {
        refuse(accepted.what());
    }
}

void Assignment::refuse(const std::string& accepted) const {
    throw BadAssignment(*this, subject + " takes " + accepted);
}

void check_rivals(const std::vector<Assignment>& assignments, const OptionList& options) {
    const auto given = [&](std::string_view name) {
        return std::ranges::find_if(assignments, [&](const Assignment& each) {
            return each.name == name &&
                   (!find_option(options, name)->is_switch() || parse_yes_no(each.text));
        });
    };
    for (const AnyOption* const option : options) {
        const auto one = given(option->name);
        const auto other = given(option->rival);
        if (one != assignments.end() && other != assignments.end())
            throw BadInput(one->subject + " and " + other->subject +
                           " are one setting; give only one of them");
    }
}

const Assignment* Settings::find(const AnyOption& option) const {
    const auto last =
        std::find_if(assignments_.rbegin(), assignments_.rend(),
                     [&](const Assignment& each) { return each.name == option.name; });
    return last == assignments_.rend() ? nullptr : &*last;
}

void Settings::drop(const BadAssignment& fault, Findings& findings) {
    const auto last = std::ranges::find(assignments_.rbegin(), assignments_.rend(), fault.name,
                                        &Assignment::name);
    if (last == assignments_.rend()) throw fault;
    findings.add_fault(fault.what());
    if (last->origin == Origin::command_line) findings.blames_command_line = true;
    assignments_.erase(std::next(last).base());
}

bool Settings::is_later(const AnyOption& one, const AnyOption& other) const {
    return find(one) != nullptr && (find(other) == nullptr || find(other) < find(one));
}

bool Settings::has_from(Origin origin, const AnyOption& option) const {
    return std::ranges::any_of(assignments_, [&](const Assignment& each) {
        return each.origin == origin && each.name == option.name;
    });
}

void Settings::take_over(const OptionList& options, const Settings& source) {
    const auto is_listed = [&](const Assignment& each) {
        return find_option(options, each.name) != nullptr;
    };
    std::erase_if(assignments_, is_listed);
    std::ranges::copy_if(source.assignments_, std::back_inserter(assignments_), is_listed);
}

}  // namespace hanoi
