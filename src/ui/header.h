#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "maths/solver.h"
#include "ui/metrics.h"
#include "ui/ui_context.h"

namespace hanoi {

// The top of a saver: the puzzle in words, a headline, and a figure such as the time elapsed.

enum class Detail : std::uint8_t { full, quiet, none };

/// Which words a saver has.
struct Captions {
    Detail detail = Detail::full;
    bool clock = false;
};

struct HeaderLayout {
    HeaderLayout(const Metrics& metrics, Captions captions);

    // Each is empty if it is not wanted or has no room. A preview has only `digits`, which holds
    // the whole headline.
    Rect title;
    Rect digits;
    Rect subtitle;
    Rect puzzle;
    Rect figure;
    Rect clock;

    Rect below;
};

/// A large number, with its unit in small letters after it.
struct Quantity {
    std::string digits;
    std::string unit;
};

/// In one centred line, which shrinks to the box.
void add_quantities(Layer& layer, const UiContext& ui, const Rect& box,
                    const std::vector<Quantity>& quantities, Colour colour);

/// The start of the minute, until whose end a clock stays true.
Instant clock_minute(FrameHints& hints, Instant now);

/// `14:05 4 January 2027` in local time, and the time alone; or nothing, if there is to be no
/// clock.
std::vector<std::string> clock_wordings(const Language& language, Captions captions, Instant now);

void add_clock(Layer& layer, const UiContext& ui, const Rect& box, int size, Align align,
               Instant now);

/// A header's clock, if it has one.
class HeaderClock {
public:
    void draw(Frame& frame, const UiContext& ui, const HeaderLayout& header, Instant now);

private:
    CachedLayers<Instant> layer_;
};

/// The puzzle's name and goal.
void add_puzzle_words(Layer& layer, const UiContext& ui, const Metrics& metrics, Rect box,
                      const std::string& goal);

/// `Move all 32 disks to post C, one at a time, never a larger on a smaller.`
std::string goal_and_rule(const Language& language, const Tower& tower);

struct Figure {
    std::string title;
    std::string value;
};

void add_figure(Layer& layer, const UiContext& ui, const Metrics& metrics, Rect box,
                const Figure& figure);

/// The top of a slide: a headline that reads from across a corridor, and a line under it.
class SlideHeading {
public:
    /// Takes its height off the top of `room`.
    SlideHeading(const Metrics& metrics, Rect& room);

    void add(Layer& layer, const UiContext& ui, const std::string& headline,
             const std::string& line) const;

private:
    Metrics metrics_;
    Rect headline_;
    Rect line_;
};

}  // namespace hanoi
