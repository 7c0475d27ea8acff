#pragma once

#include "cli/command_line.h"
#include "cli/modes.h"
#include "cli/request.h"
#include "kiosk/kiosk_scene.h"
#include "support/scene_driver.h"

namespace hanoi {

inline constexpr const char* show_sign = "Touch to play and learn";
inline constexpr const char* monks_sign = "THE WORLD REBOOTS IN";

/// A kiosk that has this configuration file. The clock begins with the monks' turn.
struct KioskDriver : SceneDriver {
    explicit KioskDriver(const std::string& configuration = "", Size screen = full_hd)
        : SceneDriver(screen, "silicon"),
          shared{std::make_shared<const KioskSetup>(load(configuration)), storage},
          scene(shared, fixture.typesetter) {
        started = when("2026-12-26T10:00:01Z");
    }

    KioskSetup load(const std::string& configuration) const {
        const std::string file = folder.write("hanoi.conf", configuration);
        return strictly([&](Findings& findings) {
            return load_kiosk(Request{read_command_line({"kiosk", "--config", file}, {}),
                                      {.scores_file = scores_file()},
                                      findings},
                              findings);
        });
    }

    Scene& seen() override { return scene; }
    void knock() { tap(Offset{size.width / 2, size.height / 2}); }
    void set_clock(Instant wall) { started = wall - time; }

    /// As the loop would, with a frame at least every second.
    void wait(Duration length) {
        for (const Duration end = time + length; time < end; look())
            time = std::min<Duration>(end, time + 1s);
    }

    KioskShared shared;
    KioskScene scene;
};

}  // namespace hanoi
