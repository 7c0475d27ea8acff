#include "display/monitor.h"
#include "display/presenter.h"
#include "display/wayland/surface_presenter.h"
#include "display/wayland/wayland_connection.h"
#include "display/window_system.h"

// Last, since it brings in Xlib's macros.
#include <SDL_syswm.h>

namespace hanoi {
namespace {

/// SDL marks the whole of its surface as damaged in every frame. So that one stays black, and the
/// picture is on a subsurface over it, which lets all input through.
class SdlSurfacePresenter : public SurfacePresenter {
public:
    SdlSurfacePresenter(SDL_Window* window, wl_display* display, const WaylandRegistry& registry,
                        wl_surface* parent, const Stretching& stretching)
        : SurfacePresenter(display, registry),
          window_(window),
          parent_(parent),
          stretching_(stretching) {
        const auto subcompositor =
            registry.bind_first<wl_subcompositor>(wl_subcompositor_interface);
        if (!subcompositor) throw std::runtime_error("the Wayland compositor lacks subsurfaces");
        role_.reset(wl_subcompositor_get_subsurface(subcompositor.get(), surface(), parent));
        wl_subsurface_set_desync(role_.get());
        const WaylandHandle<wl_region> nowhere{wl_compositor_create_region(compositor())};
        wl_surface_set_input_region(surface(), nowhere.get());
    }

    void show(std::span<const Rect> areas) override {
        SurfacePresenter::show(areas);
        // Under sdl2-compat a resize is acknowledged only after a frame of SDL's own surface, which
        // it asks for by exposing the window.
        const auto [points, scale] = measures();
        const bool is_exposed =
            areas.front().size() == Size{points.width * scale, points.height * scale};
        if (is_exposed || !ground_ || ground_->view().size != parent_size()) show_parent();
    }

private:
    Size window_points() const {
        Size points;
        SDL_GetWindowSize(window_, &points.width, &points.height);
        return points;
    }

    Measures measures() const override {
        const Size points = window_points();
        return {stretching_.picture_in(points).size(),
                std::max(1, rounded_up(1.0 * parent_size().width / points.width - 0.01))};
    }

    double refresh_rate() const override {
        SDL_DisplayMode mode{};
        SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_), &mode);
        return mode.refresh_rate;
    }

    void read_events() override { SDL_PumpEvents(); }

    /// Is called from inside SDL's event pump.
    void watched_again() override {
        SDL_Event event{};
        event.window.type = SDL_WINDOWEVENT;
        event.window.event = SDL_WINDOWEVENT_EXPOSED;
        event.window.windowID = SDL_GetWindowID(window_);
        SDL_PushEvent(&event);
    }

    Size parent_size() const {
        Size pixels;
        SDL_GetWindowSizeInPixels(window_, &pixels.width, &pixels.height);
        return pixels;
    }

    void show_parent() {
        const Rect picture = stretching_.picture_in(window_points());
        const bool is_stretched = picture.size() != window_points();
        std::unique_ptr<SharedBuffer> old;  // until the new one shows
        // SDL 2.32 tells of the stretching only after the first frame, with the same pixels.
        if (std::exchange(was_stretched_, is_stretched) != is_stretched || !ground_ ||
            ground_->view().size != parent_size()) {
            old = std::exchange(
                ground_, std::make_unique<SharedBuffer>(
                             memory(), parent_size(),
                             is_stretched ? WL_SHM_FORMAT_ARGB8888 : WL_SHM_FORMAT_XRGB8888));
            ground_->attach_to(parent_);
            wl_surface_damage(parent_, 0, 0, INT32_MAX, INT32_MAX);
        }
        const WaylandHandle<wl_region> region{wl_compositor_create_region(compositor())};
        wl_region_add(region.get(), picture.x, picture.y, picture.width, picture.height);
        wl_surface_set_input_region(parent_, region.get());
        wl_surface_set_opaque_region(parent_, region.get());
        wl_subsurface_set_position(role_.get(), picture.x, picture.y);
        wl_surface_commit(parent_);
        wl_display_flush(display());
    }

    SDL_Window* window_;
    wl_surface* parent_;
    Stretching stretching_;
    std::unique_ptr<SharedBuffer> ground_;
    bool was_stretched_ = false;
    WaylandHandle<wl_subsurface> role_;
};

/// The two handles are SDL's for that window. Beside the picture, a stretched window lets both
/// light and input through.
std::unique_ptr<Presenter> make_wayland_presenter(SDL_Window* window, wl_display* display,
                                                  wl_surface* surface,
                                                  const Stretching& stretching) {
    return std::make_unique<SdlSurfacePresenter>(window, display, WaylandRegistry{display}, surface,
                                                 stretching);
}

class WaylandWindowSystem : public WindowSystem {
public:
    Stretching stretching_on(const Monitor& monitor) override {
        Rect all;
        for (const Monitor& each : monitors()) all = all.united(each.area);
        return {all.size(), monitor.area.moved({-all.x, -all.y})};
    }

    std::unique_ptr<Presenter> presenter_for(SDL_Window* window,
                                             const Stretching& stretching) override {
        SDL_SysWMinfo info{};
        SDL_GetVersion(&info.version);
        if (SDL_GetWindowWMInfo(window, &info) == SDL_FALSE)
            throw_sdl_error("find the Wayland surface");
        return make_wayland_presenter(window, info.info.wl.display, info.info.wl.surface,
                                      stretching);
    }
};

}  // namespace

std::unique_ptr<WindowSystem> make_wayland_window_system() {
    return std::make_unique<WaylandWindowSystem>();
}

}  // namespace hanoi
