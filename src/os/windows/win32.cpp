#include "os/windows/win32.h"

#include <boost/locale/encoding_utf.hpp>

namespace hanoi {

std::wstring widened(std::string_view text) {
    return boost::locale::conv::utf_to_utf<wchar_t>(text.data(), text.data() + text.size());
}

std::string narrowed(std::wstring_view text) {
    return boost::locale::conv::utf_to_utf<char>(text.data(), text.data() + text.size());
}

void throw_last_error(const std::string& attempt) {
    throw std::system_error(static_cast<int>(GetLastError()), std::system_category(),
                            "cannot " + attempt);
}

NativeWindow make_native_window(const wchar_t* kind, WNDPROC procedure, void* owner, DWORD style,
                                HWND parent) {
    const WNDCLASSW description{.lpfnWndProc = procedure,
                                .hInstance = GetModuleHandleW(nullptr),
                                .hCursor = LoadCursorW(nullptr, IDC_ARROW),
                                .lpszClassName = kind};
    RegisterClassW(&description);
    NativeWindow window{CreateWindowExW(0, kind, L"", style, 0, 0, 0, 0, parent, nullptr,
                                        description.hInstance, nullptr)};
    if (!window) throw_last_error("open a window");
    SetWindowLongPtrW(window.get(), GWLP_USERDATA, reinterpret_cast<LONG_PTR>(owner));
    return window;
}

void dispatch_messages(HWND window) {
    for (MSG message; PeekMessageW(&message, window, 0, 0, PM_REMOVE) != 0;)
        DispatchMessageW(&message);
}

}  // namespace hanoi
