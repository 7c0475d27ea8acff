#include "display/wayland/wayland_connection.h"

#include <poll.h>

namespace hanoi {

WaylandRegistry::WaylandRegistry(wl_display* display)
    : registry_(wl_display_get_registry(display)) {
    static constexpr wl_registry_listener listener{
        [](void* self, wl_registry*, std::uint32_t name, const char* interface,
           std::uint32_t version) {
            static_cast<WaylandRegistry*>(self)->globals_.push_back({name, interface, version});
        },
        [](void* self, wl_registry*, std::uint32_t name) {
            std::erase_if(static_cast<WaylandRegistry*>(self)->globals_,
                          [name](const Global& each) { return each.name == name; });
        }};
    wl_registry_add_listener(registry_.get(), &listener, this);
    wl_display_roundtrip(display);
}

std::vector<std::uint32_t> WaylandRegistry::all(const wl_interface& interface,
                                                std::uint32_t version) const {
    std::vector<std::uint32_t> names;
    for (const Global& global : globals_) {
        if (global.interface == interface.name && global.version >= version)
            names.push_back(global.name);
    }
    return names;
}

bool exchange_events(wl_display* display) {
    wl_display_dispatch_pending(display);
    for (pollfd source{wl_display_get_fd(display), POLLIN, 0}; poll(&source, 1, 0) > 0;) {
        if (wl_display_dispatch(display) < 0) return false;
    }
    wl_display_flush(display);
    return wl_display_get_error(display) == 0;
}

}  // namespace hanoi
