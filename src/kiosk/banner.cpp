#include "kiosk/banner.h"

#include <algorithm>

#include "ui/header.h"
#include "ui/metrics.h"
#include "ui/ui_context.h"

namespace hanoi {
namespace {

constexpr int logo_height = 80;
constexpr int code_side = 170;

}  // namespace

Banner::Banner(Size screen_size)
    : screen(screen_size), metrics(screen_size), scene(Rect::of(screen_size)) {
    scene.take_bottom(drift_reach(screen) + metrics.space(Space::small));
    const Rect strip =
        scene.take_bottom(std::min(screen.height / 6, metrics.px(banner_row_height)));
    row = {metrics.area.x, strip.y, metrics.area.width, strip.height};
}

Banner::Banner(Size screen_size, int row_height, int note_count)
    : screen(screen_size), metrics(screen_size), scene(Rect::of(screen_size)) {
    if (row_height == 0 && note_count == 0) return;
    const int most = screen.height / 6;
    row_height = std::min(most, row_height);
    const int note_height = std::min(most, note_count * metrics.type(TextRole::caption) *
                                               (screen.width > screen.height ? 3 : 6) / 2);
    scene.take_top(drift_reach(screen) + metrics.space(Space::small));
    const Rect strip = scene.take_top(row_height + note_height);
    notes = {metrics.area.x, strip.y, metrics.area.width, strip.height};
    row = notes.take_top(row_height);
}

void ScenePlacer::place(Frame& frame, const Banner& banner, Instant now) {
    apply_drift(frame, now);
    frame.size = banner.screen;
    mover_.move(frame, {0, banner.scene.y});
}

std::string link_words(const Language& language) {
    return language.tr("Play and learn on your phone");
}

TitleRow::TitleRow(const UiContext& ui, Size screen, const KioskSetup& setup, const Spot& spot)
    : ui_(ui),
      metrics_(screen),
      title_(setup.options.title),
      title_font_(ui.font(metrics_, TextRole::lead, Face::light)),
      logo_(setup.logo) {
    const KioskOptions& options = setup.options;
    const int one_row = metrics_.px(banner_row_height);
    const int margin = metrics_.space(Space::margin);
    int width = metrics_.area.width;
    if (options.invitation) {
        invitation_ = spot.notice ? ui.language.tr("Touch to keep reading")
                                  : ui.language.tr("Touch to play and learn");
        invitation_font_ = ui.fitted(invitation_, ui.font(metrics_, TextRole::body), width * 2 / 5);
        pill_ = {ui.measure.width(invitation_, invitation_font_) + one_row, one_row};
        width -= pill_.width + margin;
    }
    // A notice needs the room, and may have a code of its own.
    const bool link_can_wait =
        spot.notice && std::ranges::count(options.playlist, spot.scene, &PlaylistEntry::scene) <
                           std::ssize(options.playlist);
    if (!options.link.empty() && !link_can_wait) {
        code_side_ = code_.emplace(options.link)
                         .side_within(std::min(metrics_.px(code_side), screen.height / 6));
        link_words_ = link_words(ui.language) + " →";
        const int words = ui.measure.width(link_words_, ui.font(metrics_, TextRole::body));
        const int more = std::max(0, std::min(words, metrics_.area.width * 2 / 5) - pill_.width);
        pill_.width += more;
        width -= code_side_ + margin + metrics_.space(Space::wide) + more;
    }
    if (options.clock) {
        is_clock_below_ = code_ && metrics_.is_stacked();
        clock_width_ = std::min(metrics_.px(400), is_clock_below_ ? width : width / 2);
        if (!is_clock_below_) width -= clock_width_ + margin;
    }
    if (logo_) {
        logo_size_ = fitted_into(logo_->size,
                                 {width * (title_.empty() ? 3 : 2) / 5, metrics_.px(logo_height)});
        width -= logo_size_.width + metrics_.space(Space::wide);
    }
    const auto lines = static_cast<int>(break_lines(ui.measure, title_, title_font_, width).size());
    if (lines > 0 || options.invitation || options.clock)
        height_ = std::max(one_row, metrics_.row(TextRole::lead, lines));
    if (logo_) height_ = std::max(height_, logo_size_.height + 2 * metrics_.space(Space::small));
    if (code_)
        height_ = std::max({code_side_, 2 * one_row, height_ + (is_clock_below_ ? one_row : 0)});
}

void TitleRow::add_invitation(Layer& layer, Rect place) const {
    place = place.no_taller_than(pill_.height);
    // An outline, since anything filled would burn in.
    layer.outline(place, ui_.theme.accent, ui_.corner(place.height / 2),
                  metrics_.space(Space::line), 0.7);
    ui_.write(layer, invitation_, {invitation_font_, ui_.theme.accent}, place);
}

/// The code makes the row twice as tall, so the invitation stands over its words.
void TitleRow::add_link(Layer& layer, const QrCode& code, Rect& row) const {
    code.add(layer, row.take_right(code_side_));
    row.take_right(metrics_.space(Space::margin));
    Rect column = row.take_right(pill_.width);
    if (!invitation_.empty()) add_invitation(layer, column.take_top(column.height / 2));
    ui_.write(layer, link_words_, {ui_.font(metrics_, TextRole::body), ui_.theme.text}, column);
    row.take_right(metrics_.space(Space::wide));
}

void TitleRow::add(Layer& layer, Rect row, Instant now) const {
    if (code_) add_link(layer, *code_, row);
    if (!invitation_.empty() && !code_) {
        add_invitation(layer, title_.empty() && !logo_ && clock_width_ == 0
                                  ? row.inset((row.width - pill_.width) / 2, 0)
                                  : row.take_right(pill_.width));
        row.take_right(metrics_.space(Space::margin));
    }
    const int clock_size = metrics_.type(TextRole::lead);
    if (is_clock_below_) {
        add_clock(layer, ui_, row.take_bottom(metrics_.px(banner_row_height)), clock_size,
                  Align::left, now);
    } else if (clock_width_ > 0) {
        add_clock(layer, ui_, row.take_right(clock_width_), clock_size, Align::right, now);
        row.take_right(metrics_.space(Space::margin));
    }
    if (logo_) {
        ui_.add_picture(layer, logo_,
                        row.take_left(logo_size_.width).inset(0, metrics_.space(Space::small)));
        row.take_left(metrics_.space(Space::wide));
    }
    ui_.write_wrapped(layer, title_,
                      {title_font_, ui_.theme.text,
                       invitation_.empty() && !logo_ && !code_ ? Align::centre : Align::left},
                      row);
}

}  // namespace hanoi
