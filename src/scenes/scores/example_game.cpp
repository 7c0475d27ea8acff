#include "scenes/scores/example_game.h"

#include <algorithm>
#include <cmath>
#include <string_view>

#include "frame/frame.h"
#include "game/game_view.h"
#include "language/wording.h"

namespace hanoi {
namespace {

/// The posts that are touched. The second move is refused, and the third is a detour.
constexpr std::string_view script = "ABABBCABCBACBABCAC";

Post post_of(std::size_t touch) {
    return post_named(script[std::min(touch, script.size() - 1)]).value_or(Post::A);
}

}  // namespace

Duration ExampleGame::time_of(std::size_t touch) const {
    // A pause at each end, and a longer one to read the refusal.
    constexpr std::size_t after_refusal = 4;
    const std::size_t beat = touch + (touch < after_refusal ? 2 : 4);
    return length_ * beat / (script.size() + 7);
}

void ExampleGame::add_finger(Frame& frame, Duration now) const {
    const Rect from = view_.towers().column(post_of(touches_made_ == 0 ? 0 : touches_made_ - 1));
    const Rect to = view_.towers().column(post_of(touches_made_));
    const Duration travel = (time_of(1) - time_of(0)) / 2;
    const double along = 1 - fade_in(time_of(touches_made_) - now - travel / 4, travel);
    const double pressed =
        touches_made_ == 0 ? 0 : 1 - fade_in(now - time_of(touches_made_ - 1), travel);
    const int radius = std::max(3, from.width / 14);
    const Offset at{rounded(std::lerp(from.centre_x(), to.centre_x(), along)) + from.width / 4,
                    from.centre_y()};
    Layer& layer = frame.new_layer();
    const Point corner = pixel(at.x - radius, at.y - radius);
    layer.add(Box{{2 * radius, 2 * radius}, ui_.theme.text, radius}, corner, 0.3 + 0.6 * pressed);
    layer.add(Box{{2 * radius, 2 * radius}, ui_.theme.text, radius, radius / 8 + 1}, corner);
    frame.keeps_moving();
}

void ExampleGame::draw(Frame& frame, Now now) {
    for (; touches_made_ < script.size() && time_of(touches_made_) <= now.uptime; ++touches_made_)
        session_.touch(post_of(touches_made_), time_of(touches_made_));

    const Language& language = ui_.language;
    const Metrics metrics{frame.size};
    Rect room = metrics.area;
    const SlideHeading heading{metrics, room};
    view_.lay_out(metrics, room, session_.game().start().disks());
    view_.draw(frame, session_, now,
               {game_message(language, session_), "", stopwatch(session_.time(now.uptime))});
    heading_.draw(frame, frame.size, [&](Layer& layer) {
        heading.add(layer, ui_, language.tr("Can you do better?"),
                    language.tr("Win a game, and set the first record."));
    });
    if (!session_.game().won()) add_finger(frame, now.uptime);
}

}  // namespace hanoi
