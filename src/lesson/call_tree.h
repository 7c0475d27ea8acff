#pragma once

#include "lesson/lesson_view.h"

namespace hanoi {

/// Each has a shape of its own, as well as a colour.
enum class CallState { not_called, on_stack, moving, finished };

/// Of the call that makes move `own`, while move `current` is made.
CallState call_state(MoveCount own, MoveCount current);

/// A node for each call, above its own move on an axis of moves.
class CallTree {
public:
    /// `room` is the inside of the main panel.
    CallTree(const ViewContext& context, const Rect& room);

    /// `grown` runs from 0 to 1 as the root and the second half appear beside the first half.
    void draw(Frame& frame, const Playback& playback, double grown);

    /// The move of the node nearest to a point in its row, or of that place on the axis.
    MoveCount move_at(Offset point) const;

private:
    Offset centre_of(MoveCount move) const;
    Size node_size(Disk disk) const;
    void add_node(Layer& layer, const Rect& box, CallState state, const std::string& label,
                  const Rect& clip) const;
    void add_key(Layer& layer, const Rect& box, int columns) const;
    void add_branches(Layer& layer, const Rect& clip) const;
    void add_halves(Layer& layer, const Rect& clip) const;
    void add_nodes(Layer& layer, const Playback& playback, const Rect& clip) const;
    void add_path(Layer& layer, const Playback& playback) const;
    void add_axis(Layer& layer, const Playback& playback) const;

    UiContext ui_;
    Metrics metrics_;
    int disks_;
    Rect panel_;
    Rect nodes_;
    Rect axis_;
    double pitch_ = 1;  ///< from one move to the next
    double row_height_ = 1;
    CachedLayers<> card_;
    CachedLayers<double> branches_;
};

}  // namespace hanoi
