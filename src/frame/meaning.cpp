#include <map>

#include "frame/frame.h"

namespace hanoi {

std::vector<Meaning> meanings_of(const Frame& frame) {
    std::vector<Meaning> all;
    for (const SharedLayer& layer : frame.layers)
        all.insert(all.end(), layer->meanings().begin(), layer->meanings().end());

    // By the index of its heading, or else its own, and then by its height under that heading.
    std::multimap<std::pair<std::size_t, int>, Meaning> ordered;
    bool has_begun = false;
    for (std::size_t own = 0; own < all.size(); ++own) {
        Meaning meaning = all[own];
        const Rect place = meaning.place;
        has_begun |= meaning.role == Role::heading;
        std::pair key{has_begun ? own : all.size(), -1};
        for (std::size_t other = 0; other < all.size() && meaning.role != Role::heading; ++other) {
            if (all[other].role == Role::heading &&
                all[other].place.contains({place.centre_x(), place.centre_y()}))
                key = {other, std::max(0, place.y)};
        }
        meaning.place = turned(place.moved(frame.drift), frame.size, frame.turn);
        ordered.emplace(key, std::move(meaning));
    }
    all.clear();
    for (auto& [key, meaning] : ordered) all.push_back(std::move(meaning));
    return all;
}

}  // namespace hanoi
