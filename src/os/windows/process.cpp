#include <array>

#include "base/strings.h"
#include "os/foreground.h"
#include "os/process.h"
#include "os/user.h"
#include "os/windows/win32.h"

namespace hanoi {
namespace {

struct Started {
    KernelObject process;
    KernelObject thread;
};

/// With no `input` it gets none of our streams.
Started start(const CommandLine& command, DWORD flags, std::optional<HANDLE> input) {
    STARTUPINFOW streams{.cb = sizeof(STARTUPINFOW)};
    if (input) {
        streams.dwFlags = STARTF_USESTDHANDLES;
        streams.hStdInput = *input;
        streams.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
        streams.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    }
    PROCESS_INFORMATION started{};
    std::wstring text = widened(command_text(command));
    if (CreateProcessW(nullptr, text.data(), nullptr, nullptr, input ? TRUE : FALSE, flags, nullptr,
                       nullptr, &streams, &started) == 0)
        throw_last_error("start " + in_quotes(command.front()));
    return {KernelObject{started.hProcess}, KernelObject{started.hThread}};
}

}  // namespace

struct ChildProcess::Running {
    KernelObject family{CreateJobObjectW(nullptr, nullptr)};
    KernelObject process;
    KernelObject input;
};

CommandLine shell_command(const std::string& command) {
    std::array<wchar_t, MAX_PATH> folder{};
    GetSystemDirectoryW(folder.data(), MAX_PATH);
    return {narrowed(folder.data()) + "\\cmd.exe", "/d", "/s", "/c", command};
}

CommandLine own_command(CommandLine arguments) {
    arguments.insert(arguments.begin(), (program_folder() / "hanoiw.exe").string());
    return arguments;
}

ChildProcess::ChildProcess(const CommandLine& command, Stdin input)
    : running_(std::make_unique<Running>()) {
    KernelObject reader;
    if (input == Stdin::from_us) {
        constexpr DWORD capacity = 1U << 20U;
        std::array<HANDLE, 2> ends{};
        if (CreatePipe(&ends.front(), &ends.back(), nullptr, capacity) == 0)
            throw_last_error("make a pipe");
        reader.reset(ends.front());
        running_->input.reset(ends.back());
        SetHandleInformation(reader.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    // Without a console of ours to share, it would open one in front of the picture.
    const DWORD console = GetConsoleCP() == 0 ? CREATE_NO_WINDOW : CREATE_NEW_PROCESS_GROUP;
    Started started = start(command, console | CREATE_SUSPENDED,
                            reader ? reader.get() : GetStdHandle(STD_INPUT_HANDLE));
    AssignProcessToJobObject(running_->family.get(), started.process.get());
    ResumeThread(started.thread.get());
    running_->process = std::move(started.process);
}

ChildProcess::~ChildProcess() {
    if (exit_status()) return;
    TerminateJobObject(running_->family.get(), 1);
    finish();
}

std::optional<int> ChildProcess::exit_status() {
    DWORD status = 0;
    if (WaitForSingleObject(running_->process.get(), 0) != WAIT_OBJECT_0) return std::nullopt;
    GetExitCodeProcess(running_->process.get(), &status);
    return static_cast<int>(status);
}

bool ChildProcess::write(std::string_view bytes) {
    DWORD written = 0;
    return WriteFile(running_->input.get(), bytes.data(), static_cast<DWORD>(bytes.size()),
                     &written, nullptr) != 0;
}

int ChildProcess::finish() {
    running_->input.reset();
    WaitForSingleObject(running_->process.get(), INFINITE);
    return exit_status().value_or(1);
}

void start_detached(const CommandLine& command) {
    start(command, DETACHED_PROCESS, std::nullopt);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): Linux needs a copy
int run_in_foreground(CommandLine /*command*/, Bystander& /*bystander*/) {
    require_linux("wait", "run the command by itself");
    return 0;
}

}  // namespace hanoi
