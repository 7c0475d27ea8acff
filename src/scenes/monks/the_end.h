#pragma once

#include "frame/grid.h"
#include "scenes/monks/end_timeline.h"
#include "scenes/monks/monks_page.h"
#include "towers/ring_towers.h"
#include "towers/towers_in_hall.h"

namespace hanoi {

// How the End looks. `room` is the part of the screen between the words, where lightning may be.

/// Colours the wall.
void tint(Frame& frame, const Theme& theme, const EndState& state);

void shake(Frame& frame, const EndState& state);

/// The lightning outside, which goes behind the towers.
void draw_distant_lightning(Frame& frame, const EndState& state, const TowersInHall& hall,
                            const Rect& room);

/// The lightning that strikes the sign and the posts, and the dark. Goes over everything.
void draw_strike(Frame& frame, const EndState& state, const TowersInHall& hall, const Rect& room);

/// Both kinds of lightning, in characters.
void write_lightning(Grid& grid, const Theme& theme, const EndState& state,
                     const RingTowers& towers, const Rect& room);

// The whole picture while it is dark, in characters and in pixels.
Grid boot_grid(Size size, const Language& language, const Schedule& schedule,
               const MonksState& state);
void draw_boot(Frame& frame, const UiContext& ui, const Schedule& schedule,
               const MonksState& state);

}  // namespace hanoi
