#include <array>
#include <utility>

#include "language/wording.h"
#include "lesson/growth_chart.h"
#include "lesson/lesson_view.h"
#include "schedule/schedule.h"
#include "ui/panel.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

struct Milestone {
    Duration time;
    std::string_view name;
};

constexpr std::array milestones{
    Milestone{1min, translatable("a minute")},
    Milestone{1h, translatable("an hour")},
    Milestone{one_day, translatable("a day")},
    Milestone{mean_year, translatable("a year")},
    Milestone{80 * mean_year, translatable("a lifetime")},
    Milestone{4500 * mean_year, translatable("the age of the pyramids")},
    Milestone{66'000'000 * mean_year, translatable("the time since the dinosaurs")},
    Milestone{age_of_universe, translatable("the age of the universe")}};

/// One tower of 1 to 64 disks, and how long it takes.
class GrowthView : public LessonView {
public:
    using LessonView::LessonView;

    void add_widgets(Widgets& widgets) override {
        Widget slider = disks_slider(
            ui_.language, state_.pile, [this](int disks) { state_.pile = disks; }, max_disks);
        slider.weight = 9;
        widgets.add_row(layout_.view_row, {slider,
                                           {.label = "−",
                                            .act = [this] { add_disks(-1); },
                                            .name = ui_.language.tr("A disk fewer")},
                                           {.label = "+",
                                            .act = [this] { add_disks(1); },
                                            .name = ui_.language.tr("A disk more")}});
    }

    bool press_key(const Key& key) override {
        switch (key.name) {
            case Key::Name::left: add_disks(-1); return true;
            case Key::Name::right: add_disks(1); return true;
            case Key::Name::home: add_disks(-max_disks); return true;
            case Key::Name::end: add_disks(max_disks); return true;
            default: return false;
        }
    }

    void draw(Frame& frame) override {
        picture_.draw(frame, state_.pile, [&](Layer& layer) { add_picture(layer); });
    }

private:
    void add_disks(int count) { state_.pile = std::clamp(state_.pile + count, 1, max_disks); }

    void add_picture(Layer& layer) const {
        const Language& language = ui_.language;
        const Theme& theme = ui_.theme;
        const std::string subject = language.trn("At a move a second, {} disk takes",
                                                 "At a move a second, {} disks take", state_.pile);
        const std::string time = rough_duration(language, time_to_solve(state_.pile));
        Rect room = layout_.header;
        layer.say({Role::news, subject + " " + time, room});
        room = room.no_taller_than(room.width * 2 / 3);
        const Font lead = ui_.font(metrics_, TextRole::lead);
        const int quarter = room.height * 27 / 100;
        ui_.write_wrapped(layer, subject, Pen{lead, theme.text}.silent(), room.take_top(quarter));
        if (!layout_.is_slide && metrics_.arrangement != Arrangement::preview)
            ui_.write_wrapped(layer,
                              power_of_two_less_one(state_.pile) + " = " +
                                  language.moves(moves_needed(state_.pile)),
                              {lead, theme.muted}, room.take_bottom(quarter * 5 / 4));
        ui_.write(
            layer, time,
            Pen{ui_.font(Face::light, std::max(1, room.height * 3 / 4)), theme.accent}.silent(),
            room);
        add_pile(layer, ui_, layout_.main.inset(0, metrics_.space(Space::gap)), state_.pile);
        if (!layout_.side.empty()) add_milestones(layer);
    }

    /// Those that the tower has passed, and under them those that it has not.
    void add_milestones(Layer& layer) const {
        const Language& language = ui_.language;
        const Theme& theme = ui_.theme;
        Rect room = add_panel(layer, ui_, metrics_, layout_.side, "");
        const int pitch = room.height / static_cast<int>(milestones.size() + 2);
        const Font font = ui_.font(Face::regular, std::clamp(pitch / 2, metrics_.least_type,
                                                             metrics_.type(TextRole::lead)));
        std::string title;
        for (const auto& [time, name] : milestones) {
            int needed = 1;
            while (time_to_solve(needed) <= time) ++needed;
            const bool is_passed = state_.pile >= needed;
            if (const std::string own = is_passed ? language.tr("THAT IS LONGER THAN")
                                                  : language.tr("IT IS SHORTER THAN");
                std::exchange(title, own) != own)
                ui_.write(layer, title,
                          {ui_.font(metrics_, TextRole::caption), theme.muted, Align::left, 1,
                           Role::heading},
                          room.take_top(pitch));

            Rect row = room.take_top(pitch).inset(0, pitch / 14);
            if (is_passed)
                layer.fill(row, theme.accent, ui_.corner(metrics_.space(Space::gap)), 0.16);
            row = row.inset(metrics_.space(Space::gap), 0);
            const std::string disks = is_passed ? language.disks(needed) : "";
            const Font small = ui_.font(metrics_, TextRole::caption);
            const Rect count = row.take_right(ui_.measure.width(disks, small));
            ui_.write(layer, language.tr(name),
                      {font, is_passed ? theme.text : theme.muted, Align::left}, row);
            ui_.write(layer, disks, {small, theme.text, Align::right}, count);
        }
    }

    CachedLayers<int> picture_;
};

}  // namespace

std::unique_ptr<LessonView> make_growth_view(const ViewContext& context) {
    return std::make_unique<GrowthView>(context);
}

}  // namespace hanoi
