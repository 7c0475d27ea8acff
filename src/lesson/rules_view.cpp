#include <cmath>
#include <numbers>

#include "lesson/lesson_view.h"
#include "maths/three_rules.h"
#include "ui/panel.h"

namespace hanoi {
namespace {

constexpr int widest_card = 300;

/// A card for each disk, with its way round and what the rules make of it now.
class RulesView : public LessonView {
public:
    explicit RulesView(const ViewContext& context)
        : LessonView(context), tower_(state_.playback.tower()) {
        const Language& language = ui_.language;
        Layer& cards = cards_.fill();
        disks_ = add_card(cards, layout_.main,
                          language.tr("WHICH DISK IS NEXT? ASK EACH, FROM THE SMALLEST UP"));
        const Rect rules =
            add_card(cards, layout_.side, language.tr("THREE RULES, AND NO RECURSION"));
        ui_.write_paragraphs(
            cards,
            {language.tr("1. Each disk always travels one way round: A→B→C or A→C→B."),
             language.tr("2. The largest goes {}, and the directions alternate from disk to disk.",
                         way_round(tower_, Disk{tower_.disks})),
             language.tr("3. Always move the smallest disk that can move and did not move last.")},
            {ui_.font(metrics_, TextRole::lead), ui_.theme.text, Align::left}, rules);
    }

    void draw(Frame& frame) override {
        const Playback& playback = state_.playback;
        cards_.draw(frame);
        if (disks_.empty()) return;
        Layer& layer = frame.new_layer();
        std::optional<Disk> last;
        if (const auto move = playback.last_move()) last = move->disk;
        const auto next = move_by_rules(tower_, playback.position(), last);

        // Where cards would be too narrow for their words, each disk has a line.
        const bool is_list =
            metrics_.is_stacked() || disks_.width < tower_.disks * 10 * metrics_.least_type;
        const int columns =
            is_list ? 1 + disks_.width / (45 * metrics_.type(TextRole::body)) : tower_.disks;
        const int rows = (tower_.disks + columns - 1) / columns;
        const Size card =
            is_list
                ? Size{disks_.width / columns,
                       std::min(disks_.height / rows, metrics_.row(TextRole::title))}
                : Size{std::min(metrics_.px(widest_card), disks_.width / columns), disks_.height};
        for (Disk disk; disk.number <= tower_.disks; ++disk.number) {
            const int index = disk.number - 1;
            const Rect box{disks_.centre_x() - columns * card.width / 2 + index / rows * card.width,
                           disks_.y + index % rows * card.height, card.width, card.height};
            const Post post = playback.position().post_of(disk);
            std::string words = next ? ui_.language.tr("waits") : ui_.language.tr("has arrived");
            if (next && disk <= next->disk)
                words =
                    verdict_words(verdict_on(tower_, playback.position(), last, disk), disk, post);
            const bool chosen = next && next->disk == disk;
            const Rect inside = box.inset(metrics_.space(Space::tiny), metrics_.space(Space::line));
            const int corner = ui_.corner(metrics_.space(Space::gap));
            layer.fill(inside, ui_.theme.panel, corner, 0.6);
            layer.outline(inside, chosen ? ui_.theme.accent : ui_.theme.panel, corner,
                          metrics_.space(Space::line));
            layer.say({Role::text,
                       ui_.language.tr("Disk {0}, which goes {1}. {2}", disk.number,
                                       way_round(tower_, disk), words),
                       box});
            const Pen pen{ui_.font(metrics_, TextRole::body),
                          chosen ? ui_.theme.accent : ui_.theme.text,
                          is_list ? Align::left : Align::centre, 1, Role::none};
            is_list ? add_line(layer, inside, disk, words, pen)
                    : add_disk_card(layer, inside, disk, words, pen, chosen);
        }
    }

private:
    std::string verdict_words(Verdict verdict, Disk disk, Post post) const {
        const Language& language = ui_.language;
        const char to = letter(next_post_round(tower_, disk, post));
        switch (verdict) {
            case Verdict::moved_last: return language.tr("No: it moved last");
            case Verdict::covered: return language.tr("No: it is covered");
            case Verdict::blocked: return language.tr("No: {} has a smaller disk", to);
            default: return language.tr("Yes: from {0} to {1}", letter(post), to);
        }
    }

    void add_line(Layer& layer, Rect box, Disk disk, const std::string& verdict,
                  const Pen& pen) const {
        const int size = pen.font.size;
        const Colour colour = ui_.theme.disk_colour(disk.number, tower_.disks);
        box.take_left(size / 3);
        const Rect chip =
            box.take_left(size * 9 / 4).inset(size / 4, std::max(0, box.height - size * 3 / 2) / 2);
        layer.fill(chip, colour, ui_.corner(size / 3));
        ui_.label(layer, metrics_, std::to_string(disk.number), {pen.font, ink_on(colour)}, chip);
        ui_.label(layer, metrics_, way_round(tower_, disk), {pen.font, ui_.theme.muted},
                  box.take_left(size * 9 / 2));
        box.take_left(size / 3);
        ui_.write(layer, verdict, pen, box);
    }

    void add_disk_card(Layer& layer, Rect box, Disk disk, const std::string& verdict, Pen pen,
                       bool chosen) const {
        box = box.inset(metrics_.space(Space::small));
        const int size = pen.font.size =
            std::clamp(box.height / 9, metrics_.least_type, pen.font.size);
        ui_.write_wrapped(layer, verdict, pen, box.take_bottom(size * 27 / 10));
        ui_.label(layer, metrics_, way_round(tower_, disk), {pen.font, ui_.theme.muted},
                  box.take_bottom(size * 3 / 2));
        add_wheel(layer, box, disk, state_.playback.position().post_of(disk), chosen);
    }

    /// The posts on a circle round the disk's number, with the disk's own post lit.
    void add_wheel(Layer& layer, const Rect& box, Disk disk, Post here, bool chosen) const {
        const Theme& theme = ui_.theme;
        constexpr double third = 2 * std::numbers::pi / 3;
        const double radius = std::min(box.width, box.height) * 0.39;
        const int dot = std::max(1, rounded(radius * 0.29));
        const Point centre = pixel(box.centre_x(), box.centre_y() + dot / 3);
        const auto on_circle = [&](double angle) {
            return Point{radius * std::sin(angle), -radius * std::cos(angle)};
        };
        const double turn = next_post_round(tower_, disk, Post::A) == Post::B ? third : -third;
        const Colour colour = theme.disk_colour(disk.number, tower_.disks);
        for (const Post post : all_posts) {
            const double angle = third * static_cast<double>(index_of(post));
            std::vector<Point> arc;
            for (int step = 4; step <= 16; ++step)
                arc.push_back(on_circle(angle + turn * step / 20));
            const bool taken = chosen && post == here;
            layer.add(arrow_along(arc, std::max(1.0, radius * (taken ? 0.055 : 0.035)),
                                  taken ? theme.accent : theme.muted),
                      centre);

            const Point at = on_circle(angle);
            const Rect spot{rounded(centre.x + at.x) - dot, rounded(centre.y + at.y) - dot, 2 * dot,
                            2 * dot};
            layer.outline(spot, post == here ? colour : theme.muted, dot, post == here ? 0 : 1);
            ui_.label(
                layer, metrics_, {letter(post)},
                {ui_.font(Face::regular, dot * 5 / 4), post == here ? ink_on(colour) : theme.muted},
                spot);
        }
        const int half = rounded(radius / 2);
        ui_.label(layer, metrics_, std::to_string(disk.number),
                  {ui_.font(Face::light, std::max(1, half * 3 / 2)), theme.text},
                  {rounded(centre.x) - half, rounded(centre.y) - half, 2 * half, 2 * half});
    }

    Tower tower_;
    Rect disks_;
    CachedLayers<> cards_;
};

}  // namespace

std::unique_ptr<LessonView> make_rules_view(const ViewContext& context) {
    return std::make_unique<RulesView>(context);
}

}  // namespace hanoi
