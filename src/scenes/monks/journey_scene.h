#pragma once

#include "scenes/monks/monks_scene.h"
#include "scenes/monks/time_travel.h"
#include "ui/event.h"
#include "ui/widgets.h"

namespace hanoi {

/// The monks, with controls to travel through time.
class JourneyScene : public Scene {
public:
    /// A saver shows its controls only after input. A kiosk shows them always, and undoes the drift
    /// of a pointer itself.
    enum class Owner { saver, kiosk };

    JourneyScene(const UiContext& ui, Schedule schedule, Captions captions, Owner owner);
    JourneyScene(const JourneyScene&) = delete;
    JourneyScene& operator=(const JourneyScene&) = delete;

    Frame frame(Size size, Now now) override;
    GridFrame grid(const GridSpace& space, Now now) override { return monks_.grid(space, now); }
    bool handle(const Event& event, Size size, Now now) override;

private:
    struct Layout {
        Size monks;
        Rect strip;
        Rect status;
    };

    bool shows_controls(Duration uptime) const;
    bool shows_a_person(const Event& event);
    Layout lay_out(Size size, Now now);
    std::string status(Now now) const;
    void add_controls(Layer& layer, Size size, const Layout& layout, Now now) const;

    UiContext ui_;
    Schedule schedule_;
    Owner owner_;
    MonksScene monks_;
    TimeTravel travel_{schedule_};
    Widgets widgets_;
    std::optional<Duration> last_input_;
    PointerRest pointer_rest_;
    std::optional<Disk> tapped_;
    CachedLayers<Size, std::string> controls_;
};

}  // namespace hanoi
