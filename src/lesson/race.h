#pragma once

#include <memory>
#include <vector>

#include "maths/solver.h"
#include "towers/tower_view.h"

namespace hanoi {

/// A race is first run with this many disks, and then with 64.
inline constexpr int small_race = 6;

/// The same tower with three posts and with four. Both sides make their moves at the same pace.
class Race {
public:
    Race(const UiContext& ui, const Metrics& metrics, Rect room, int disks);

    /// The small tower's race lasts until the three-post side is done, and the tall one's until
    /// the other is.
    void draw(Frame& frame, Duration running, Duration length);

    static std::string question(const Language& language);
    static std::string terms(const Language& language, int disks);

private:
    struct Side {
        Solver solver;
        Rect name;
        Rect result;
        Rect count;
        std::unique_ptr<TowerView> towers;
        CachedLayers<MoveCount> words;
    };

    void add_side(Layer& layer, const Rect& card, const Tower& tower);
    void add_words(Layer& layer, const Side& side, MoveCount made) const;

    UiContext ui_;
    Metrics metrics_;
    CachedLayers<> cards_;
    std::vector<Side> sides_;
};

}  // namespace hanoi
