// From back to front: the hall, the woodwork, the towers, the monks on the gallery, those on
// errands, those who sit, and the candles. An interlude has a layer at three of those depths. The
// number of layers never changes, since damage is found by comparing them in pairs.

#include "crew/crew.h"

namespace hanoi {
namespace {

using namespace std::chrono_literals;

/// Those who sit move in steps, which cost far less than 60 frames a second.
constexpr Duration seated_step = 62'500us;

/// From his hood down to the floor.
void sketch_cobweb(Sketch& sketch, Colour colour) {
    const Point hub{16, -36};
    const std::array<Point, 5> anchors{{{4, -66}, {22, -66}, {31, -44}, {31, -16}, {23, 0}}};
    Path web;
    for (const Point anchor : anchors) web.move(hub).line(anchor);
    for (const double ring : {0.4, 0.68, 0.95}) {
        web.move(between(hub, anchors.front(), ring));
        for (std::size_t i = 1; i < anchors.size(); ++i)
            web.bend(between(hub, between(anchors.at(i - 1), anchors.at(i), 0.5), ring * 0.72),
                     between(hub, anchors.at(i), ring));
    }
    sketch.stroke(std::move(web), {colour, 0.55}, 0.75);
}

/// The members of a Crew that follow its hall need the staging to fit that.
Staging& fit_in_place(Staging& staging, const TowersInHall& hall) {
    staging.fit_to(hall);
    return staging;
}

}  // namespace

Crew::Crew(const UiContext& ui, const Metrics& metrics, Rect room, const Schedule& schedule,
           const CrewOptions& options)
    : ui_(ui),
      schedule_(schedule),
      may_use_floor_(options.may_use_floor),
      is_labelled_(options.is_labelled),
      staging_(metrics, room, options.has_seats ? schedule.tower.disks : 0, options.label_height,
               options.has_seats ? 0 : options.most_disks),
      hall_(ui, room, schedule.tower.disks, schedule.tower.posts,
            {.has_gallery = true,
             .labels = options.is_labelled ? Labels::large_only : Labels::none,
             .open_floor = options.has_seats ? 100 * staging_.unit : 0}),
      routine_(schedule, options.flight, fit_in_place(staging_, hall_), options.most_disks),
      puppets_(staging_.unit, ui.theme.muted),
      candles_(staging_, puppets_),
      rigging_(staging_, hall_.solid_towers().geometry(), puppets_, ui.theme),
      cobweb_(puppets_.prop([&](Sketch& sketch) { sketch_cobweb(sketch, ui.theme.text); })),
      shadow_(puppets_.prop([](Sketch& sketch) {
          sketch.fill(Path{}.ellipse({1, 0}, 20, 3), {black, 0.38});
      })),
      nimble_(static_cast<std::size_t>(routine_.places())) {
    add_woodwork(woodwork_.fill(), staging_, hall_.plan(), ui.theme);
    add_daises(daises_.fill(), staging_, ui.theme);
}

Costume Crew::costume_of(Disk monk, const std::optional<Changeover>& changeover) const {
    const int disks = schedule_.tower.disks;
    const int number = monk.number;
    const auto dye = [&](int count) {
        return ui_.theme.disk_colour(std::min(number, count), count);
    };
    // The colours of the disks depend on how many there are.
    const Colour colour = changeover
                              ? mix(dye(changeover->disks_before), dye(changeover->disks_after),
                                    std::round(changeover->progress * 4) / 4)
                              : dye(disks);
    const double age = seniority_of(monk, disks);
    return {number, mix(colour, black, 0.14),
            number % 5 == 2 || number % 7 == 4 ? Headwear::none : Headwear::hood,
            age < 0.74 ? 0 : std::min(42, rounded(21 + (age - 0.74) * 80))};
}

/// Only on the oldest, and only if they wait for months. After a visit to the gallery, for his own
/// disk or one of the next two, it takes a day to grow again.
double Crew::cobweb_of(Disk monk, const Work& work) const {
    if (seniority_of(monk, schedule_.tower.disks) < 0.93) return 0;
    const Duration half_wait = wait_of(schedule_, monk) / 2;
    if (half_wait < 30 * one_day) return 0;
    const Int128 halves = std::min(work.time, schedule_.working_time()) / half_wait;
    if (halves <= 0 || halves % 8 == 0) return 1;
    return std::min(1.0, static_cast<double>((work.time - half_wait * halves) / 1h) / 24);
}

std::optional<Point> Crew::rope_end(const Labourer& labourer, const Pose& pose) const {
    if (labourer.rope == 0) return std::nullopt;
    return hall_.solid_towers().face_of(labourer.load, pose);
}

void Crew::add_labourer(Layer& layer, const Labourer& labourer, const Costume& costume,
                        std::optional<Point> face) {
    const Actor& actor = labourer.actor;
    if (actor.stance.face != Expression::turned_away) layer.add(shadow_, on_whole_pixels(actor.at));
    puppets_.add(layer, costume, actor);
    if (face)
        rigging_.add_rope(layer, labourer, puppets_.hand_of(actor, actor.stance.turn > 0 ? 1 : 0),
                          *face);
}

void Crew::draw_labourers(Frame& frame, const Cast& cast, const Pose& pose, const Work& work) {
    for (std::size_t place = nimble_.size(); place-- > 0;) {
        if (place >= cast.nimble.size()) {
            frame.new_layer();
            continue;
        }
        const Labourer& labourer = cast.nimble[place];
        Costume costume = costume_of(labourer.monk, work.changeover);
        // Those who stand back are in the shade, so that one who passes them stands out.
        const bool is_spotlit = labourer.monk.number == 1 || routine_.is_hurried() ||
                                work.mood.kind >= Mood::Kind::startled;
        if (!is_spotlit) costume.shade = 3 - std::min(3, rounded(6 * labourer.rope));
        const auto face = rope_end(labourer, pose);
        nimble_[place].draw(frame, {labourer, costume, face},
                            [&](Layer& layer) { add_labourer(layer, labourer, costume, face); });
    }
    std::optional<Point> load;
    for (const Labourer& labourer : cast.away)
        load = labourer.rope > 0 ? rope_end(labourer, pose) : load;
    away_.draw(frame, {cast.away, load}, [&](Layer& layer) {
        for (const Labourer& labourer : cast.away) {
            const double sit = labourer.actor.stance.sit;
            add_labourer(layer, labourer, costume_of(labourer.monk), rope_end(labourer, pose));
            // As he gets up, his cobwebs slide to the floor.
            layer.add(cobweb_,
                      staging_.seat_of(labourer.monk) + Point{10, 16} * (staging_.unit * (1 - sit)),
                      sit * cobweb_of(labourer.monk, work));
        }
    });
    if (!routine_.is_hurried() || cast.nimble.empty() || ui_.theme.motion == Motion::reduced)
        return;
    Layer& hoist = frame.new_layer();
    rigging_.add_common_rope(hoist, cast.nimble.back().actor.at);
    if (pose.flight && pose.flight->move.disk.number <= std::ssize(cast.nimble))
        rigging_.add_trolley(hoist, pose.flight->move.disk,
                             hall_.solid_towers().face_of(pose.flight->move.disk, pose));
}

void Crew::draw_seated(Frame& frame, const Cast& cast, std::uint64_t absent, const Pose& pose,
                       const Work& work) {
    const int disks = schedule_.tower.disks;
    const int count = static_cast<int>(staging_.seats.size());
    double webs = 0;
    for (Disk monk; monk.number <= count; ++monk.number) webs += cobweb_of(monk, work);
    seated_.draw(frame, {absent, webs, work.mood, cast.watched, pose.marked}, [&](Layer& layer) {
        for (Disk monk; monk.number <= count; ++monk.number) {
            const Point seat = staging_.seat_of(monk);
            if (pose.marked == monk)
                layer.add(Glow{{rounded(36 * staging_.unit), rounded(22 * staging_.unit)},
                               ui_.theme.alarm,
                               0.2},
                          seat, 0.6);
            if ((absent & first_move_of(monk)) != 0) continue;
            Stance stance = pastime_of(monk, disks);
            if (cast.watched) {
                stance.face = Expression::watching;
                stance.turn =
                    std::clamp((*cast.watched - seat.x) / staging_.post_spacing, -0.5, 0.5);
            }
            puppets_.add(layer, costume_of(monk), {seat, in_mood(stance, monk, disks, work.mood)});
            layer.add(cobweb_, seat, cobweb_of(monk, work));
        }
    });
}

void Crew::draw(Frame& frame, Pose pose, const Work& work, Instant now) {
    if (pose.flight) pose.flight->is_hoisted = true;
    // With reduced motion all keep the places that they had long before the first move.
    const bool is_still = ui_.theme.motion == Motion::reduced;
    Work stepped = is_still ? Work{-2 * schedule_.period - one_day} : work;
    const Duration step = work.mood.kind == Mood::Kind::anxious ? Duration{1s} : seated_step;
    stepped.mood.time -= phase_of(stepped.mood.time, step);
    if (stepped.mood.kind >= Mood::Kind::startled && work.mood.time < celebration_length)
        frame.changes_in(step - phase_of(work.mood.time, step));

    Cast cast =
        routine_.cast_at(stepped, is_still ? Position{schedule_.tower.disks} : pose.position);
    if (is_still && !cast.nimble.empty()) cast.nimble.front().rope = 0;
    frame.changes_in(cast.is_moving ? Duration{} : until_next_second(work.time));
    std::uint64_t absent = moves_needed(static_cast<int>(cast.nimble.size()));
    for (const Labourer& labourer : cast.away) absent |= first_move_of(labourer.monk);

    const auto [back, floor, front] =
        interludes_.play(frame.hints,
                         {ui_.theme, schedule_, staging_, hall_, puppets_, absent, may_use_floor_,
                          pose.sign == 0.0 && is_labelled_},
                         now);
    woodwork_.draw(frame);
    frame.still_layers = frame.layers.size();
    frame.layers.push_back(back);
    hall_.towers().draw(frame, pose);
    frame.layers.push_back(floor);
    daises_.draw(frame);
    draw_labourers(frame, cast, pose, stepped);
    draw_seated(frame, cast, absent, pose, stepped);
    candles_.draw(frame, work.moves_done(schedule_), pose, schedule_.period);
    frame.layers.push_back(front);
}

}  // namespace hanoi
