#include "display/wayland/surface_presenter.h"

#include <poll.h>

#include <algorithm>
#include <utility>

namespace hanoi {
namespace {

constexpr std::chrono::milliseconds longest_unanswered{500};

}  // namespace

SurfacePresenter::SurfacePresenter(wl_display* display, const WaylandRegistry& registry)
    : display_(display),
      memory_(registry.bind_first<wl_shm>(wl_shm_interface)),
      compositor_(registry.bind_first<wl_compositor>(wl_compositor_interface,
                                                     WL_SURFACE_DAMAGE_BUFFER_SINCE_VERSION)),
      presentation_(registry) {
    if (!memory_ || !compositor_) throw std::runtime_error("the Wayland compositor is too old");
    surface_.reset(wl_compositor_create_surface(compositor_.get()));
}

Presenter::Canvas SurfacePresenter::canvas() {
    if (!buffers_.empty() && std::ranges::all_of(buffers_, &SharedBuffer::in_use)) read_events();
    const auto [points, scale] = measures();
    const Size size{points.width * scale, points.height * scale};
    if (buffers_.empty() || size != buffers_.front().view().size || scale != scale_) {
        scale_ = scale;
        retired_ = std::exchange(buffers_, {});
        return {buffers_.emplace_front(memory(), size).view(), true};
    }
    if (buffers_.front().in_use()) take_free_buffer();
    return {buffers_.front().view(), false};
}

void SurfacePresenter::show(std::span<const Rect> areas) {
    for (const Rect& area : areas) {
        wl_surface_damage_buffer(surface(), area.x, area.y, area.width, area.height);
        for (SharedBuffer& buffer : buffers_) buffer.fall_behind(area);
    }
    buffers_.front().attach_to(surface());
    wl_surface_set_buffer_scale(surface(), scale_);
    ask_for_frame();
    presentation_.ask(surface());
    wl_surface_commit(surface());
    retired_.clear();
    wl_display_flush(display_);
}

std::optional<Refresh> SurfacePresenter::refresh() {
    std::optional<Refresh> refresh = presentation_.refresh();
    if (const auto period = refresh ? std::nullopt : refresh_period(refresh_rate()))
        refresh = {.period = *period, .lag = *period};
    if (refresh) refresh->answered = answered_at_;
    return refresh;
}

void SurfacePresenter::wait_until_ready(std::chrono::milliseconds time) {
    pollfd compositor{wl_display_get_fd(display_), POLLIN, 0};
    poll(&compositor, 1, static_cast<int>(std::min(time, longest_unanswered).count()));
}

bool SurfacePresenter::is_watched() {
    return !request_ || std::chrono::steady_clock::now() - asked_at_ < longest_unanswered;
}

void SurfacePresenter::take_free_buffer() {
    constexpr std::size_t most_buffers = 4;
    const SharedBuffer& newest = buffers_.front();
    auto free = std::ranges::find(buffers_, false, &SharedBuffer::in_use);
    if (free == buffers_.end()) {
        // A compositor that holds on to them all gets a torn frame, and no more memory.
        if (buffers_.size() < most_buffers) buffers_.emplace_back(memory(), newest.view().size);
        free = std::prev(buffers_.end());
    }
    free->catch_up_with(newest);
    buffers_.splice(buffers_.begin(), buffers_, free);
}

void SurfacePresenter::ask_for_frame() {
    if (request_) return;
    static constexpr wl_callback_listener listener{[](void* data, wl_callback*, std::uint32_t) {
        auto& self = *static_cast<SurfacePresenter*>(data);
        if (!self.is_watched()) self.watched_again();
        self.request_.reset();
        self.answered_at_ = std::chrono::steady_clock::now();
    }};
    request_.reset(wl_surface_frame(surface()));
    wl_callback_add_listener(request_.get(), &listener, this);
    asked_at_ = std::chrono::steady_clock::now();
}

}  // namespace hanoi
