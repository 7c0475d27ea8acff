#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "frame/frame.h"
#include "language/wording.h"
#include "towers/towers_in_hall.h"
#include "ui/header.h"
#include "ui/metrics.h"
#include "ui/scene_type.h"
#include "ui/ui_context.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

/// A signed 32-bit clock that has counted these seconds since 1970: its bits, and the date that it
/// takes them for.
void add_clock_bits(Layer& layer, const UiContext& ui, const Metrics& metrics, Rect box,
                    std::uint32_t seconds) {
    const Theme& theme = ui.theme;
    const auto as_signed = static_cast<std::int32_t>(seconds);
    const bool overflowed = as_signed < 0;
    constexpr int bits = 32;
    const int columns = box.height > box.width * 2 / 3 ? 8 : 16;
    const int rows = bits / columns;
    const int date_height = std::min(box.height / 3, metrics.row(TextRole::title));
    const int pitch =
        std::min(box.width / columns, (box.height - date_height) * 3 / (4 * rows + 2));
    const int row_height = pitch * 4 / 3;
    box = box.inset(0, (box.height - rows * row_height - pitch / 2 - date_height) / 2);

    const Rect grid = box.take_top(rows * row_height).inset((box.width - columns * pitch) / 2, 0);
    for (int place = 0; place < bits; ++place) {
        const Rect cell = Rect{grid.x + place % columns * pitch,
                               grid.y + place / columns * row_height, pitch, row_height}
                              .inset(pitch / 16 + 1);
        const bool on = (seconds >> static_cast<unsigned>(bits - 1 - place) & 1U) != 0;
        const Colour ground =
            !on ? theme.panel : (place == 0 ? theme.alarm : theme.disk_colour(bits - place, bits));
        layer.fill(cell, ground, ui.corner(pitch / 7));
        ui.write(
            layer, on ? "1" : "0",
            {ui.font(Face::bold, std::max(1, pitch * 2 / 3)), on ? ink_on(ground) : theme.muted},
            cell);
    }
    box.take_top(pitch / 2);
    ui.write(layer,
             moment_in_words(ui.language, Instant{std::chrono::seconds{as_signed}}, Zone::utc),
             {ui.font(Face::bold, date_height * 5 / 8, Spacing::tabular),
              overflowed ? theme.alarm : theme.text},
             box);
}

constexpr Duration page_fade = 300ms;

/// Two pages: Lucas's puzzle with its tale, and why 2038 is real. docs/kiosk.md has the sources.
class LegendSlide : public Scene {
public:
    static constexpr Duration usual_length = 30s;

    LegendSlide(const UiContext& ui, Duration length)
        : ui_(ui), temple_theme_(ui.theme), page_length_(length / 2) {
        temple_theme_.disks = {{242, 207, 116}, {226, 172, 56}, {189, 124, 27}};
        if (ui.theme.scenery != Scenery::none) temple_theme_.scenery = Scenery::lantern_lit;
    }

    Frame frame(Size size, Now now) override {
        const Metrics metrics{size};
        Rect room = metrics.area;
        const SlideHeading heading{metrics, room};
        const Rect footer = room.take_bottom(
            metrics.arrangement == Arrangement::preview
                ? 0
                : metrics.row(TextRole::heading, room.height > room.width ? 4 : 2));
        const auto add_words = [&](Layer& layer, const std::string& headline,
                                   const std::string& line, const std::string& story) {
            heading.add(layer, ui_, headline, line);
            if (!footer.empty())
                ui_.write_wrapped(layer, story,
                                  {ui_.font(metrics, TextRole::heading), ui_.theme.text}, footer);
        };
        room.take_bottom(metrics.space(Space::wide));

        const Language& language = ui_.language;
        Frame frame = ui_.blank_frame(size);
        const Duration to_next_page = page_length_ - now.uptime;
        if (to_next_page > 0s) {
            draw_temple(frame, room, now);
            words_.draw(frame, {size, 0}, [&](Layer& layer) {
                add_words(
                    layer, language.tr("The Towers of Hanoi"),
                    language.tr("A puzzle of 1883, by the French mathematician Édouard Lucas"),
                    language.tr("In its tale, temple priests move 64 golden disks, and the world "
                                "ends when they finish. At a move a second, that takes {}.",
                                rough_duration(language, Duration{1s} * moves_needed(max_disks))));
            });
        } else {
            const std::uint32_t seconds = clock_at(frame, -to_next_page);
            words_.draw(frame, {size, seconds}, [&](Layer& layer) {
                add_words(layer, language.tr("2038 is real"),
                          language.tr("Unix clocks count the seconds since 1970, like our monks."),
                          language.tr("On 19 January 2038 the clocks that have only 32 bits "
                                      "overflow, and jump back to 1901."));
                add_clock_bits(layer, ui_, metrics, room, seconds);
            });
        }
        if (std::chrono::abs(to_next_page) < page_fade) {
            frame.add_veil(ui_.theme.background,
                           1 - fade_in(std::chrono::abs(to_next_page), page_fade));
            frame.keeps_moving();
        } else if (to_next_page > 0s) {
            frame.changes_in(to_next_page - page_fade);
        }
        frame.hints.heavy = std::chrono::abs(to_next_page) < 2 * page_fade;
        return frame;
    }

private:
    /// The first moves of the 64 disks.
    void draw_temple(Frame& frame, const Rect& room, Now now) {
        TowersInHall& temple = temple_.get(room, [&] {
            return TowersInHall{{temple_theme_, ui_.language, ui_.measure}, room, max_disks};
        });
        const Pace pace{1s, 1s};
        temple.draw(frame,
                    pose_at(solver_, static_cast<MoveCount>(now.uptime / pace.period),
                            now.uptime % pace.period, pace),
                    now.wall);
        frame.keeps_moving();
    }

    /// It ticks up to the overflow, which comes halfway through the page, and stays there.
    std::uint32_t clock_at(Frame& frame, Duration time) const {
        const Duration left = page_length_ / 2 - time;
        if (left > 0s) frame.changes_in(until_next_second(-left));
        return (std::uint32_t{1} << 31U) -
               static_cast<std::uint32_t>(std::max<Int128>(0, seconds_up(left)));
    }

    UiContext ui_;
    Theme temple_theme_;
    Duration page_length_;
    Solver solver_{{max_disks}};
    Cached<TowersInHall, Rect> temple_;
    CachedLayers<Size, std::uint32_t> words_;
};

}  // namespace

const SceneType& legend_scene() {
    static const SceneType type{.name = "legend",
                                .prepare = prepare_plain_slide<LegendSlide>,
                                .slide_time = LegendSlide::usual_length};
    return type;
}

}  // namespace hanoi
