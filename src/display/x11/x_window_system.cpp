#include <xkbcommon/xkbcommon.h>

#include "display/keyboard.h"
#include "display/window_system.h"
#include "display/x11/x_monitors.h"
#include "display/x11/x_presenter.h"

// Last, since it brings in Xlib's macros.
#include <SDL_syswm.h>
#include <X11/Xutil.h>

namespace hanoi {
namespace {

SDL_SysWMinfo native_handles(SDL_Window* window) {
    SDL_SysWMinfo info{};
    SDL_GetVersion(&info.version);
    if (SDL_GetWindowWMInfo(window, &info) == SDL_FALSE) throw_sdl_error("find the X window");
    return info;
}

/// SDL's own full screen goes by its list of monitors. A window manager that finds this on a new
/// window fills whichever monitor the window is on.
void ask_for_full_screen(Display* display, Window window) {
    const Atom full_screen = XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False);
    XChangeProperty(display, window, XInternAtom(display, "_NET_WM_STATE", False), XA_ATOM, 32,
                    PropModeReplace, reinterpret_cast<const unsigned char*>(&full_screen), 1);
}

/// Turns the X event of a key into the announcement of its character, and drops other X events.
int announce_keys(void* /*nothing*/, SDL_Event* event) {
    if (event->type != SDL_SYSWMEVENT) return 1;
    XEvent native = event->syswm.msg->msg.x11.event;
    if (native.type != KeyPress) return 0;
    KeySym symbol = NoSymbol;
    XLookupString(&native.xkey, nullptr, 0, &symbol, nullptr);
    const bool is_shortcut = (native.xkey.state & ControlMask) != 0;
    event->user = {
        .type = SDL_IsTextInputActive() == SDL_TRUE ? offered_key_event : key_character_event,
        .code = is_shortcut
                    ? 0
                    : static_cast<Sint32>(xkb_keysym_to_utf32(static_cast<xkb_keysym_t>(symbol)))};
    return 1;
}

class XWindowSystem : public WindowSystem {
public:
    std::vector<Monitor> monitors() override {
        while (const XReply<xcb_generic_event_t> event{xcb_poll_for_event(x_.get())}) {
            const auto& focus = reinterpret_cast<const xcb_focus_out_event_t&>(*event);
            if (focus.response_type == XCB_FOCUS_OUT && focus.mode == XCB_NOTIFY_MODE_GRAB)
                is_grabbed_ = true;
        }
        return x_monitors(x_);
    }

    SdlHandle<SDL_Window> cover(const Monitor& monitor) override {
        covers_ = true;
        const Rect& area = monitor.area;
        // Some window managers keep a window of fixed size from filling a monitor.
        auto window = owned(
            SDL_CreateWindow(window_title, area.x, area.y, area.width, area.height,
                             SDL_WINDOW_HIDDEN | SDL_WINDOW_BORDERLESS | SDL_WINDOW_RESIZABLE),
            "open a window");
        const auto native = native_handles(window.get()).info.x11;
        XWindowAttributes attributes{};
        XGetWindowAttributes(native.display, native.window, &attributes);
        if (XScreenNumberOfScreen(attributes.screen) != monitor.display) {
            return cover_on_other_screen(native.display, monitor, attributes.your_event_mask);
        }
        ask_for_full_screen(native.display, native.window);
        SDL_ShowWindow(window.get());
        return window;
    }

    std::unique_ptr<Presenter> presenter_for(SDL_Window* window,
                                             const Stretching& /*stretching*/) override {
        const auto id = static_cast<xcb_window_t>(native_handles(window).info.x11.window);
        const std::uint32_t events = XCB_EVENT_MASK_FOCUS_CHANGE;
        if (covers_)
            x_.succeeded(
                xcb_change_window_attributes_checked(x_.get(), id, XCB_CW_EVENT_MASK, &events));
        const auto size_now = [window] {
            Size size;
            SDL_GetWindowSize(window, &size.width, &size.height);
            return size;
        };
        if ((SDL_GetWindowFlags(window) & SDL_WINDOW_FOREIGN) == 0)
            return make_x_presenter(id, size_now);
        // The size is read once, since sdl2-compat will later report that of the first X screen.
        return make_x_presenter(id, [size = size_now()] { return size; });
    }

    /// On X11 SDL asks the input method about every key for as long as text events are on.
    bool prepare_typing() override {
        SDL_SetEventFilter(announce_keys, nullptr);
        SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
        return false;
    }

    bool reports_modes() const override { return true; }

    bool lost_keyboard() override { return is_grabbed_; }

    void power_monitors(bool on) override {
        WindowSystem::power_monitors(on);
        power_.set_on(on);
    }

private:
    /// SDL picks a window's X screen by its position, and all screens begin at 0, 0. So this window
    /// is made on SDL's connection, where SDL gets its input, and handed over.
    static SdlHandle<SDL_Window> cover_on_other_screen(Display* display, const Monitor& monitor,
                                                       long events) {
        const Rect& area = monitor.area;
        const Window id = XCreateSimpleWindow(display, XRootWindow(display, monitor.display),
                                              area.x, area.y, static_cast<unsigned>(area.width),
                                              static_cast<unsigned>(area.height), 0, 0, 0);
        XSelectInput(display, id, events);
        XStoreName(display, id, window_title);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): SDL takes the id as a pointer
        auto window = owned(SDL_CreateWindowFrom(reinterpret_cast<void*>(id)), "open a window");
        // Only now, or SDL would see it and give the window the size of its own first display.
        ask_for_full_screen(display, id);
        XMapRaised(display, id);
        return window;
    }

    XConnection x_;
    XPower power_{x_};
    bool covers_ = false;
    bool is_grabbed_ = false;
};

}  // namespace

/// SDL wakes itself with a message to its window over a second connection. A busy server may get
/// to that after the window has closed, and Xlib would end the program for it.
void forgive_late_wake_ups() {
    static const XErrorHandler usual = XSetErrorHandler([](Display* display, XErrorEvent* error) {
        const bool is_late =
            error->request_code == XCB_SEND_EVENT && error->error_code == BadWindow;
        return is_late ? 0 : usual(display, error);
    });
}

std::unique_ptr<WindowSystem> make_x_window_system() {
    return std::make_unique<XWindowSystem>();
}

}  // namespace hanoi
