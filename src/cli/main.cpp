#include "base/errors.h"
#include "base/strings.h"
#include "cli/command_line.h"
#include "cli/display_options.h"
#include "cli/modes.h"
#include "cli/output.h"
#include "cli/request.h"
#include "cli/xscreensaver_list.h"
#include "os/console.h"
#include "os/signals.h"
#include "os/user.h"

namespace hanoi {
namespace {

enum ExitStatus { done = 0, failed = 1, wrong_usage = 2 };

void run(std::vector<std::string> arguments) {
    Environment environment = Environment::of_this_process();
    environment.command = take_command(arguments);
    const std::vector<Assignment> command_line = read_command_line(arguments, environment);
    const Settings typed{command_line};
    if (typed.get(option::help) == true)
        return print(help_text(typed.get(option::mode).value_or(nullptr)));
    if (typed.get(option::version) == true) return print("hanoi " HANOI_VERSION "\n");
    if (typed.get(option::add_to_xscreensaver) == true) {
        require_linux("--add-to-xscreensaver", "here `hanoi settings` makes it the screensaver");
        return print(add_to_xscreensaver(environment.home, program_folder() / "hanoi"));
    }
    prepare_run(command_line, environment)();
}

ExitStatus report(const std::exception& error, ExitStatus status) {
    for (const std::string& line : split(describe(error), "\n")) log_to_stderr(line);
    show_if_no_console(describe(error));
    return status;
}

}  // namespace
}  // namespace hanoi

int main(int argc, char** argv) {
    using namespace hanoi;
    listen_for_reloads();
    ignore_stray_signals();
    const Console console;
    try {
        run(program_arguments({argv, argv + argc}));
        return done;
    } catch (const ReaderGone&) {
        return done;
    } catch (const CommandEnded& end) {
        return end.status;
    } catch (const BadInput& error) {
        return report(error, wrong_usage);
    } catch (const std::exception& error) {
        return report(error, failed);
    }
}
