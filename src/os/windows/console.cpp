#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <cstdio>

#include "base/strings.h"
#include "os/console.h"
#include "os/windows/win32.h"

// After windows.h, which it needs.
#include <shellapi.h>

namespace hanoi {
namespace {

bool is_the_saver_file() {
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
    return lowered(narrowed(name)).ends_with(".scr");
}

}  // namespace

Console::Console() : earlier_code_page_(GetConsoleOutputCP()) {
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE* const stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
}

Console::~Console() {
    SetConsoleOutputCP(earlier_code_page_);
}

std::vector<std::string> program_arguments(std::span<char*> /*narrow*/) {
    int count = 0;
    const std::unique_ptr<LPWSTR, decltype(&LocalFree)> words{
        CommandLineToArgvW(GetCommandLineW(), &count), LocalFree};
    CommandLine arguments;
    for (int i = 1; i < count; ++i) arguments.push_back(narrowed(words.get()[i]));
    if (!is_the_saver_file()) return arguments;
    arguments = saver_options(arguments);
    // Under a policy, or with another window in front, Windows starts the saver over a kiosk.
    if (std::ranges::count(arguments, "--for-idle") > 0 &&
        KernelObject{OpenMutexW(SYNCHRONIZE, FALSE, kiosk_mark_name)})
        ExitProcess(0);
    return arguments;
}

bool has_reader_gone() {
    // Windows reports a closed pipe with various errors, so any failure on a pipe counts.
    return GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_PIPE;
}

void show_if_no_console(const std::string& failure) {
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN)
        MessageBoxW(nullptr, widened(failure).c_str(), L"Hanoi Monks", MB_ICONERROR);
}

}  // namespace hanoi
