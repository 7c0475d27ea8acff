#include <utility>

#include "base/errors.h"
#include "base/strings.h"
#include "cli/modes.h"
#include "cli/request.h"
#include "display/runner.h"
#include "options/appearance.h"
#include "options/tower.h"
#include "os/user.h"
#include "wait/bottom_rows.h"
#include "wait/output_watch.h"
#include "wait/waiting_towers.h"

namespace hanoi {
namespace {

constexpr std::string_view wait_name = "wait";

class TowersBelow : public Bystander {
public:
    explicit TowersBelow(WaitingTowers towers) : towers_(std::move(towers)) {}

    std::string pass_on(std::string_view output) override {
        const auto [plain, rest] = output_.take(output);
        return rest.empty() ? plain : plain + rows_.give_back() + rest;
    }

    std::string draw(TerminalSize size) override {
        const bool is_resized = std::exchange(size_, size) != size;
        if (!output_.is_plain() || (output_.is_at_edge(size.columns) && !is_resized)) return "";
        return rows_.show(size, towers_.rows(clock_.uptime(), size.columns));
    }

    std::string step_aside() override { return rows_.give_back(); }

    std::string last_words(TerminalSize size, int exit_status) override {
        return output_.take_held() + (output_.has_unfinished_line() ? "\r\n" : "") +
               rows_.give_back() +
               (output_.may_have_lines_below() ? inserted_line() : fresh_line(size)) +
               towers_.summary(clock_.uptime(), exit_status) + "\n";
    }

private:
    WaitingTowers towers_;
    BottomRows rows_;
    OutputWatch output_;
    TerminalSize size_;
    Clock clock_{{}};
};

Task prepare_wait(const Request& request, Findings& findings) {
    const Settings settings = request.settings();
    const CommandLine& command = request.environment().command;
    const WaitingTowers towers{read_language(settings, request.environment().locales, findings),
                               settings.get(option::period).value_or(std::chrono::seconds{1}),
                               environment_variable("NO_COLOR").empty()};
    return [command, towers] {
        if (command.empty()) throw BadInput("wait needs a command, as in: hanoi wait make");
        TowersBelow below{towers};
        throw CommandEnded{run_in_foreground(command, below)};
    };
}

}  // namespace

Mode wait_mode() {
    return {.name = wait_name,
            .help = "towers in the terminal while a command runs: hanoi wait make",
            .options = {&option::period, &option::language},
            .prepare = prepare_wait,
            .on_faults = OnFaults::carry_on};
}

std::vector<std::string> take_command(std::vector<std::string>& arguments) {
    bool is_wait = false;
    for (auto word = arguments.begin(); word != arguments.end(); ++word) {
        if (is_wait && (*word == "--" || !word->starts_with('-'))) {
            std::vector<std::string> command{word + (*word == "--" ? 1 : 0), arguments.end()};
            arguments.erase(word, arguments.end());
            return command;
        }
        is_wait = is_wait || lowered(*word) == wait_name || *word == "--mode=wait";
        const AnyOption* const option =
            word->starts_with("--") ? find_option(all_options(), word->substr(2)) : nullptr;
        if (option != nullptr && option != &option::mode && !option->is_switch() &&
            ++word == arguments.end())
            break;
    }
    return {};
}

}  // namespace hanoi
