#include <algorithm>
#include <random>
#include <utility>

#include "game/map_picture.h"
#include "lesson/lesson_view.h"
#include "ui/panel.h"

namespace hanoi {
namespace {

class MapView : public LessonView {
public:
    explicit MapView(const ViewContext& context)
        : LessonView(context), disks_(state_.playback.tower().disks) {
        const Language& language = ui_.language;
        for (int disk = 0; disk < disks_; ++disk) positions_ *= 3;
        Layer& cards = cards_.fill();
        Rect words = add_card(cards, layout_.side, language.tr("A MAP OF THE PUZZLE"));
        buttons_ = words.take_bottom(metrics_.target(lesson_button_height));
        ui_.write_paragraphs(
            cards,
            {language.tr("Each point is a position, and each line a move. The solution runs "
                         "straight down one side, so no way is shorter."),
             language.tr("Tap any point to see the shortest way from there.")},
            {ui_.font(metrics_, TextRole::body), ui_.theme.text, Align::left}, words);

        Rect room =
            add_card(cards, layout_.main, language.trn("{} POSITION", "{} POSITIONS", positions_));
        if (room.empty()) return;
        const int margin = metrics_.row(TextRole::caption);
        Rect corner = Rect{room.x, layout_.main.y + margin / 2, room.width, 5 * margin}.take_right(
            room.width * 3 / 10);
        name_ = corner.take_top(margin * 3 / 2);
        ui_.write_paragraphs(cards, {language.tr("Each disk's post, smallest first")},
                             {ui_.font(metrics_, TextRole::caption), ui_.theme.muted}, corner);
        room =
            room.inset(margin * 6 / 5, margin * 11 / 10).moved({0, -metrics_.space(Space::small)});
        map_ = MapPicture{metrics_, room, disks_};
        map_.add_lines(cards, ui_.theme);
    }

    void draw(Frame& frame) override {
        const Playback& playback = state_.playback;
        cards_.draw(frame);
        if (layout_.main.empty()) return;
        way_.draw(frame, playback.start(), [&](Layer& layer) {
            map_.add_way(layer, playback.start(), playback.moves(), ui_.theme.accent);
        });
        const auto lit = names_fit() ? std::optional{playback.position()} : std::nullopt;
        points_.draw(frame, lit, [&](Layer& layer) { add_points(layer, lit); });
        add_marker(frame.new_layer(), playback.position());
    }

    void add_widgets(Widgets& widgets) override {
        Playback& playback = state_.playback;
        const auto anywhere = [this, &playback] {
            Position position{disks_};
            for (Disk disk; disk.number <= disks_; ++disk.number)
                position.place(disk, all_posts.at(random_() % 3));
            playback.visit(position);
        };
        widgets.add_row(buttons_,
                        {{ui_.language.tr("Random position"), anywhere, U'r'},
                         {ui_.language.tr("Back to the solution"),
                          [&playback] { playback.end_detour(); }, U's', playback.is_detour()}});
    }

    void point_at(const Pointer& pointer) override {
        state_.playback.visit(map_.position_at(pointer.at));
    }

private:
    Rect add_tag(Layer& layer, Point at, const std::string& text, Colour ground) const {
        const Font font{Face::mono,
                        metrics_.type(disks_ <= 2 ? TextRole::lead : TextRole::caption)};
        const Size size{ui_.measure.width(text, font) + font.size, font.size * 8 / 5};
        Rect tag{rounded(at.x) - size.width / 2, rounded(at.y) - size.height / 2, size.width,
                 size.height};
        tag.x = std::max(layout_.main.x, std::min(tag.x, layout_.main.right() - tag.width));
        layer.fill(tag, ground, ui_.corner(size.height / 2));
        ui_.label(layer, metrics_, text, {font, ink_on(ground)}, tag);
        return tag;
    }

    bool names_fit() const {
        return disks_ <= 3 && map_.step() >= 3 * metrics_.type(TextRole::caption);
    }

    void add_points(Layer& layer, const std::optional<Position>& lit) const {
        const int radius = std::min(metrics_.space(Space::small), rounded_down(map_.step() / 5));
        for (MoveCount index = 0; index < positions_ && radius >= 2; ++index) {
            Position position{disks_};
            MoveCount digits = index;
            for (Disk disk; disk.number <= disks_; ++disk.number, digits /= 3)
                position.place(disk, all_posts.at(digits % 3));
            if (position == lit) continue;
            const Point at = map_.point_of(position);
            if (names_fit()) {
                add_tag(layer, at, position.letters(), mix(ui_.theme.panel, ui_.theme.muted, 0.15));
            } else {
                layer.add(Box{{2 * radius, 2 * radius}, ui_.theme.muted, radius},
                          {at.x - radius, at.y - radius});
            }
        }
        if (names_fit()) return;
        for (const Post post : all_posts) {
            const Point at = map_.point_of(Position{disks_, post});
            const int height = metrics_.row(TextRole::caption);
            const Rect row{std::clamp(rounded(at.x) - 2 * height, layout_.main.x,
                                      std::max(layout_.main.x, layout_.main.right() - 4 * height)),
                           rounded(at.y) + (post == Post::A ? -height * 3 / 2 : height * 2 / 5),
                           4 * height, height};
            ui_.label(layer, metrics_, ui_.language.tr("all on {}", letter(post)),
                      {ui_.font(metrics_, TextRole::caption), ui_.theme.muted},
                      row.intersection(layout_.main));
        }
    }

    void add_marker(Layer& layer, const Position& position) const {
        const Point at = map_.point_of(position);
        layer.say({Role::text,
                   ui_.language.tr(
                       "The mark is at {}, which has the post of each disk from the smallest up.",
                       position.letters()),
                   layout_.main});
        const int radius = metrics_.space(Space::small);
        Rect mark{rounded(at.x) - radius, rounded(at.y) - radius, 2 * radius, 2 * radius};
        if (names_fit()) {
            mark = add_tag(layer, at, position.letters(), ui_.theme.alarm);
        } else {
            layer.fill(mark, ui_.theme.alarm, radius);
            add_tag(layer, pixel(name_.centre_x(), name_.centre_y()), position.letters(),
                    ui_.theme.alarm);
        }
        const Rect ring = mark.inset(-metrics_.space(Space::small));
        // Not in the mark's colour, which some eyes cannot tell from that of the way.
        layer.outline(ring, ui_.theme.text, ui_.corner(ring.height), metrics_.space(Space::line));
    }

    int disks_;
    MoveCount positions_ = 1;
    Rect buttons_;
    Rect name_;  ///< for the mark's letters, if the points are too close to bear theirs
    MapPicture map_;
    CachedLayers<> cards_;
    CachedLayers<std::optional<Position>> points_;
    CachedLayers<Position> way_;
    /// Seeded by the clock, so that the same input at the same times gives the same picture.
    std::minstd_rand random_{static_cast<std::uint32_t>(state_.now.count())};
};

}  // namespace

std::unique_ptr<LessonView> make_map_view(const ViewContext& context) {
    return std::make_unique<MapView>(context);
}

}  // namespace hanoi
