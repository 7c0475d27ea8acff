#pragma once

#include "support/scene_fixture.h"
#include "ui/metrics.h"

namespace hanoi {

/// The part of a line that capitals and digits fill.
inline Rect ink_of(const Text& text, const Item& item) {
    const int height = cap_height(text.font.size);
    return {rounded(item.at.x), rounded(item.at.y) - height, text.width, height};
}

/// Below this a line is a smudge even on a screen of that size.
inline int least_font_size(Size screen) {
    return std::clamp(std::min(screen.width, screen.height) / 120, smallest_font, 9);
}

/// What a designer would object to: an empty picture, missing `words`, tiny text, anything off the
/// screen at some drift, and text that touches other text or the towers.
inline std::vector<std::string> flaws_of(const Frame& frame,
                                         const std::vector<std::string>& words) {
    std::vector<std::string> flaws;
    const auto flaw_if = [&](bool wrong, const std::string& what) {
        if (wrong) flaws.push_back(what);
    };
    const int reach = drift_reach(frame.size);
    const Rect safe = Rect::of(frame.size).inset(reach, reach);
    auto texts = all_of<Text>(frame);
    std::erase_if(texts, [](const auto& entry) { return trimmed(entry.first.letters).empty(); });
    flaw_if(texts.empty(), "no text");
    for (const std::string& word : words)
        flaw_if(words_in(frame).find(word) == std::string::npos, "missing: " + word);
    const auto cylinders = all_of<Cylinder>(frame);
    for (const auto& [cylinder, item] : cylinders)
        flaw_if(item.bounds.intersection(safe.inset(-1, -1)) != item.bounds,
                "off the screen: disk " + cylinder.label);
    for (auto one = texts.begin(); one != texts.end(); ++one) {
        const std::string& letters = one->first.letters;
        const Rect ink = ink_of(one->first, one->second);
        if (one->first.font.size < least_font_size(frame.size))
            flaws.push_back(std::format("only {} px: {}", one->first.font.size, letters));
        if (ink.intersection(safe) != ink) flaws.push_back("off the screen: " + letters);
        for (auto other = texts.begin(); other != one; ++other) {
            if (ink.touches(ink_of(other->first, other->second)))
                flaws.push_back("overlap: " + letters + " | " + other->first.letters);
        }
        // Only a disk's own number may stand close beside the towers.
        const auto is_touched = [&](const auto& disk) {
            return ink.touches(disk.second.bounds.inset(2, 2));
        };
        if (letters.size() > 2 && std::ranges::any_of(cylinders, is_touched))
            flaws.push_back("on the towers: " + letters);
    }
    return flaws;
}

/// What is too small for a phone with `density` pixels to a CSS pixel, and controls that are in
/// each other's way.
inline std::vector<std::string> hardships_of(const Frame& frame, double density) {
    std::vector<std::string> found;
    const auto check = [&](int pixels, int least, const std::string& what) {
        if (pixels < least * density)
            found.push_back(std::format("{} px: {}", pixels / density, what));
    };
    for (const auto& [text, item] : all_of<Text>(frame)) check(text.font.size, 14, text.letters);
    for (const auto& [disk, item] : all_of<Cylinder>(frame)) {
        if (!disk.label.empty()) check(disk.label_size, 14, "disk " + disk.label);
    }
    std::vector<Meaning> controls = meanings_of(frame);
    std::erase_if(controls, [](const Meaning& each) { return each.role < Role::button; });
    for (const Meaning& one : controls) {
        check(std::min(one.place.width, one.place.height), 44, "control " + one.words);
        if (one.place.intersection(Rect::of(frame.size)) != one.place)
            found.push_back("off the screen: " + one.words);
        for (const Meaning& other : controls) {
            if (&other < &one && one.place.touches(other.place))
                found.push_back("overlap: " + one.words + " | " + other.words);
        }
    }
    return found;
}

inline void expect_tidy(const Frame& frame, const std::vector<std::string>& words) {
    EXPECT_THAT(flaws_of(frame, words), IsEmpty());
}

}  // namespace hanoi
