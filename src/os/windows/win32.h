#pragma once

#include <windows.h>

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#include "os/process.h"

namespace hanoi {

/// Windows' own strings are UTF-16, and all of ours are UTF-8.
std::wstring widened(std::string_view text);
std::string narrowed(std::wstring_view text);

/// With the cause that Windows gave last.
[[noreturn]] void throw_last_error(const std::string& attempt);

struct CloseKernelObject {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using KernelObject = std::unique_ptr<void, CloseKernelObject>;

/// A kiosk holds a mutex of this name, so that the screensaver can stay away from it.
inline constexpr const wchar_t* kiosk_mark_name = L"HanoiMonksKiosk";

struct CloseNativeWindow {
    void operator()(HWND window) const { DestroyWindow(window); }
};
using NativeWindow = std::unique_ptr<HWND__, CloseNativeWindow>;

/// `procedure` finds `owner` with owner_of(), except in the messages that come while it is made.
NativeWindow make_native_window(const wchar_t* kind, WNDPROC procedure, void* owner, DWORD style,
                                HWND parent);

template <typename Owner>
Owner* owner_of(HWND window) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): Windows keeps the pointer as a number
    return reinterpret_cast<Owner*>(GetWindowLongPtrW(window, GWLP_USERDATA));
}

/// Calls the window's procedure for each message that waits for it.
void dispatch_messages(HWND window);

/// The one string that Windows hands to a program, from which its C library gets those words back.
std::string command_text(const CommandLine& command);

/// The options of hanoi for what Windows passes to a screensaver. Throws BadInput.
CommandLine saver_options(const CommandLine& arguments);

}  // namespace hanoi
