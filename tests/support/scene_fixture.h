#pragma once

#include <map>

#include "paint/painter.h"
#include "scenes/monks/monks_scene.h"
#include "scenes/solve/solve_scene.h"
#include "schedule/schedule.h"
#include "support/basics.h"

namespace hanoi {

inline constexpr Size full_hd{1920, 1080};

inline std::filesystem::path themes_folder() {
    return source_path("assets/themes");
}

inline Theme theme_named(const std::string& name) {
    return strictly(
        [&](Findings& findings) { return load_theme(name, themes_folder(), findings); });
}

/// Real themes and real fonts, with no window.
struct SceneFixture {
    explicit SceneFixture(const std::string& theme_name = "silicon", Language words = {})
        : theme(theme_named(theme_name)), language(std::move(words)) {}

    UiContext ui() { return {theme, language, typesetter, nullptr, &density}; }

    Frame monks(const TowerOptions& options, Instant now, Size size = full_hd) {
        return MonksScene{ui(), make_schedule(options)}.frame(size, {now, {}});
    }

    Frame solve(const SolvePlan& plan, Duration uptime, Size size = full_hd) {
        return SolveScene{ui(), plan}.frame(size, {{}, uptime});
    }

    Theme theme;
    Language language;
    Typesetter typesetter;
    double density = 1;
};

inline std::vector<Item> items_of(const Frame& frame) {
    std::vector<Item> items;
    for (const auto& layer : frame.layers) {
        items.insert(items.end(), layer->items().begin(), layer->items().end());
    }
    return items;
}

template <typename Shape>
std::vector<std::pair<Shape, Item>> all_of(const Frame& frame) {
    std::vector<std::pair<Shape, Item>> found;
    for (const Item& item : items_of(frame)) {
        if (const auto* shape = std::get_if<Shape>(&item.look)) found.emplace_back(*shape, item);
    }
    return found;
}

/// All text in painting order, with a space after each piece.
inline std::string words_in(const Frame& frame) {
    std::string words;
    for (const auto& [text, item] : all_of<Text>(frame)) words += text.letters + " ";
    return words;
}

/// All that a frame says in that role, in reading order, with a space after each piece.
inline std::string said_in(const Frame& frame, std::optional<Role> role = {}) {
    std::string words;
    for (const Meaning& meaning : meanings_of(frame)) {
        if (meaning.role == role.value_or(meaning.role)) words += meaning.words + " ";
    }
    return words;
}

/// The towers' disks and plinths, without the blank ones of a ghost.
inline std::vector<std::pair<Cylinder, Item>> towers_in(const Frame& frame) {
    auto cylinders = all_of<Cylinder>(frame);
    std::erase_if(cylinders, [](const auto& each) {
        return each.first.label.empty() && each.first.outline && each.second.opacity < 1;
    });
    return cylinders;
}

/// The position as a viewer would read it off solid towers, who knows a disk by its size; `?` for
/// one between two posts.
inline std::string position_in(const Frame& frame) {
    std::map<double, char> plinths;
    std::map<double, double> disks;
    for (const auto& [cylinder, item] : towers_in(frame)) {
        if (cylinder.label < "A") disks[cylinder.radius] = item.at.x;
        if (cylinder.label >= "A") plinths[item.at.x] = cylinder.label[0];
    }
    std::string position;
    for (const auto& [radius, x] : disks) position += plinths.contains(x) ? plinths.at(x) : '?';
    return position;
}

inline Colour colour_at(const PixelView& view, int x, int y) {
    const std::uint32_t value = view.row(y)[x];
    return {static_cast<std::uint8_t>(value >> 16U), static_cast<std::uint8_t>(value >> 8U),
            static_cast<std::uint8_t>(value)};
}

}  // namespace hanoi
