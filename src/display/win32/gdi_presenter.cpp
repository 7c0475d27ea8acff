#include "display/win32/gdi_presenter.h"

#include <dwmapi.h>

namespace hanoi {
namespace {

class GdiPresenter : public Presenter {
public:
    explicit GdiPresenter(HWND window) : window_(window) {}

    Canvas canvas() override {
        const Size size = client_size(window_);
        if (size == view_.size) return {view_, false};
        const BITMAPINFO top_down{.bmiHeader = {.biSize = sizeof(BITMAPINFOHEADER),
                                                .biWidth = size.width,
                                                .biHeight = -size.height,
                                                .biPlanes = 1,
                                                .biBitCount = 32}};
        void* pixels = nullptr;
        HBITMAP bitmap = CreateDIBSection(nullptr, &top_down, DIB_RGB_COLORS, &pixels, nullptr, 0);
        if (bitmap == nullptr) throw std::bad_alloc{};
        SelectObject(source_.get(), bitmap);
        bitmap_.reset(bitmap);
        view_ = {static_cast<std::uint32_t*>(pixels), size, size.width};
        return {view_, true};
    }

    void show(std::span<const Rect> areas) override {
        HDC target = GetDC(window_);
        for (const Rect& area : areas)
            BitBlt(target, area.x, area.y, area.width, area.height, source_.get(), area.x, area.y,
                   SRCCOPY);
        ReleaseDC(window_, target);
        GdiFlush();
        // Wine shows what was drawn only when the program waits for messages.
        MsgWaitForMultipleObjects(0, nullptr, FALSE, 0, 0);
    }

    /// The desktop's compositor keeps one time for all monitors, and takes what was drawn at each
    /// refresh.
    std::optional<Refresh> refresh() override {
        DWM_TIMING_INFO timing{.cbSize = sizeof(DWM_TIMING_INFO)};
        if (FAILED(DwmGetCompositionTimingInfo(nullptr, &timing)) || timing.qpcRefreshPeriod == 0)
            return std::nullopt;
        LARGE_INTEGER frequency{};
        LARGE_INTEGER ticks{};
        QueryPerformanceFrequency(&frequency);
        QueryPerformanceCounter(&ticks);
        const auto now = std::chrono::steady_clock::now();
        const auto ticks_a_second = static_cast<double>(frequency.QuadPart);
        const auto period =
            refresh_period(ticks_a_second / static_cast<double>(timing.qpcRefreshPeriod));
        if (!period) return std::nullopt;
        const std::chrono::duration<double> since_refresh{
            static_cast<double>(ticks.QuadPart - static_cast<LONGLONG>(timing.qpcVBlank)) /
            ticks_a_second};
        // A little later, so as not to race the compositor.
        const auto beat = now - std::chrono::round<std::chrono::microseconds>(since_refresh) +
                          std::chrono::milliseconds{2};
        return Refresh{*period, beat, *period};
    }

private:
    HWND window_;
    // In this order, since a bitmap cannot be deleted while a context holds it.
    std::unique_ptr<HBITMAP__, decltype(&DeleteObject)> bitmap_{nullptr, DeleteObject};
    std::unique_ptr<HDC__, decltype(&DeleteDC)> source_{CreateCompatibleDC(nullptr), DeleteDC};
    PixelView view_;
};

}  // namespace

std::unique_ptr<Presenter> make_gdi_presenter(HWND window) {
    return std::make_unique<GdiPresenter>(window);
}

Size client_size(HWND window) {
    RECT area{};
    GetClientRect(window, &area);
    return {std::max<int>(1, area.right), std::max<int>(1, area.bottom)};
}

}  // namespace hanoi
