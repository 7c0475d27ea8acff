#include "towers/tower_view.h"

#include <boost/algorithm/string/join.hpp>

#include "base/strings.h"
#include "towers/ring_towers.h"
#include "towers/solid_towers.h"
#include "ui/panel.h"

namespace hanoi {
namespace {

/// Upright rings on a grid of their own, for a scene that is otherwise laid out in pixels.
class CharacterTowers : public TowerView {
public:
    CharacterTowers(const UiContext& ui, const Rect& area, int disks, int posts)
        : ui_(ui),
          posts_(posts),
          view_(ui, area, RingTowers::need(std::max(disks, 8), posts, Orientation::upright), 1),
          rings_(Rect::of(view_.size()).moved({0, disks}), disks, posts, Orientation::upright) {
        // A block of rings flies above the lane.
        view_.grow_upwards(disks);
    }

    void draw(Frame& frame, const Pose& pose) override {
        say_position(frame, ui_.language, pose, posts_);
        draw_trail(frame, pose.trail, ui_.theme.alarm);
        Grid grid{view_.size(), ui_.theme.background};
        rings_.draw(grid, pose, ui_);
        view_.draw(frame, grid);
    }

    Rect lane() const override { return view_.pixels_of(rings_.lane()); }
    Rect column(Post post) const override { return view_.pixels_of(rings_.column(post)); }

private:
    UiContext ui_;
    int posts_;
    GridView view_;
    RingTowers rings_;
};

/// `Post A, from the bottom up: 4, 3. Post B is empty.`, and so on.
std::string position_in_words(const Language& language, const Position& position, int posts) {
    std::vector<std::string> sentences;
    for (const Post post : first_posts(posts)) {
        std::string disks;
        for (const Disk disk : position.stack(post))
            disks += (disks.empty() ? "" : ", ") + std::to_string(disk.number);
        sentences.push_back(
            disks.empty() ? language.tr("Post {} is empty.", letter(post))
                          : language.tr("Post {0}, from the bottom up: {1}.", letter(post), disks));
    }
    return boost::join(sentences, " ");
}

}  // namespace

std::unique_ptr<TowerView> make_tower_view(const UiContext& ui, const Rect& area, int disks,
                                           int posts, int least_type) {
    if (ui.theme.style == Style::characters) {
        return std::make_unique<CharacterTowers>(ui, area, disks, posts);
    }
    return std::make_unique<SolidTowers>(ui, area, disks, posts, SolidTowers::Ground::none,
                                         TowerLook{.least_type = least_type});
}

void TowerView::draw_trail(Frame& frame, const std::optional<Move>& move, Colour colour) {
    trail_.draw(frame, move, [&](Layer& layer) {
        if (!move) return;
        const Rect room = lane();
        const double width = std::max(1.2, column(Post::A).width / 90.0);
        const double from = column(move->from).centre_x();
        const double across = column(move->to).centre_x() - from;
        const double margin = std::copysign(3 * width, across);
        constexpr int steps = 32;
        std::vector<Point> arc;
        for (int step = 0; step <= steps; ++step) {
            const double along = 1.0 * step / steps;
            arc.push_back({std::lerp(margin, across - margin, along),
                           -4 * along * (1 - along) * (room.height - 5 * width)});
        }
        layer.add(arrow_along(arc, width, colour), {from, std::round(room.bottom() - 3 * width)});
    });
}

void TowerView::say_position(Frame& frame, const Language& language, const Pose& pose, int posts) {
    Position landed = pose.position;
    if (const auto& flight = pose.flight) {
        for (Disk disk = flight->move.disk; disk.number >= 1 && pose.is_airborne(disk);
             --disk.number)
            landed.place(disk, flight->move.to);
    }
    words_.draw(frame, landed, [&](Layer& layer) {
        layer.say({Role::text, position_in_words(language, landed, posts),
                   column(Post::A).united(column(first_posts(posts).back()))});
    });
}

std::string move_in_words(const Language& language, const Move& move) {
    return language.tr("Disk {0} from {1} to {2}.", move.disk.number, letter(move.from),
                       letter(move.to));
}

std::string move_news(const Language& language, const Move& move, MoveCount number,
                      MoveCount total) {
    return move_in_words(language, move) + " " +
           language.tr("Move {0} of {1}.", language.number(number), language.number(total));
}

std::vector<std::string> sign_lines(const Language& language) {
    return split(language.tr("DO NOT FEED\nTHE MONKS"), "\n");
}

}  // namespace hanoi
