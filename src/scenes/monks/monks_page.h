#pragma once

#include <memory>
#include <string>
#include <tuple>
#include <vector>

#include "language/language.h"
#include "options/appearance.h"
#include "scenes/monks/end_timeline.h"
#include "schedule/rhythm.h"
#include "schedule/sentences.h"
#include "towers/pose.h"
#include "ui/header.h"
#include "ui/metrics.h"
#include "ui/ui_context.h"

namespace hanoi {

inline Pace monks_pace(const Schedule& schedule) {
    return {schedule.period, std::min<Duration>(schedule.period, std::chrono::seconds{3})};
}

/// What the monks' page shows of one frame.
struct MonksState {
    Instant time;
    EndState end;
    Moment moment;  ///< during an End it may differ from that of the time
    Pose pose{Position{1}};
    bool last_minute = false;
    std::optional<Duration> at_rest;      ///< see time_at_rest()
    std::optional<Duration> celebration;  ///< how long it has lasted
    std::optional<Disk> marked;
    std::string line;  ///< a remark, or an announcement if a disk is marked
    double line_opacity = 1;
    std::optional<Move> awaited;  ///< the next move, while a long wait for it lasts

    /// Changes whenever the countdown or the time elapsed would read differently.
    using ClockKey = std::tuple<Instant, Int128, Int128>;
    ClockKey clock_key() const {
        return {moment.end, seconds_up(moment.remaining()),
                seconds_down(moment.now - moment.round_start)};
    }
};

/// How `monks` looks in a window of one size, except during the darkness after an End.
class MonksPage {
public:
    virtual ~MonksPage() = default;
    virtual void draw(Frame& frame, const MonksState& state) = 0;
    virtual std::optional<Disk> monk_at(Offset /*point*/) const { return std::nullopt; }
};

/// Above the controls for time travel the poster has fewer words, and its line counts the moves.
enum class PosterPlace { alone, above_controls };

std::unique_ptr<MonksPage> make_monks_poster(const UiContext& ui, Size size,
                                             const Schedule& schedule, Captions captions,
                                             PosterPlace place);
std::unique_ptr<MonksPage> make_monks_grid(const UiContext& ui, Size size, const Schedule& schedule,
                                           Captions captions);

/// The headline: the time left, with its title. Under it goes the reason for the End or its date,
/// or on a quiet screen the time elapsed.
void add_countdown(Layer& layer, const UiContext& ui, const Metrics& metrics,
                   const HeaderLayout& header, const Schedule& schedule, const MonksState& state);

/// The time elapsed, or when the monks begin.
Figure elapsed_figure(const Language& language, const Schedule& schedule, const Moment& moment);

inline constexpr Duration remark_length = std::chrono::seconds{15};

/// For the line under the towers: the legend and the facts that hold at a moment, in their order.
std::vector<std::string> remarks(const Language& language, const Schedule& schedule,
                                 const Moment& moment);

/// `1,798,306,735 moves made`, which takes its turn among them.
std::string moves_remark(const Language& language, const Schedule& schedule, const Moment& moment);

/// What takes the line's place around a big disk's move.
std::string announcement(const Language& language, const Schedule& schedule, const TimedMove& move,
                         Instant now);

}  // namespace hanoi
