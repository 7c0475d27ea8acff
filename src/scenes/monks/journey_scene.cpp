#include "scenes/monks/journey_scene.h"

#include <utility>

#include "language/wording.h"
#include "ui/metrics.h"

namespace hanoi {
namespace {

constexpr Duration controls_linger = std::chrono::seconds{15};
constexpr Duration dragging_lasts = std::chrono::milliseconds{500};

std::string shift_in_words(const Language& language, Duration shift) {
    if (shift == Duration{}) return language.tr("Now");
    return (shift < Duration{} ? "− " : "+ ") + rough_duration(language, std::chrono::abs(shift));
}

}  // namespace

JourneyScene::JourneyScene(const UiContext& ui, Schedule schedule, Captions captions, Owner owner)
    : ui_(ui),
      schedule_(std::move(schedule)),
      owner_(owner),
      monks_(ui, schedule_, captions),
      widgets_(ui) {}

bool JourneyScene::shows_controls(Duration uptime) const {
    return owner_ == Owner::kiosk || travel_.returns_at() ||
           (last_input_ && uptime < *last_input_ + controls_linger);
}

bool JourneyScene::shows_a_person(const Event& event) {
    const auto* const pointer = std::get_if<Pointer>(&event);
    return pointer == nullptr || is_deliberate(event) ||
           pointer_rest_.has_travelled_to(pointer->at);
}

JourneyScene::Layout JourneyScene::lay_out(Size size, Now now) {
    const Language& language = ui_.language;
    const Metrics metrics = ui_.metrics(size);
    const auto leaving = [this](auto go) {
        return [this, go](auto... choice) {
            tapped_.reset();
            go(choice...);
        };
    };
    const Widget time{
        .label = shift_in_words(language, travel_.shift()),
        .weight = 4,
        .slider =
            Slider{-TimeTravel::most_steps, TimeTravel::most_steps, travel_.step(),
                   leaving([this, now](int step) { travel_.go_to_step(step, now); }), U",<", U".>"},
        .name = language.tr("Time travel")};
    const auto [first, last] = travel_.years(now.wall);
    const Widget year{
        .label = language.tr("Year {}", travel_.year(now.wall)),
        .weight = 4,
        .slider = Slider{first, last, std::clamp(travel_.year(now.wall), first, last),
                         leaving([this, now](int chosen) { travel_.go_to_year(chosen, now); }),
                         U"-", U"+="},
        .name = language.tr("Year")};
    const Widget end{.label = language.tr("Show me the End"),
                     .act = leaving([this, now] { travel_.go_to_end(now); }),
                     .hotkey = U'e',
                     .lit = true,
                     .weight = 1.9};
    const Widget home{.label = language.tr("Back to the present"),
                      .act = leaving([this] { travel_.go_home(); }),
                      .hotkey = U'p',
                      .enabled = travel_.returns_at().has_value(),
                      .weight = 2.1};

    std::vector<std::vector<Widget>> rows{{time}, {end, home}};
    if (first < last) rows.insert(rows.begin(), {year});
    // A low screen puts rows together: the two sliders on a phone, and all on a larger one.
    std::size_t most_rows = metrics.is_sideways() ? 2 : 3;
    if (size.width > size.height && metrics.area.width >= 20 * metrics.least_target) most_rows = 1;
    for (; rows.size() > most_rows; rows.erase(rows.begin() + 1))
        rows[0].insert(rows[0].end(), rows[1].begin(), rows[1].end());

    // A preview has no room for the controls, but their keys still work.
    const bool has_room = metrics.arrangement != Arrangement::preview;
    const int pitch = has_room ? Widgets::row_height(metrics) + metrics.space(Space::small) : 0;
    Rect room = metrics.area;
    Rect controls = room.take_bottom(pitch * static_cast<int>(rows.size()));
    widgets_.begin(metrics);
    for (std::vector<Widget>& row : rows)
        widgets_.add_row(
            controls.take_top(pitch).inset(0, has_room ? metrics.space(Space::tiny) : 0),
            std::move(row));
    room.take_bottom(has_room ? metrics.space(Space::small) : 0);
    const Rect status = room.take_bottom(
        has_room ? metrics.row(TextRole::lead, rows.size() > 1 ? 2 : 1) : room.height / 8);
    return {{size.width, status.y}, Rect::between(0, status.y, size.width, size.height), status};
}

bool JourneyScene::handle(const Event& event, Size size, Now now) {
    travel_.advance(now);
    const bool was_shown = shows_controls(now.uptime);
    if (shows_a_person(event)) last_input_ = now.uptime;
    controls_.forget();
    const Layout layout = lay_out(size, now);
    const auto* const pointer = std::get_if<Pointer>(&event);
    if (pointer == nullptr) return widgets_.handle(event);
    if (!was_shown) return true;

    const Offset drift = owner_ == Owner::saver ? drift_at(layout.monks, now.wall) : Offset{};
    const Pointer steady{pointer->action, {pointer->at.x - drift.x, pointer->at.y - drift.y}};
    if (widgets_.handle(steady) || pointer->action != Pointer::Action::press) return true;
    if (const auto disk = monks_.monk_at(steady.at)) {
        travel_.go_to_move_of(*disk, now);
        tapped_ = disk;
    }
    return true;
}

std::string JourneyScene::status(Now now) const {
    const Language& language = ui_.language;
    const auto returns_at = travel_.returns_at();
    if (returns_at)
        return language.tr("Pretend time: {0}. The present returns in {1} s.",
                           moment_in_words(language, now.wall + travel_.shift(), schedule_.zone),
                           seconds_up(*returns_at - now.uptime));
    return ui_.theme.style == Style::solid && ui_.input() != Input::keyboard
               ? language.tr("Drag to the year of your birth, or tap a monk to see his next move.")
               : language.tr(
                     "Travel to the year of your birth with − and +, or to the End with E.");
}

void JourneyScene::add_controls(Layer& layer, Size size, const Layout& layout, Now now) const {
    const Theme& theme = ui_.theme;
    const Metrics metrics = ui_.metrics(size);
    // Past the edges, since the picture drifts and a kiosk has its own buttons below.
    layer.fill(layout.strip.inset(-2 * drift_reach(size), 0)
                   .united(layout.strip.moved({0, size.height / 4})),
               theme.background);
    const bool pretends = travel_.returns_at().has_value();
    if (pretends) layer.fill(layout.status, theme.accent, ui_.corner(metrics.space(Space::gap)));
    ui_.write_wrapped(layer, status(now),
                      {ui_.font(pretends ? Face::bold : Face::regular,
                                std::max(metrics.least_type, metrics.type(TextRole::lead) * 9 / 10),
                                Spacing::sentence),
                       pretends ? ink_on(theme.accent) : theme.text},
                      layout.status.inset(metrics.space(Space::gap), 0));
    widgets_.draw(layer);
}

Frame JourneyScene::frame(Size size, Now now) {
    travel_.advance(now);
    if (!shows_controls(now.uptime)) return monks_.frame(size, now);
    const Layout layout = lay_out(size, now);
    if (!travel_.returns_at() && last_input_ && now.uptime > *last_input_ + controls_linger)
        tapped_.reset();
    Frame frame = monks_.frame(layout.monks, now, MonksScene::Journey{travel_.shift(), tapped_});
    frame.size = size;
    controls_.draw(frame, {size, status(now)},
                   [&](Layer& layer) { add_controls(layer, size, layout, now); });
    frame.changes_in(std::chrono::seconds{1});
    // A step of a slider moves most disks and monks.
    frame.hints.heavy |= last_input_ && now.uptime < *last_input_ + dragging_lasts;
    return frame;
}

}  // namespace hanoi
