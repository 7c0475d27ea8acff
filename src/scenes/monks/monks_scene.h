#pragma once

#include "scenes/monks/monks_grid.h"
#include "ui/scene.h"

namespace hanoi {

/// The legend. Its picture depends only on the schedule and the wall clock.
class MonksScene : public Scene {
public:
    MonksScene(const UiContext& ui, const Schedule& schedule, Captions captions = {});

    struct Journey {
        Duration shift{};              ///< added to the real time, except for the screen's drift
        std::optional<Disk> followed;  ///< the line tells of its next move
    };

    Frame frame(Size size, Now now) override { return frame(size, now, std::nullopt); }
    Frame frame(Size size, Now now, const std::optional<Journey>& journey);
    GridFrame grid(const GridSpace& space, Now now) override;

    /// In the last frame.
    std::optional<Disk> monk_at(Offset point) const {
        return page_ ? page_->get()->monk_at(point) : std::nullopt;
    }

private:
    Moment shown_moment(const Moment& moment, const EndState& end) const;
    void follow(Disk disk, MonksState& state) const;
    void choose_line(FrameHints& hints, MonksState& state);
    MonksState state_at(Instant time, std::optional<Disk> followed, FrameHints& hints);

    void say_news(Frame& frame, const Moment& moment);

    UiContext ui_;
    Schedule schedule_;
    Captions captions_;
    Pace pace_;
    Solver solver_;
    CachedLayers<Size, MoveCount> news_;
    Cached<std::unique_ptr<MonksPage>, Size> page_;
    Cached<MonksGrid, GridSpace> grid_;
    Cached<std::optional<std::string>, Instant> remark_;
};

}  // namespace hanoi
