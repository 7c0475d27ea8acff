#pragma once

#include <ext-idle-notify-v1.h>
#include <kde-idle.h>
#include <layer-shell.h>
#include <presentation-time.h>
#include <wayland-client.h>
#include <xdg-output-unstable-v1.h>
#include <xdg-shell.h>

#include <memory>
#include <string>
#include <vector>

namespace hanoi {

struct WaylandRelease {
    void operator()(wl_display* display) const { wl_display_disconnect(display); }
    void operator()(wl_buffer* it) const { wl_buffer_destroy(it); }
    void operator()(wl_callback* it) const { wl_callback_destroy(it); }
    void operator()(wl_region* it) const { wl_region_destroy(it); }
    void operator()(wl_registry* it) const { wl_registry_destroy(it); }
    void operator()(wl_subcompositor* it) const { wl_subcompositor_destroy(it); }
    void operator()(wl_subsurface* it) const { wl_subsurface_destroy(it); }
    void operator()(wl_surface* it) const { wl_surface_destroy(it); }
    void operator()(wl_shm_pool* it) const { wl_shm_pool_destroy(it); }
    void operator()(wp_presentation* it) const { wp_presentation_destroy(it); }
    void operator()(xdg_surface* it) const { xdg_surface_destroy(it); }
    void operator()(xdg_toplevel* it) const { xdg_toplevel_destroy(it); }
    void operator()(xdg_wm_base* it) const { xdg_wm_base_destroy(it); }
    void operator()(zwlr_layer_surface_v1* it) const { zwlr_layer_surface_v1_destroy(it); }
    void operator()(zxdg_output_v1* it) const { zxdg_output_v1_destroy(it); }

    /// For the rest, which are bound in versions that cannot be destroyed, or last as long as their
    /// connection.
    void operator()(void* proxy) const { wl_proxy_destroy(static_cast<wl_proxy*>(proxy)); }
};

/// Fills the unused slots of a listener, since libwayland allows no null handler.
inline constexpr auto ignore_event = [](auto... /*arguments*/) {};

template <typename Type>
using WaylandHandle = std::unique_ptr<Type, WaylandRelease>;

/// What a compositor offers. It stays up to date as the display's events are dispatched.
class WaylandRegistry {
public:
    explicit WaylandRegistry(wl_display* display);
    WaylandRegistry(const WaylandRegistry&) = delete;
    WaylandRegistry& operator=(const WaylandRegistry&) = delete;

    /// The names of those that have at least that version.
    std::vector<std::uint32_t> all(const wl_interface& interface, std::uint32_t version = 1) const;

    template <typename Type>
    WaylandHandle<Type> bind(std::uint32_t name, const wl_interface& interface,
                             std::uint32_t version) const {
        return WaylandHandle<Type>{
            static_cast<Type*>(wl_registry_bind(registry_.get(), name, &interface, version))};
    }

    /// Null if there is none.
    template <typename Type>
    WaylandHandle<Type> bind_first(const wl_interface& interface, std::uint32_t version = 1) const {
        const auto names = all(interface, version);
        return names.empty() ? nullptr : bind<Type>(names.front(), interface, version);
    }

private:
    struct Global {
        std::uint32_t name;
        std::string interface;
        std::uint32_t version;
    };

    WaylandHandle<wl_registry> registry_;
    std::vector<Global> globals_;
};

/// A connection of our own to the compositor; null if none answers.
inline WaylandHandle<wl_display> connect_to_compositor() {
    return WaylandHandle<wl_display>{wl_display_connect(nullptr)};
}

/// Dispatches what has come, and sends what is waiting. False once the compositor has gone.
bool exchange_events(wl_display* display);

}  // namespace hanoi
