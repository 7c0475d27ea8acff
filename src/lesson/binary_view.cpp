#include "language/wording.h"
#include "lesson/lesson_view.h"
#include "schedule/schedule.h"
#include "ui/panel.h"

namespace hanoi {
namespace {

constexpr int widest_bit = 160;

bool bit_of(MoveCount number, Disk disk) {
    return (number & first_move_of(disk)) != 0;
}

/// With spaces, so that they are not read out as one large number.
std::string bits_of(MoveCount number, int count) {
    std::string bits;
    for (Disk disk{count}; disk.number >= 1; --disk.number)
        bits += bit_of(number, disk) ? "1 " : "0 ";
    return bits;
}

/// The move's number as a counter, with a bit for each disk.
class BinaryView : public LessonView {
public:
    explicit BinaryView(const ViewContext& context)
        : LessonView(context), disks_(state_.playback.tower().disks) {
        Layer& cards = cards_.fill();
        counter_ =
            add_card(cards, layout_.main, ui_.language.tr("THE NUMBER OF THE MOVE, IN BINARY"));
        if (!layout_.is_slide)
            finding_ =
                counter_.take_bottom(metrics_.row(TextRole::lead, metrics_.is_stacked() ? 2 : 1));
        counter_.take_bottom(metrics_.space(Space::small));
        if (!layout_.side.empty())
            add_monks(cards, add_card(cards, layout_.side, ui_.language.tr("THE MONKS' CLOCK")));
    }

    void draw(Frame& frame) override {
        const Playback& playback = state_.playback;
        cards_.draw(frame);
        if (counter_.empty()) return;
        Layer& layer = frame.new_layer();
        const Language& language = ui_.language;
        const MoveCount made = playback.made();
        add_counter(layer, made);
        layer.say({Role::text, std::format("{} = {}", made, bits_of(made, disks_)), counter_});
        std::string finding = language.tr("No move yet, and every bit is 0. Each move adds 1.");
        if (made > 0) {
            finding = language.tr("From {0} to {1}, bit {2} turns on. So disk {2} moves.",
                                  language.number(made - 1), language.number(made),
                                  disk_of_move(made).number);
        }
        ui_.write_wrapped(layer, finding,
                          Pen{ui_.font(metrics_, TextRole::lead), ui_.theme.text}.as(
                              state_.playback.is_playing() ? Role::text : Role::news),
                          finding_);
    }

private:
    void add_counter(Layer& layer, MoveCount made) const {
        const Theme& theme = ui_.theme;
        const Language& language = ui_.language;
        const int pitch = std::min(metrics_.px(widest_bit), counter_.width * 2 / (2 * disks_ + 3));
        const int unit =
            std::min(counter_.height / 10, std::max(pitch / 3 + 1, metrics_.least_type));
        Rect rows = counter_.inset(0, (counter_.height - 10 * unit) / 2);
        rows = rows.no_wider_than((disks_ + 4) * pitch);
        Rect numbers = rows.take_left(std::max(pitch * 3 / 2, (rows.width - disks_ * pitch) / 2));
        numbers.take_right(pitch / 6);
        const Font small =
            ui_.font(Face::regular, std::max(1, std::min(metrics_.type(TextRole::caption), unit)));
        const Font middle = ui_.font(Face::light, std::max(1, unit * 3 / 2), Spacing::tabular);
        const Font big =
            ui_.font(Face::regular, std::clamp(unit * 5 / 2, 1, pitch + 1), Spacing::tabular);

        ui_.label(layer, metrics_, language.tr("worth"), {small, theme.muted, Align::right},
                  numbers.take_top(unit * 3 / 2));
        ui_.label(layer, metrics_, made > 0 ? language.number(made - 1) + " =" : "",
                  {middle, theme.muted, Align::right}, numbers.take_top(2 * unit));
        ui_.label(layer, metrics_, language.number(made) + " =", {middle, theme.text, Align::right},
                  numbers.take_top(4 * unit));
        ui_.label(layer, metrics_, language.tr("disk"), {small, theme.muted, Align::right},
                  numbers);
        for (Disk disk{disks_}; disk.number >= 1; --disk.number) {
            Rect column = rows.take_left(pitch).inset(pitch / 16, 0);
            const bool on = bit_of(made, disk);
            const bool turned_on = made > 0 && disk_of_move(made) == disk;
            ui_.label(layer, metrics_, language.number(first_move_of(disk)), {small, theme.muted},
                      column.take_top(unit * 3 / 2).inset(-pitch / 16, 0));
            const Rect before = column.take_top(2 * unit);
            if (made > 0)
                ui_.label(layer, metrics_, bit_of(made - 1, disk) ? "1" : "0",
                          {middle, theme.muted}, before);

            const Rect cell = column.take_top(4 * unit).inset(0, unit / 4);
            const Colour ground =
                turned_on ? theme.alarm : (on ? mix(theme.panel, theme.text, 0.2) : theme.panel);
            const int corner = ui_.corner(unit / 2);
            layer.fill(cell, ground, corner);
            ui_.label(layer, metrics_, on ? "1" : "0",
                      {big, turned_on ? ink_on(ground) : (on ? theme.text : theme.muted)}, cell);
            if (turned_on) {
                const Rect ring = cell.united(column).inset(-pitch / 24, -unit / 8);
                layer.outline(ring, theme.alarm, ui_.corner(corner + unit / 8),
                              metrics_.space(Space::line));
            }
            const Rect chip =
                column.inset(column.width * (disks_ - disk.number + 1) / (4 * disks_), unit / 3);
            const Colour colour = theme.disk_colour(disk.number, disks_);
            layer.fill(chip, colour, ui_.corner(unit / 3));
            ui_.label(layer, metrics_, std::to_string(disk.number), {small, ink_on(colour)}, chip);
        }
    }

    /// The same counter with 32 bits, just before and at the End.
    void add_monks(Layer& layer, Rect box) const {
        const Language& language = ui_.language;
        const Schedule schedule = make_schedule({});
        const int bits = schedule.tower.disks;
        const MoveCount last_bit = first_move_of(Disk{bits});
        Rect counters =
            box.take_bottom(std::min(box.height * 42 / 100, 4 * metrics_.row(TextRole::body)));
        ui_.write_paragraphs(
            layer,
            {language.tr(
                 "Adding 1 turns on exactly one bit, and that bit names the disk that moves."),
             language.tr(
                 "The monks have made a move a second since 1970, so the number of their move "
                 "is the time in seconds, and its bits tell where every disk is. Bit 32 "
                 "first turns on in 2038: then the bottom disk must move.")},
            {ui_.font(metrics_, TextRole::body), ui_.theme.text, Align::left}, box);
        const int row = counters.height / 4;
        const int pitch = counters.width / bits;
        for (const MoveCount move : {last_bit - 1, last_bit}) {
            ui_.write(
                layer,
                moment_in_words(language, schedule.founding + schedule.period * move, Zone::utc),
                {ui_.font(metrics_, TextRole::caption), ui_.theme.muted, Align::left},
                counters.take_top(row));
            Rect cells = counters.take_top(row);
            layer.say({Role::text, bits_of(move, bits), cells});
            for (Disk disk{bits}; disk.number >= 1; --disk.number) {
                const Rect cell = cells.take_left(pitch);
                const bool on = bit_of(move, disk);
                Colour ground = on ? mix(ui_.theme.panel, ui_.theme.text, 0.2) : ui_.theme.panel;
                if (on && move == last_bit) ground = ui_.theme.alarm;
                layer.fill(cell.inset(pitch > 12 ? 1 : 0, 0), ground,
                           ui_.corner(metrics_.space(Space::tiny)));
                ui_.label(
                    layer, metrics_, on ? "1" : "0",
                    {{Face::mono, std::max(1, row * 3 / 4)}, on ? ink_on(ground) : ui_.theme.muted},
                    cell);
            }
        }
    }

    int disks_;
    Rect counter_;
    Rect finding_;
    CachedLayers<> cards_;
};

}  // namespace

std::unique_ptr<LessonView> make_binary_view(const ViewContext& context) {
    return std::make_unique<BinaryView>(context);
}

}  // namespace hanoi
