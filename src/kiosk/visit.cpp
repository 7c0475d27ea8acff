#include "kiosk/visit.h"

#include <algorithm>
#include <format>
#include <utility>

#include "ui/metrics.h"
#include "ui/ui_context.h"

namespace hanoi {
namespace {

constexpr int banner_button_width = 240;
constexpr int warning_width = 1100;
constexpr int warning_height = 340;

Event moved_back(Event event, Offset by) {
    if (auto* const pointer = std::get_if<Pointer>(&event))
        pointer->at = {pointer->at.x - by.x, pointer->at.y - by.y};
    return event;
}

}  // namespace

Visit::Visit(std::shared_ptr<const KioskSetup> setup, StorageThread& storage,
             std::shared_ptr<NoticeBoard> board, Notices notices, TextMeasure& measure,
             std::size_t language, Duration now)
    : setup_(std::move(setup)),
      storage_(storage),
      board_(std::move(board)),
      notices_(std::move(notices)),
      measure_(measure),
      last_input_(now),
      language_(setup_->languages.at(language)),
      place_(std::in_place_type<HomeScreen>, ui_for(nullptr), *setup_, !notices_.empty()) {}

UiContext Visit::ui_for(const SceneType* scene) const {
    return {setup_->theme_of(scene), language_, measure_, &input_};
}

Visit::OpenScene* Visit::open_scene() const {
    const auto* const open = std::get_if<OpenScene*>(&place_);
    return open == nullptr ? nullptr : *open;
}

void Visit::note_input_kind(const Event& event) {
    if (is_deliberate(event))
        input_ = std::holds_alternative<Key>(event) ? Input::keyboard : Input::touch;
}

void Visit::go_to(const SceneType* scene, Duration now, std::unique_ptr<Scene> made) {
    place_.emplace<HomeScreen>(ui_for(nullptr), *setup_, !notices_.empty());
    std::erase_if(scenes_,
                  [](const auto& entry) { return entry.first->mode != ModeKind::interactive; });
    if (scene == nullptr) return;
    const UiContext ui = ui_for(scene);
    if (!scenes_.contains(scene))
        scenes_.try_emplace(scene, *scene, made ? std::move(made) : make_scene(*scene), ui, now);
    place_.emplace<OpenScene*>(&scenes_.at(scene))->scene->resume();
}

std::unique_ptr<Scene> Visit::make_scene(const SceneType& scene) const {
    std::optional<Slot> slot;
    if (&scene == &notices_scene())
        slot = Slot{.notice = notices_.at(notice_index_), .board = board_.get()};
    return setup_->make_scene(scene, ui_for(&scene), storage_, slot);
}

void Visit::stay_on(const std::shared_ptr<const Notice>& notice, std::unique_ptr<Scene> scene,
                    Duration now) {
    const auto found = std::ranges::find(notices_, notice);
    if (found == notices_.end()) return;
    notice_index_ = static_cast<std::size_t>(found - notices_.begin());
    go_to(&notices_scene(), now, std::move(scene));
}

/// Returns the room that they leave.
Rect Visit::lay_out_buttons(OpenScene& open, const Banner& banner) {
    const Language& language = language_;
    std::vector<Widget> buttons{{"← " + language.tr("Home"), open.buttons.leads_to(nullptr)}};
    for (const SceneType* const scene : all_scenes()) {
        if (!open.is_for_watching() || scene->watch_label.empty()) continue;
        buttons.push_back({.label = language.tr(scene->watch_label),
                           .act = open.buttons.leads_to(scene),
                           .is_chosen = scene == open.type});
    }
    if (open.is_a_notice() && notices_.size() > 1) {
        const auto step = [this, &open](std::size_t by) {
            return [this, &open, by] {
                notice_index_ = (notice_index_ + by) % notices_.size();
                open.scene = make_scene(notices_scene());
            };
        };
        buttons.push_back({language.tr("Previous"), step(notices_.size() - 1)});
        buttons.push_back({language.tr("Next"), step(1)});
    }
    Rect row = banner.row;
    open.buttons.begin(banner.metrics);
    open.buttons.add_row(
        row.take_left(static_cast<int>(buttons.size()) * banner.metrics.px(banner_button_width)),
        buttons);
    return row;
}

/// Returns where to go, if anywhere. `in_scene` is the event in the scene's own pixels.
std::optional<const SceneType*> Visit::respond_in(OpenScene& open, const Event& event,
                                                  const Event& in_scene, const Banner& banner,
                                                  Now now) {
    // The scenes with controls of their own need Tab and the arrows.
    if (std::holds_alternative<Pointer>(event) || open.is_for_watching() || open.is_a_notice()) {
        lay_out_buttons(open, banner);
        if (const auto [used, next] = open.buttons.respond(event); used) return next;
    }
    const bool used = open.scene->handle(in_scene, banner.scene.size(), open.own_time(now));
    if (!used && is_press_of(Key::Name::escape, event)) return nullptr;
    return std::nullopt;
}

void Visit::handle(const Event& event, Size size, Now now) {
    const bool warned = is_warning(now.uptime);
    if (is_deliberate(event)) last_input_ = now.uptime;
    note_input_kind(event);
    if (warned) return;

    banner_.forget();
    const Banner banner{size};
    const Event undrifted = moved_back(event, drift_at(banner.scene.size(), now.wall));
    const Event in_scene = moved_back(undrifted, {banner.scene.x, banner.scene.y});
    if (auto* const open = open_scene()) {
        const auto next = respond_in(*open, undrifted, in_scene, banner, now);
        if (next && *next != open->type) go_to(*next, now.uptime);
    } else if (const auto choice =
                   std::get<HomeScreen>(place_).respond(in_scene, banner.scene.size()).next) {
        const auto* const scene = std::get_if<const SceneType*>(&*choice);
        if (scene == nullptr) language_ = setup_->languages.at(std::get<std::size_t>(*choice));
        go_to(scene == nullptr ? nullptr : *scene, now.uptime);
    }
}

void Visit::add_banner(Layer& layer, const Banner& banner) {
    const UiContext ui = ui_for(open_scene() == nullptr ? nullptr : open_scene()->type);
    Rect rest = banner.row;
    if (auto* const open = open_scene()) {
        rest = lay_out_buttons(*open, banner);
        open->buttons.draw(layer);
        if (open->is_a_notice() && notices_.size() > 1)
            ui.write(layer, std::format("{} / {}", notice_index_ + 1, notices_.size()),
                     {ui.font(banner.metrics, TextRole::lead), ui.theme.muted},
                     rest.take_left(banner.metrics.px(banner_button_width * 2 / 3.0)));
    }
    // The title is left out where it would be too small, since the visitor has read it already.
    const Rect box = rest.inset(banner.metrics.space(Space::gap), 0);
    const std::string& title = setup_->options.title;
    const Font smallest = ui.font(banner.metrics, TextRole::caption, Face::light);
    if (rest.width <= banner.screen.width / 4 ||
        break_lines(ui.measure, title, smallest, box.width).size() > 2)
        return;
    ui.write_wrapped(layer, title,
                     {ui.font(banner.metrics, TextRole::lead, Face::light), ui.theme.muted,
                      rest == banner.row ? Align::centre : Align::right},
                     box);
}

void Visit::add_warning(Frame& frame, Duration left) const {
    const UiContext ui = ui_for(open_scene() == nullptr ? nullptr : open_scene()->type);
    const Language& language = ui.language;
    const Metrics metrics{frame.size};
    frame.add_veil(ui.theme.background, 0.75);
    Layer& layer = frame.new_layer();
    Rect card = metrics.area.no_wider_than(metrics.px(warning_width))
                    .no_taller_than(metrics.px(warning_height));
    layer.fill(card, ui.theme.panel, ui.corner(metrics.space(Space::margin)));
    card = card.inset(metrics.space(Space::wide));
    ui.write(layer, language.tr("Still there?"),
             {ui.font(metrics, TextRole::title, Face::light), ui.theme.text},
             card.take_top(card.height / 2));
    const Font font = ui.font(metrics, TextRole::lead, Face::regular, Spacing::sentence);
    ui.write(layer,
             input_ == Input::keyboard ? language.tr("Press a key to go on.")
                                       : language.tr("Touch the screen to go on."),
             {font, ui.theme.accent}, card.take_top(card.height / 2));
    ui.write(layer,
             language.trn("The show returns in {} second.", "The show returns in {} seconds.",
                          seconds_up(left)),
             {font, ui.theme.muted}, card);
}

Frame Visit::frame(Size size, Now now) {
    const Banner banner{size};
    auto* const open = open_scene();
    Frame frame = open == nullptr ? std::get<HomeScreen>(place_).frame(banner.scene.size())
                                  : open->scene->frame(banner.scene.size(), open->own_time(now));
    placer_.place(frame, banner, now.wall);
    banner_.draw(frame, size, [&](Layer& layer) { add_banner(layer, banner); });

    const Duration left = ends_at() - now.uptime;
    if (is_warning(now.uptime)) {
        add_warning(frame, left);
        frame.changes_in(until_next_second(-left));
    } else {
        frame.changes_in(left - warning_length);
    }
    return frame;
}

}  // namespace hanoi
