#include "lesson/race.h"

#include "language/wording.h"
#include "lesson/lesson_view.h"
#include "ui/panel.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

/// It waits at the start, so that a class can guess first.
class RaceView : public LessonView {
public:
    using LessonView::LessonView;

    void add_widgets(Widgets& widgets) override {
        const auto button = [this](int disks) {
            return Widget{.label = ui_.language.tr("Race with {}", ui_.language.disks(disks)),
                          .act = [this, disks] { start(disks); },
                          .lit = disks == next_disks()};
        };
        widgets.add_row(layout_.view_row, {button(small_race), button(max_disks)});
    }

    bool press_key(const Key& key) override {
        if (key.name != Key::Name::right && key.character != U' ') return false;
        if (!key.repeat) start(next_disks());
        return true;
    }

    void draw(Frame& frame) override {
        const int disks = state_.race_disks;
        Rect room = layout_.header;
        Layer& words = frame.new_layer();
        const bool is_large = !metrics_.is_stacked();
        ui_.write(words, Race::question(ui_.language),
                  {ui_.font(metrics_, is_large ? TextRole::heading : TextRole::lead, Face::light),
                   ui_.theme.text},
                  room.take_top(room.height * 3 / 5));
        ui_.write(
            words, Race::terms(ui_.language, disks),
            {ui_.font(metrics_, is_large ? TextRole::lead : TextRole::body), ui_.theme.accent},
            room);

        const Duration length = disks == max_disks ? 6s : 20s;
        const Duration running = state_.now - state_.race_began.value_or(state_.now);
        race_.get(disks,
                  [&] {
                      return Race{ui_, metrics_, layout_.main, disks};
                  })
            .draw(frame, running, length);
        if (state_.race_began && running < length) frame.keeps_moving();
    }

private:
    int next_disks() const {
        return state_.race_began && state_.race_disks == small_race ? max_disks : small_race;
    }

    void start(int disks) {
        state_.race_disks = disks;
        state_.race_began = state_.now;
    }

    Cached<Race, int> race_;
};

}  // namespace

std::string Race::question(const Language& language) {
    return language.tr("What does a fourth post change?");
}

std::string Race::terms(const Language& language, int disks) {
    return disks == max_disks ? language.tr("64 disks, at a move a second") : language.disks(disks);
}

Race::Race(const UiContext& ui, const Metrics& metrics, Rect room, int disks)
    : ui_(ui), metrics_(metrics) {
    Layer& layer = cards_.fill();
    const bool is_upright = room.height > room.width;
    if (metrics.arrangement != Arrangement::preview)
        ui.write_wrapped(
            layer,
            ui.language.tr("For four posts this way is proved to be the shortest. For five or "
                           "more, that is still open."),
            {ui.font(metrics, TextRole::lead), ui.theme.muted},
            room.take_bottom(
                metrics.row(is_upright ? TextRole::body : TextRole::caption, is_upright ? 3 : 2)));
    const int gap = metrics.space(Space::margin);
    // The posts stand equally far apart on both sides.
    add_side(layer,
             is_upright ? room.take_top((room.height - gap) / 2)
                        : room.take_left((room.width - gap) * 3 / 7),
             Tower{disks});
    is_upright ? room.take_top(gap) : room.take_left(gap);
    add_side(layer, room, {disks, Post::A, Post::D, 4});
}

void Race::add_side(Layer& layer, const Rect& card, const Tower& tower) {
    Rect box = add_panel(layer, ui_, metrics_, card, "");
    layer.say({Role::heading, ui_.language.tr("{} posts", tower.posts), card});
    const int share = box.height / 6;
    Side& side = sides_.emplace_back(Side{Solver{tower}});
    side.name = box.take_top(std::min(share, metrics_.row(TextRole::heading)));
    side.count = box.take_bottom(std::min(share, metrics_.row(TextRole::lead)));
    side.result = box.take_bottom(std::min(share, metrics_.row(TextRole::title)));
    const bool is_widened = tower.posts == usual_posts && card.width > metrics_.area.width * 3 / 4;
    side.towers = make_tower_view(
        ui_, box.inset(is_widened ? card.width / 8 : 0, metrics_.space(Space::small)), tower.disks,
        tower.posts, metrics_.least_type);
}

void Race::draw(Frame& frame, Duration running, Duration length) {
    const bool has_64_disks = sides_.front().solver.tower().disks == max_disks;
    const MoveCount last = (has_64_disks ? sides_.back() : sides_.front()).solver.total();
    const Duration period = length / last;
    // At the pace of a race the disks would flicker.
    if (ui_.theme.motion == Motion::reduced && running < length) running -= running % 500ms;
    running = std::clamp(running, Duration{}, period * last);
    cards_.draw(frame);
    for (Side& side : sides_) {
        const MoveCount made =
            std::min(static_cast<MoveCount>(running / period), side.solver.total());
        side.towers->draw(frame, pose_at(side.solver, made, running % period, {period, period}));
        side.words.draw(frame, made, [&](Layer& layer) { add_words(layer, side, made); });
    }
}

void Race::add_words(Layer& layer, const Side& side, MoveCount made) const {
    const Language& language = ui_.language;
    const MoveCount total = side.solver.total();
    const bool is_done = made == total;
    const bool has_64_disks = side.solver.tower().disks == max_disks;
    const std::string name = language.tr("{} posts", side.solver.tower().posts);
    const std::string result =
        has_64_disks ? rough_duration(language, Duration{1s} * total) : language.moves(made);
    layer.say(
        {is_done || has_64_disks ? Role::news : Role::text, name + ": " + result, side.result});

    const auto pen = [&](Face face, Colour ink, const Rect& box) {
        return Pen{
            ui_.font(face, std::max(std::min(metrics_.least_type, box.height), box.height * 5 / 8),
                     Spacing::tabular),
            ink}
            .silent();
    };
    const Colour ink = is_done ? ui_.theme.accent : ui_.theme.text;
    ui_.write(layer, name, pen(Face::bold, ui_.theme.text, side.name), side.name);
    ui_.write(layer, result, pen(Face::regular, ink, side.result), side.result);
    std::string count = is_done ? "✓ " + language.tr("Done") : "";
    if (has_64_disks)
        count = language.number(made) + " " + language.trn("of {} move", "of {} moves", total);
    ui_.label(layer, metrics_, count,
              pen(Face::regular, has_64_disks ? ui_.theme.muted : ink, side.count), side.count);
}

std::unique_ptr<LessonView> make_race_view(const ViewContext& context) {
    return std::make_unique<RaceView>(context);
}

}  // namespace hanoi
