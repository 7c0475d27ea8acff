// SDL's windows: one that the user can move, or one that covers each monitor and is made anew when
// the monitors change. An event goes to the scene of its window first, and to the ExitWatcher only
// if the scene had no use for it.

#include <utility>

#include "display/display.h"
#include "display/display_guard.h"
#include "display/exit_watcher.h"
#include "display/keyboard.h"
#include "display/pointers.h"
#include "display/sdl.h"
#include "display/window_system.h"

namespace hanoi {
namespace {

/// SDL reports a monitor that comes or goes, but not one that changes its mode or place.
constexpr Duration monitor_check_interval = std::chrono::seconds{1};

/// A laptop at 150% has no more than 1280x720 points, and the title bar needs some of them.
Size usual_window_size() {
    constexpr Size usual{1280, 720};
    SDL_Rect room{};
    if (SDL_GetDisplayUsableBounds(0, &room) != 0 ||
        (room.w >= usual.width && room.h > usual.height + 40))
        return usual;
    return fitted_into(usual, {room.w * 9 / 10, room.h * 9 / 10});
}

class OwnWindows : public Display {
public:
    OwnWindows(const DisplayOptions& options, SceneSource source)
        : options_(options),
          source_(std::move(source)),
          video_(options),
          exit_watcher_(options.exit_policy) {
        check_monitor_number(options, system_->monitors().size());
        if (options.scene_takes_input) keyboard_.emplace(system_->prepare_typing());
        if (!covers_monitors()) open_window();
    }

    bool handle_events(Now now) override {
        const Duration uptime = now.uptime;
        if (keyboard_) keyboard_->set_text_field(text_field());
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            notice(event);
            if (is_unattended()) guard_.restore_window(event);
            if (options_.scene_takes_input) guard_.show_moving_pointer(event, uptime);
            if (give_to_scene(event, now)) continue;
            const Reaction reaction = exit_watcher_.react(event, uptime);
            if (reaction == Reaction::leave) return false;
            if (reaction == Reaction::toggle_full_screen) toggle_full_screen();
        }
        guard_.hide_idle_pointer(uptime);
        if (covers_monitors() && uptime >= next_monitor_check_) {
            next_monitor_check_ = uptime + monitor_check_interval * (guard_.is_asleep() ? 10 : 1);
            follow_monitors();
        }
        for (std::size_t i = 0; i < windows_.size(); ++i) {
            const Uint32 flags = SDL_GetWindowFlags(windows_[i].get());
            screens_[i].set_hidden((flags & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0);
        }
        return true;
    }

    void set_power(MonitorPower power, Duration uptime) override {
        guard_.set_power(power, uptime);
    }

    bool lost_keyboard() override { return system_->lost_keyboard(); }

    std::span<Screen> screens() override { return screens_; }

    void wait(std::chrono::milliseconds time) override {
        if (keyboard_) keyboard_->set_text_field(text_field());
        // With no window SDL would poll a thousand times a second.
        if (windows_.empty()) return SDL_Delay(static_cast<Uint32>(time.count()));
        SDL_WaitEventTimeout(nullptr, static_cast<int>(time.count()));
    }

private:
    bool covers_monitors() const { return options_.placement == Placement::every_monitor; }
    bool is_unattended() const { return options_.exit_policy == ExitPolicy::never; }

    bool give_to_scene(const SDL_Event& event, Now now) {
        if (!keyboard_ || windows_.empty()) return false;
        const auto own = std::ranges::find(windows_, window_of(event), &SdlHandle<SDL_Window>::get);
        const auto index =
            static_cast<std::size_t>(own == windows_.end() ? 0 : own - windows_.begin());
        Screen& screen = screens_[index];
        const Size points = points_of(index);
        if (const auto pointer = pointers_.translate(
                event, {points, stretchings_[index].picture_in(points), screen.size()}))
            return screen.handle(*pointer, now);
        bool used = false;
        for (const Key& key : keyboard_->translate(event)) used = screen.handle(key, now);
        return used;
    }

    Size points_of(std::size_t window) const {
        Size points;
        SDL_GetWindowSize(windows_[window].get(), &points.width, &points.height);
        return points;
    }

    /// In points.
    std::optional<Rect> text_field() const {
        for (std::size_t i = 0; i < screens_.size(); ++i) {
            const auto field = screens_[i].text_field();
            if (!field) continue;
            const auto scaled = [&](int pixels) {
                return pixels * points_of(i).width / screens_[i].size().width;
            };
            return Rect{scaled(field->x), scaled(field->y), scaled(field->width),
                        scaled(field->height)};
        }
        return std::nullopt;
    }

    std::vector<Monitor> wanted_monitors() const {
        return chosen_monitors(options_, system_->monitors());
    }

    void add(SdlHandle<SDL_Window> window, const Stretching& stretching = {}) {
        stretchings_.push_back(stretching);
        windows_.push_back(std::move(window));
        screens_.emplace_back(system_->presenter_for(windows_.back().get(), stretching), source_);
    }

    void open_window() {
        const Size size = options_.size.value_or(usual_window_size());
        Offset place{SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED};
        if (const auto monitors = wanted_monitors(); options_.monitor && !monitors.empty()) {
            const Rect area = monitors.front().area;
            place = {area.centre_x() - size.width / 2, area.centre_y() - size.height / 2};
        }
        add(owned(SDL_CreateWindow(window_title, place.x, place.y, size.width, size.height,
                                   SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                  "open a window"));
        SDL_SetWindowMinimumSize(windows_.back().get(), 64, 48);
        if (options_.placement == Placement::full_screen_window) toggle_full_screen();
    }

    void toggle_full_screen() {
        SDL_Window* const window = windows_.front().get();
        const bool was_full = (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0;
        SDL_SetWindowFullscreen(window, was_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
        SDL_ShowCursor(was_full || options_.scene_takes_input ? SDL_ENABLE : SDL_DISABLE);
        if (options_.awake_in_full_screen)
            (was_full ? SDL_EnableScreenSaver : SDL_DisableScreenSaver)();
    }

    void follow_monitors() {
        std::vector<Monitor> monitors = wanted_monitors();
        if (monitors != covered_) {
            covered_ = std::move(monitors);
            cover_monitors();
            known_sizes_ = window_sizes();
        } else if (std::vector<Size> sizes = window_sizes();
                   sizes != known_sizes_ && !system_->reports_modes()) {
            // On Wayland this is the only sign of a new mode or scale, and SDL 2.26 goes on to draw
            // the window at half its size. New windows come out right.
            known_sizes_ = std::move(sizes);
            cover_monitors();
        }
    }

    std::vector<Size> window_sizes() const {
        std::vector<Size> sizes;
        for (std::size_t i = 0; i < windows_.size(); ++i) sizes.push_back(points_of(i));
        return sizes;
    }

    void cover_monitors() {
        // The old windows go last, so that the desktop does not show in between.
        screens_.clear();
        stretchings_.clear();
        const auto old_windows = std::exchange(windows_, {});
        for (const Monitor& monitor : covered_)
            add(system_->cover(monitor), system_->stretching_on(monitor));
        SDL_ShowCursor(SDL_DISABLE);
        // So that the window manager's keys do nothing.
        if (is_unattended() && !windows_.empty())
            SDL_SetWindowKeyboardGrab(windows_.front().get(), SDL_TRUE);
        exit_watcher_.windows_appeared();
    }

    void notice(const SDL_Event& event) {
        if (event.type == SDL_DISPLAYEVENT) next_monitor_check_ = {};
        for (std::size_t i = 0; i < windows_.size(); ++i) {
            if (event.type == SDL_RENDER_DEVICE_RESET || event.type == SDL_RENDER_TARGETS_RESET) {
                screens_[i].device_lost();
            } else if (event.type == SDL_WINDOWEVENT &&
                       event.window.windowID == SDL_GetWindowID(windows_[i].get())) {
                const Uint8 what = event.window.event;
                if (what == SDL_WINDOWEVENT_SIZE_CHANGED || what == SDL_WINDOWEVENT_EXPOSED ||
                    what == SDL_WINDOWEVENT_SHOWN || what == SDL_WINDOWEVENT_RESTORED) {
                    screens_[i].expose();
                }
            }
        }
    }

    DisplayOptions options_;
    SceneSource source_;
    VideoSession video_;
    std::unique_ptr<WindowSystem> system_ = make_window_system();
    DisplayGuard guard_{*system_, covers_monitors()};
    ExitWatcher exit_watcher_;
    Pointers pointers_;
    std::optional<Keyboard> keyboard_;  ///< if the scenes take input
    std::vector<Monitor> covered_;
    std::vector<Size> known_sizes_;
    Duration next_monitor_check_{};
    std::vector<SdlHandle<SDL_Window>> windows_;
    // One of each for each window.
    std::vector<Stretching> stretchings_;
    std::vector<Screen> screens_;
};

}  // namespace

std::unique_ptr<Display> open_own_windows(const DisplayOptions& options,
                                          const SceneSource& source) {
    return std::make_unique<OwnWindows>(options, source);
}

}  // namespace hanoi
