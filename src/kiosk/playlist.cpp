#include <algorithm>

#include "base/errors.h"
#include "config/cursor.h"
#include "config/parse.h"
#include "kiosk/programme.h"

namespace hanoi {
namespace {

constexpr Duration shortest_slide = std::chrono::seconds{5};
constexpr std::size_t most_slides = 100;
constexpr std::string_view entry_separators = ",|;|\n|then";

std::vector<std::pair<std::string, const SceneType*>> slides_by_name() {
    std::vector<std::pair<std::string, const SceneType*>> slides;
    for (const SceneType* const scene : all_scenes()) {
        if (scene->slide_time) slides.emplace_back(scene->name, scene);
    }
    return slides;
}

bool is_at_slide(Cursor cursor) {
    const std::string_view word = cursor.word();
    return std::ranges::any_of(slides_by_name(),
                               [&](const auto& each) { return each.first == word; });
}

/// Up to a separator or the next slide's name. A comma between digits belongs to a number.
std::string_view take_entry(Cursor& cursor) {
    const Cursor start = cursor;
    do {
        if (!cursor.word().empty()) continue;
        const bool number = !cursor.digits().empty();
        if (Cursor ahead = cursor; number && ahead.take(",") && ahead.at_digit()) cursor = ahead;
        if (!number) cursor.take(cursor.rest().substr(0, 1));
    } while (!cursor.at_end() && !Cursor{cursor}.take_phrase(entry_separators) &&
             !is_at_slide(cursor));
    return cursor.taken_since(start);
}

PlaylistEntry parse_entry(std::string_view text) {
    Cursor cursor{text};
    const std::string_view name = cursor.word();
    const SceneType* const scene = parse_choice(name.empty() ? text : name, slides_by_name());
    cursor.skip(" :=(");
    cursor.take_phrase("for|- ");
    const std::string_view time =
        cursor.rest().substr(0, cursor.rest().find_last_not_of(") .") + 1);
    if (time.empty()) return {scene, scene->slide_time.value_or(shortest_slide)};
    const Duration length = parse_duration(time);
    if (length < shortest_slide) refuse(text, "times of 5s or more");
    return {scene, length};
}

}  // namespace

Playlist default_playlist() {
    Playlist playlist;
    for (const SceneType* const scene : all_scenes()) {
        if (const auto time = scene->slide_time; time && scene->is_in_default_playlist)
            playlist.push_back({scene, *time});
    }
    return playlist;
}

Playlist parse_playlist(std::string_view text) {
    const std::string accepted = "1 to 100 scenes, like monks 3min, solve 45s";
    const std::string plain = plain_form(text);
    Playlist playlist;
    for (Cursor cursor{plain}; !cursor.at_end() && playlist.size() <= most_slides;) {
        if (cursor.skip(" \r") || cursor.take_phrase(entry_separators) || cursor.take_phrase("and"))
            continue;
        std::string_view entry = take_entry(cursor);
        if (entry.ends_with(" and")) entry.remove_suffix(4);
        try {
            playlist.push_back(parse_entry(entry));
        } catch (const BadValue& wanted) {
            refuse(entry, accepted, std::string{"it needs "} + wanted.what());
        }
    }
    if (playlist.empty() || playlist.size() > most_slides) refuse(text, accepted);
    return playlist;
}

}  // namespace hanoi
