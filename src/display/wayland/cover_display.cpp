// Covers a compositor's monitors with surfaces of our own, in the two cases that SDL cannot serve.
// A saver should be an overlay of the layer shell, which SDL2 cannot make. And with no seat SDL
// 2.26 crashes: https://github.com/libsdl-org/SDL/issues/8898

#include <poll.h>

#include <array>
#include <list>

#include "display/display.h"
#include "display/exit_watcher.h"
#include "display/monitor.h"
#include "display/wayland/wayland_cover.h"
#include "display/wayland/wayland_seat.h"
#include "os/posix/signal_queue.h"
#include "os/user.h"

namespace hanoi {
namespace {

class CoverDisplay : public Display {
public:
    CoverDisplay(WaylandHandle<wl_display> display, const DisplayOptions& options,
                 SceneSource source)
        : options_(options),
          source_(std::move(source)),
          display_(std::move(display)),
          exit_watcher_(options.exit_policy) {
        static constexpr xdg_wm_base_listener listener{
            [](void*, xdg_wm_base* shell, std::uint32_t serial) {
                xdg_wm_base_pong(shell, serial);
            }};
        if (!layers_ && !windows_)
            throw std::runtime_error("the Wayland compositor has no windows to offer");
        if (windows_) xdg_wm_base_add_listener(windows_.get(), &listener, nullptr);
        follow_outputs();
        check_monitor_number(options, monitors().size());
    }

    bool handle_events(Now now) override {
        if (!exchange_events(display_.get())) return false;
        follow_outputs();
        cover_monitors();
        // The first event starts the time in which input counts as stray.
        exit_watcher_.react({}, now.uptime);
        for (const SDL_Event& event : seat_.take_events()) {
            if (exit_watcher_.react(event, now.uptime) == Reaction::leave) return false;
        }
        for (std::size_t i = 0; i < covers_.size(); ++i) {
            if (covers_[i]->take_exposure()) screens_[i].expose();
        }
        return true;
    }

    bool lost_keyboard() override { return seat_.lost_keyboard(); }

    std::span<Screen> screens() override { return screens_; }

    void wait(std::chrono::milliseconds time) override {
        wl_display_flush(display_.get());
        std::array<pollfd, 2> sources{
            {{signals_.descriptor(), POLLIN, 0}, {wl_display_get_fd(display_.get()), POLLIN, 0}}};
        poll(sources.data(), sources.size(), static_cast<int>(time.count()));
    }

private:
    void uncover() {
        covers_.clear();
        screens_.clear();
        covered_.clear();
    }

    void follow_outputs() {
        const std::vector<std::uint32_t> names =
            registry_.all(wl_output_interface, WaylandOutput::version);
        if (std::ranges::equal(names, outputs_, {}, {}, &WaylandOutput::name)) return;
        uncover();
        outputs_.remove_if(
            [&](const WaylandOutput& each) { return std::ranges::count(names, each.name()) == 0; });
        for (const std::uint32_t name : std::span{names}.subspan(outputs_.size()))
            outputs_.emplace_back(registry_, name, layout_.get());
        wl_display_roundtrip(display_.get());
    }

    std::vector<Monitor> monitors() const {
        std::vector<Monitor> all;
        for (const WaylandOutput& output : outputs_)
            all.push_back({output.area(), static_cast<int>(all.size())});
        return arranged(all, true);
    }

    /// A cover follows its monitor's mode by itself.
    void cover_monitors() {
        std::vector<const WaylandOutput*> wanted;
        for (const Monitor& monitor : chosen_monitors(options_, monitors()))
            wanted.push_back(&*std::next(outputs_.begin(), monitor.display));
        if (wanted == covered_ && std::ranges::none_of(covers_, &WaylandCover::is_closed)) return;
        uncover();
        covered_ = wanted;
        for (const WaylandOutput* const output : covered_) {
            auto cover = layers_ ? std::make_unique<WaylandCover>(display_.get(), registry_,
                                                                  *output, layers_.get())
                                 : std::make_unique<WaylandCover>(display_.get(), registry_,
                                                                  *output, windows_.get());
            covers_.push_back(cover.get());
            screens_.emplace_back(std::move(cover), source_);
        }
        wl_display_roundtrip(display_.get());
        seat_.forget_keyboard();
        exit_watcher_.windows_appeared();
    }

    DisplayOptions options_;
    SceneSource source_;
    SignalQueue signals_{{SIGTERM, SIGINT}};
    WaylandHandle<wl_display> display_;
    WaylandRegistry registry_{display_.get()};
    WaylandHandle<zwlr_layer_shell_v1> layers_ =
        registry_.bind_first<zwlr_layer_shell_v1>(zwlr_layer_shell_v1_interface);
    WaylandHandle<xdg_wm_base> windows_ = registry_.bind_first<xdg_wm_base>(xdg_wm_base_interface);
    WaylandHandle<zxdg_output_manager_v1> layout_ =
        registry_.bind_first<zxdg_output_manager_v1>(zxdg_output_manager_v1_interface);
    WaylandSeat seat_{registry_};
    ExitWatcher exit_watcher_;
    std::list<WaylandOutput> outputs_;
    std::vector<const WaylandOutput*> covered_;
    std::vector<WaylandCover*> covers_;  ///< each belongs to the screen of that index
    std::vector<Screen> screens_;
};

/// Null unless SDL would use it too.
WaylandHandle<wl_display> connect_as_sdl_would() {
    const std::string driver = environment_variable("SDL_VIDEODRIVER");
    if (environment_variable("WAYLAND_DISPLAY").empty() ||
        !(driver.empty() || driver.starts_with("wayland")))
        return nullptr;
    return connect_to_compositor();
}

}  // namespace

bool lacks_wayland_outputs() {
    const WaylandHandle<wl_display> display = connect_as_sdl_would();
    return display && WaylandRegistry{display.get()}.all(wl_output_interface).empty();
}

std::unique_ptr<Display> cover_wayland_monitors(const DisplayOptions& options,
                                                const SceneSource& source) {
    WaylandHandle<wl_display> display = connect_as_sdl_would();
    if (!display) return nullptr;
    {
        const WaylandRegistry registry{display.get()};
        const bool can_overlay = options.exit_policy == ExitPolicy::any_input &&
                                 !registry.all(zwlr_layer_shell_v1_interface).empty();
        if (!can_overlay && !registry.all(wl_seat_interface).empty()) return nullptr;
    }
    return std::make_unique<CoverDisplay>(std::move(display), options, source);
}

}  // namespace hanoi
