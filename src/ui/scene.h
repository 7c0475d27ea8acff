#pragma once

#include "frame/frame.h"
#include "frame/grid.h"
#include "ui/event.h"

namespace hanoi {

class Settings;

struct Now {
    Instant wall;     ///< may jump either way
    Duration uptime;  ///< never jumps; counts from a start that the scene's owner chooses

    /// Both clocks at another uptime.
    Now at(Duration then) const { return {wall + (then - uptime), then}; }
};

struct GridFrame {
    Grid grid;
    FrameHints hints;
};

using NamedTexts = std::vector<std::pair<std::string, std::string>>;

/// Options by their names, with values as they are typed.
using Bookmark = NamedTexts;

/// Describes a picture for a time. A scene knows no window and reads no clock.
class Scene {
public:
    virtual ~Scene() = default;
    virtual Frame frame(Size size, Now now) = 0;

    /// The picture for a terminal. Only the savers have one.
    virtual GridFrame grid(const GridSpace& /*space*/, Now /*now*/) { return {}; }

    /// Whether the scene had a use for the event. `size` is the one that its frames get.
    virtual bool handle(const Event& /*event*/, Size /*size*/, Now /*now*/) { return false; }

    /// It is shown again after a time away, in which its language may have changed.
    virtual void resume() {}

    /// The options that would open it where it is now, and the way back there.
    virtual Bookmark bookmark() const { return {}; }
    virtual void return_to(const Settings& /*bookmarked*/) {}

    /// A slide may find that it has nothing to show. A kiosk then gives its slot to the monks.
    virtual bool is_empty() const { return false; }
};

}  // namespace hanoi
