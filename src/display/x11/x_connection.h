#pragma once

#include <xcb/sync.h>
#include <xcb/xcb.h>

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>
#include <string_view>

namespace hanoi {

struct FreeReply {
    void operator()(void* reply) const { std::free(reply); }
};

/// A reply, error or event from the server; null if there is none.
template <typename Type>
using XReply = std::unique_ptr<Type, FreeReply>;

/// A connection of our own to the X server. Unlike Xlib, XCB hands errors back as values, so a
/// window that goes away needs no global handler.
class XConnection {
public:
    /// Throws if DISPLAY does not answer.
    XConnection();

    xcb_connection_t* get() const { return connection_.get(); }

    /// The screen that DISPLAY names, or else the one with the given root window.
    const xcb_screen_t& screen(xcb_window_t root = XCB_NONE) const;

    bool has_extension(xcb_extension_t& extension) const {
        const auto* const data = xcb_get_extension_data(get(), &extension);
        return data != nullptr && data->present != 0;
    }

    /// Waits for the answer to a request. `receive` is XCB's `_reply` function for it.
    template <typename Reply, typename Cookie>
    XReply<Reply> reply(Reply* (*receive)(xcb_connection_t*, Cookie, xcb_generic_error_t**),
                        Cookie request) const {
        return XReply<Reply>{receive(get(), request, nullptr)};
    }

    /// Waits for a request of the `_checked` kind.
    bool succeeded(xcb_void_cookie_t request) const {
        return !XReply<xcb_generic_error_t>{xcb_request_check(get(), request)};
    }

private:
    int default_screen_ = 0;
    std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> connection_;
};

/// SERVERTIME or IDLETIME, which count milliseconds. None if the server lacks the SYNC extension.
std::optional<xcb_sync_counter_t> find_system_counter(const XConnection& x, std::string_view name);

inline xcb_sync_int64_t counter_value(std::int64_t value) {
    return {static_cast<std::int32_t>(value >> 32U), static_cast<std::uint32_t>(value)};
}

}  // namespace hanoi
