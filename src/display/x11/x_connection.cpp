#include "display/x11/x_connection.h"

#include <cstring>

#include "display/sdl.h"

namespace hanoi {

XConnection::XConnection() : connection_(xcb_connect(nullptr, &default_screen_), xcb_disconnect) {
    if (xcb_connection_has_error(get()) != 0) throw_no_display("no X server answers");
}

const xcb_screen_t& XConnection::screen(xcb_window_t root) const {
    auto screens = xcb_setup_roots_iterator(xcb_get_setup(get()));
    for (int index = 0; screens.rem > 1; ++index, xcb_screen_next(&screens)) {
        if (root == XCB_NONE ? index == default_screen_ : screens.data->root == root) break;
    }
    return *screens.data;
}

std::optional<xcb_sync_counter_t> find_system_counter(const XConnection& x, std::string_view name) {
    if (!x.has_extension(xcb_sync_id)) return std::nullopt;
    xcb_discard_reply(x.get(), xcb_sync_initialize(x.get(), 3, 0).sequence);
    const auto list =
        x.reply(xcb_sync_list_system_counters_reply, xcb_sync_list_system_counters(x.get()));
    if (!list) return std::nullopt;
    // XCB's iterator takes an entry's head for 16 bytes, where the protocol has 14.
    // https://github.com/bread-graphics/breadx/issues/72 describes the fault.
    constexpr std::size_t head_bytes = 14;
    const char* entry = reinterpret_cast<const char*>(list.get() + 1);
    for (std::uint32_t i = 0; i < list->counters_len; ++i) {
        xcb_sync_systemcounter_t head{};
        std::memcpy(&head, entry, head_bytes);
        if (std::string_view{entry + head_bytes, head.name_len} == name) return head.counter;
        entry += (head_bytes + head.name_len + 3) / 4 * 4;
    }
    return std::nullopt;
}

}  // namespace hanoi
