// `hanoi idle` sleeps in poll() until the desktop says that the user is away, asks whether a lock
// or an inhibitor holds the saver off, and starts it. The saver is another process, so the watch
// stays small while it waits, and outlives a crash.

#include <poll.h>

#include <array>
#include <system_error>
#include <utility>

#include "base/errors.h"
#include "idle/idle_signal.h"
#include "os/autostart.h"
#include "os/posix/bus_lock_watch.h"
#include "os/posix/signal_queue.h"
#include "os/signals.h"

namespace hanoi {
namespace {

using SteadyClock = std::chrono::steady_clock;
using std::chrono::milliseconds;

void require_signal(Bus& session, DisplayServer& server, milliseconds after,
                    const PresenceListener& listener) {
    if (!Bus::is_built_in())
        log_to_stderr(
            "warning: this hanoi was built without D-Bus, so it cannot hear of locks and films");
    if (!watch_shell_idleness(session, after, listener) && !server.watch_idleness(after, listener))
        throw std::runtime_error(
            "this desktop gives no signal of idleness: it has neither Mutter's idle "
            "monitor, nor ext-idle-notify-v1, nor KDE's protocol, nor X11's IDLETIME");
}

class IdleWatch {
public:
    IdleWatch(milliseconds after, CommandLine saver) : after_(after), command_(std::move(saver)) {
        require_signal(session(), *server_, after, [this](Presence presence) { notice(presence); });
        listen_to_inhibitors(session(), lock_.system_bus(), [this] { inhibitors_changed_ = true; });
    }

    void run() {
        for (;; sleep()) {
            const Watchdog watchdog;
            // A D-Bus call may have queued signals, for which poll() would not wake.
            do {
                if (!take_news()) return;
            } while (decide() || session().has_more() || lock_.system_bus().has_more());
        }
    }

private:
    Bus& session() { return lock_.session_bus(); }

    void notice(Presence presence) {
        is_away_ = presence == Presence::away;
        due_ = is_away_ ? std::optional{SteadyClock::now()} : std::nullopt;
        if (!is_away_) saver_.reset();
    }

    /// False once the session has ended.
    bool take_news() {
        while (const auto signal = signals_.take()) {
            if (signal != SIGCHLD) return false;
        }
        if (const auto status = saver_ ? saver_->exit_status() : std::nullopt) {
            if (status != 0)
                log_to_stderr("the saver failed with status " + std::to_string(*status));
            saver_.reset();
        }
        return session().process() && server_->process();
    }

    /// Whether it had anything to do.
    bool decide() {
        const bool is_due = due_ && *due_ <= SteadyClock::now();
        if (is_due) lock_.refresh();
        const bool must_ask = std::exchange(inhibitors_changed_, false) ? is_away_ : is_due;
        if (must_ask) is_inhibited_ = is_inhibited_on_bus(session(), lock_.system_bus());

        const bool is_held_off = lock_.is_hidden() || server_->is_blank() || is_inhibited_;
        if (is_held_off) {
            saver_.reset();
            due_.reset();
        } else if (is_due) {
            due_.reset();
            start_saver();
        } else if (was_held_off_ && is_away_) {
            // An inhibitor has ended. The desktop will not signal again, so we time a new absence.
            due_ = SteadyClock::now() + after_;
        }
        was_held_off_ = is_held_off;
        return must_ask || is_due;
    }

    void start_saver() {
        if (saver_) return;
        if (server_->is_inhibited()) {
            // Nothing will say when that ends.
            due_ = SteadyClock::now() + after_;
            return;
        }
        // In GNOME's overview the saver would be a thumbnail.
        session().set_property({"org.gnome.Shell", "/org/gnome/Shell"}, "OverviewActive", false);
        try {
            saver_.emplace(command_);
        } catch (const std::system_error& error) {
            log_to_stderr(error.what());
        }
    }

    void sleep() {
        std::array<pollfd, 4> sources{{{signals_.descriptor(), POLLIN, 0},
                                       {server_->descriptor(), POLLIN, 0},
                                       {session().descriptor(), POLLIN, 0},
                                       {lock_.system_bus().descriptor(), POLLIN, 0}}};
        const auto left =
            due_ ? std::max(milliseconds{},
                            std::chrono::ceil<milliseconds>(*due_ - SteadyClock::now()))
                 : milliseconds{-1};
        poll(sources.data(), sources.size(), static_cast<int>(left.count()));
    }

    milliseconds after_;
    CommandLine command_;
    SignalQueue signals_{{SIGTERM, SIGINT, SIGHUP, SIGCHLD}};
    std::unique_ptr<DisplayServer> server_ = connect_to_display_server();
    BusLockWatch lock_;
    std::optional<ChildProcess> saver_;
    std::optional<SteadyClock::time_point> due_;  ///< when to start the saver
    bool is_away_ = false;
    bool inhibitors_changed_ = false;
    bool is_inhibited_ = false;
    bool was_held_off_ = false;
};

}  // namespace

void watch_for_idleness(milliseconds after, const CommandLine& saver,
                        const std::function<void()>& on_start) {
    const InstanceLock only_one;
    std::optional<Watchdog> starting{std::in_place};
    IdleWatch watch{after, saver};
    on_start();
    starting.reset();
    watch.run();
}

void check_idle_signal() {
    const Watchdog watchdog;
    Bus session{Bus::Kind::session};
    require_signal(session, *connect_to_display_server(), std::chrono::hours{1}, [](Presence) {});
}

}  // namespace hanoi
