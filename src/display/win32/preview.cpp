#include <format>

#include "display/display.h"
#include "display/win32/gdi_presenter.h"
#include "os/user.h"

namespace hanoi {
namespace {

HWND window_named(const HostWindow& host) {
    if (!host.id) require_linux("--root", "here a host names its window, as with hanoi.scr /p");
    auto* const window = static_cast<HWND>(LongToHandle(static_cast<LONG>(host.id.value_or(0))));
    if (IsWindow(window) == 0)
        throw std::runtime_error(
            std::format("there is no window {} to draw in", host.id.value_or(0)));
    return window;
}

/// A child window that fills the control panel's small monitor.
class Preview : public Display {
public:
    Preview(const HostWindow& host, const SceneSource& source)
        : parent_(window_named(host)),
          window_(make_native_window(L"HanoiPreview", receive, this,
                                     WS_CHILD | WS_VISIBLE | WS_DISABLED, parent_)),
          screen_(make_gdi_presenter(window_.get()), source) {}

    bool handle_events(Now /*now*/) override {
        dispatch_messages(nullptr);
        // The control panel ends a preview by destroying either window.
        if (IsWindow(parent_) == 0 || IsWindow(window_.get()) == 0) return false;
        if (const Size size = client_size(parent_); size != client_size(window_.get())) {
            MoveWindow(window_.get(), 0, 0, size.width, size.height, FALSE);
            screen_.expose();
        }
        screen_.set_hidden(IsWindowVisible(window_.get()) == 0);
        return true;
    }

    std::span<Screen> screens() override { return {&screen_, 1}; }

    void wait(std::chrono::milliseconds time) override {
        MsgWaitForMultipleObjects(0, nullptr, FALSE, static_cast<DWORD>(time.count()), QS_ALLINPUT);
    }

private:
    static LRESULT CALLBACK receive(HWND window, UINT message, WPARAM first, LPARAM second) {
        if (message == WM_PAINT) owner_of<Preview>(window)->screen_.expose();
        return DefWindowProcW(window, message, first, second);
    }

    HWND parent_;
    NativeWindow window_;
    Screen screen_;
};

}  // namespace

std::unique_ptr<Display> enter_host_window(const HostWindow& window, const SceneSource& source) {
    return std::make_unique<Preview>(window, source);
}

}  // namespace hanoi
