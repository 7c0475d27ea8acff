#include "kiosk/slide_show.h"

#include "kiosk/banner.h"
#include "ui/header.h"
#include "ui/problem_scene.h"

namespace hanoi {

SlideShow::Slide& SlideShow::begin(const Spot& spot, const SceneType& scene) {
    const UiContext ui{setup_->theme_of(&scene),
                       setup_->languages.at(setup_->show_languages.at(spot.language_index)),
                       measure_};
    const Slot slot{spot.start,  spot.length, spot.cycle, setup_->options.invitation,
                    spot.notice, board_.get()};
    return slide_.emplace(Slide{spot, &scene, ui, setup_->make_scene(scene, ui, storage_, slot)});
}

void SlideShow::add_banner(Layer& layer, const Slide& slide, const Banner& banner,
                           Instant now) const {
    const UiContext& ui = slide.ui;
    TitleRow{ui, banner.screen, *setup_, slide.spot}.add(layer, banner.row, now);
    std::string note;
    if (is_clock_wrong(now))
        note = ui.language.tr(
                   "This computer's clock is wrong, so the monks are too. Please set the date.") +
               " ";
    if (has_faults()) note += fault_note(ui.language);
    ui.write_wrapped(layer, note, {ui.font(banner.metrics, TextRole::caption), ui.theme.muted},
                     banner.notes);
}

Frame SlideShow::frame(const Spot& spot, Size size, Now now) {
    const Duration shown_for = spot.length == Duration{} ? Duration{} : now.wall - spot.start;
    // A replay cannot run backwards, so a clock that is set back starts it afresh.
    const bool goes_on = slide_ && slide_->spot == spot && slide_->shown_for <= shown_for;
    Slide* slide = goes_on ? &*slide_ : &begin(spot, *spot.scene);
    if (slide->scene->is_empty()) slide = &begin(spot, monks_scene());
    slide->shown_for = shown_for;
    // The storm at the End takes the whole screen. With a finale there is none, so the title stays.
    if (spot.kind == Spot::Kind::the_end && setup_->programme.schedule.finale.empty())
        return slide->scene->frame(size, now);

    const int title_height = slide->title_height.get(size, [&] {
        return TitleRow{slide->ui, size, *setup_, spot}.height();
    });
    const bool clock_wrong = is_clock_wrong(now.wall);
    const Banner banner{size, title_height, (clock_wrong ? 1 : 0) + (has_faults() ? 1 : 0)};
    Frame frame = slide->scene->frame(banner.scene.size(), {now.wall, shown_for});
    placer_.place(frame, banner, now.wall);
    slide->banner.draw(frame, {size, clock_minute(frame.hints, now.wall)},
                       [&](Layer& layer) { add_banner(layer, *slide, banner, now.wall); });
    return frame;
}

}  // namespace hanoi
