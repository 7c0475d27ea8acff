#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "base/errors.h"
#include "kiosk/kiosk_scene.h"
#include "os/process.h"
#include "os/service_manager.h"

namespace hanoi {

/// Does a kiosk's work that is not drawing: reloads, the watchdog, storage, and the commands for
/// night and day.
class KioskSupervisor {
public:
    /// Reads the configuration again. Throws if it is faulty.
    using Reload = std::function<KioskSetup()>;

    KioskSupervisor(KioskSetup setup, Reload reload, Log log);
    /// Runs the wake command if somebody has stopped the kiosk at night, so that they have a
    /// picture. Not if the display has gone: the sleeping monitor may have taken it along.
    ~KioskSupervisor();
    KioskSupervisor(const KioskSupervisor&) = delete;
    KioskSupervisor& operator=(const KioskSupervisor&) = delete;

    /// For one monitor. It must not outlive this.
    std::unique_ptr<Scene> make_scene(TextMeasure& measure) {
        return std::make_unique<KioskScene>(shared_, measure);
    }

    /// For after any frame, and about once a second without one.
    void supervise(Now now);

    /// For while there is no monitor to open a window on. By day it keeps trying to wake one.
    void supervise_without_monitor(Now now);

    /// Reads the notices at once, for a screenshot or video, which cannot wait for the next scan.
    void read_notices(Instant now, Size screen);
    Situation situation() const { return shared_.situation(false); }
    /// Waits for the work of the other threads.
    void settle() const;

    /// For a screenshot, which must not be the blank middle of a transition.
    void leave_out_transitions() { shared_.has_transitions = false; }

    bool is_night() const { return night_.value_or(false); }

    /// Keeps the old setup, and logs why, if the new one is faulty.
    void reload();

    const KioskSetup& setup() const { return *shared_.setup; }

private:
    void begin_setup(const std::string& old_folder);

    Reload reload_;
    Log log_;
    StorageThread storage_;
    KioskShared shared_;
    ServiceManager service_;
    CommandRunner commands_;
    std::optional<bool> night_;  ///< none until the command for it has been started
    bool had_visitor_ = false;
    Duration visitor_until_{};
    Duration next_round_{};
    Duration next_look_{};
    Duration next_tidying_{};
    Duration commanded_at_{};
};

}  // namespace hanoi
