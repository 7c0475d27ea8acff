#include "os/lock_watch.h"
#include "os/windows/win32.h"

namespace hanoi {
namespace {

/// A saver rests while the monitors are off, since leaving might wake them and Windows ends it in
/// any case. The lock is not watched, since Windows may well run its saver in a locked session.
class PowerWatch : public LockWatch {
public:
    bool is_hidden() override {
        dispatch_messages(window_.get());
        return monitors_off_;
    }

    bool ends_savers() const override { return false; }

private:
    static LRESULT CALLBACK receive(HWND window, UINT message, WPARAM kind, LPARAM data) {
        auto* const watch = owner_of<PowerWatch>(window);
        if (watch == nullptr || message != WM_POWERBROADCAST || kind != PBT_POWERSETTINGCHANGE)
            return DefWindowProcW(window, message, kind, data);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): Windows passes the pointer as a number
        watch->monitors_off_ = reinterpret_cast<const POWERBROADCAST_SETTING*>(data)->Data[0] == 0;
        return TRUE;
    }

    bool monitors_off_ = false;
    NativeWindow window_ = make_native_window(L"HanoiPower", receive, this, 0, nullptr);
    std::unique_ptr<void, decltype(&UnregisterPowerSettingNotification)> subscription_{
        RegisterPowerSettingNotification(window_.get(), &GUID_SESSION_DISPLAY_STATUS,
                                         DEVICE_NOTIFY_WINDOW_HANDLE),
        UnregisterPowerSettingNotification};
};

}  // namespace

std::unique_ptr<LockWatch> make_lock_watch() {
    return std::make_unique<PowerWatch>();
}

}  // namespace hanoi
