#pragma once

#include <memory>
#include <optional>

#include "kiosk/slide_show.h"
#include "kiosk/visit.h"

namespace hanoi {

/// What a kiosk's scenes, one for each monitor, share with its supervisor.
struct KioskShared {
    std::shared_ptr<const KioskSetup> setup;  ///< a reload replaces it
    StorageThread& storage;
    std::shared_ptr<NoticeBoard> notice_board;  ///< null with no folder of notices
    bool has_transitions = true;
    Size largest_screen;        ///< upright, of all that the scenes have drawn for
    bool visitor_seen = false;  ///< a scene sets it at each event and frame of a visit

    Situation situation(bool has_visitor) const {
        return notice_board ? Situation{has_visitor, notice_board->notices()}
                            : Situation{has_visitor};
    }
};

/// The show, and the visits that interrupt it.
class KioskScene : public Scene {
public:
    KioskScene(KioskShared& shared, TextMeasure& measure) : shared_(shared), measure_(measure) {}

    Frame frame(Size size, Now now) override;
    bool handle(const Event& event, Size size, Now now) override;

private:
    /// The programme around one instant, which serves for up to a second.
    struct Forecast {
        Instant made_at;
        Spot spot;
        std::optional<Instant> last_change;
        std::optional<Instant> next_change;
    };

    const Forecast& advance(Now now);
    Visit& begin_visit(const Spot& spot, Now now);
    Now visitors_time(Now now) const { return {now.wall, now.uptime - interruptions_}; }
    void add_transition(Frame& frame, Now now, const Forecast& forecast) const;

    KioskShared& shared_;
    TextMeasure& measure_;
    std::shared_ptr<const KioskSetup> setup_;
    std::optional<Forecast> forecast_;
    std::optional<SlideShow> show_;  ///< while it has the screen
    std::optional<Visit> visit_;
    std::optional<Duration> visit_ended_at_;
    /// The visitor's timers stand still while the End has the screen.
    Duration interruptions_{};
    Duration last_uptime_{};
};

}  // namespace hanoi
