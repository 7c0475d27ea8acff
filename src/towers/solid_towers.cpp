// Solid towers are layers from back to front: reflections, the sign, plinths, a stack for each
// post, the far side of a flying disk, the rods, and its near side. A disk on a rod is drawn both
// behind and before it, so the rod shows through the hole with no change to its own sprite. Only
// the flying disk's layers are built for each frame.

#include "towers/solid_towers.h"

#include <bit>

#include "towers/tower_geometry.h"

namespace hanoi {

namespace {

constexpr Duration streak_time = std::chrono::milliseconds{60};

/// Between pixels a disk costs more to paint, and is a little blurred. That is worth
/// it only while it is slow.
Point shown_point(const TowerGeometry& geometry, Flight flight, std::size_t from_height,
                  std::size_t to_height) {
    constexpr double fast = 4;  // pixels a frame
    const Point at = flight_point(geometry, flight, from_height, to_height);
    flight.progress =
        std::min(1.0, flight.progress + fraction(std::chrono::seconds{1}, flight.length * 60));
    const Point next = flight_point(geometry, flight, from_height, to_height);
    return std::hypot(next.x - at.x, next.y - at.y) < fast ? at : on_whole_pixels(at);
}

}  // namespace

SolidTowers::SolidTowers(const UiContext& ui, const Rect& area, int disks, int posts, Ground ground,
                         TowerLook look)
    : ui_(ui),
      area_(area),
      geometry_(area, disks, posts, look.least_type),
      ground_(ground),
      look_(look) {
    for (Disk disk; disk.number <= disks && ground == Ground::polished; ++disk.number)
        mirrored_sides_.push_back(mirrored_side(cylinder_of(disk, Pose{Position{disks}})));
    add_plinths(plinths_.fill());
}

Rect SolidTowers::lane() const {
    return Rect::between(area_.x, rounded(geometry_.lane_top), area_.right(),
                         rounded(geometry_.post_top));
}

Rect SolidTowers::column(Post post) const {
    const double left = geometry_.x_of(post) - geometry_.post_spacing / 2;
    return Rect::between(rounded(left), rounded(geometry_.lane_top),
                         rounded(left + geometry_.post_spacing), rounded(geometry_.foot_y()));
}

Point SolidTowers::face_of(Disk disk, const Pose& pose) const {
    const auto resting = pose.resting_bits();
    const auto height = [&](Post post, int from_disk = 1) {
        return static_cast<std::size_t>(
            std::popcount(resting.at(index_of(post)) >> (from_disk - 1)));
    };
    if (const auto& flight = pose.flight; flight && flight->move.disk == disk)
        return shown_point(geometry_, *flight, height(flight->move.from), height(flight->move.to));
    const Post post = pose.position.post_of(disk);
    return {geometry_.x_of(post), geometry_.face_y(height(post, disk.number))};
}

bool SolidTowers::numbers_fit_on_disks() const {
    return geometry_.thickness >=
               std::max(look_.least_type * 6 / 7, look_.labels == Labels::all ? 8 : 12) &&
           geometry_.smallest_radius >= 8;
}

Cylinder SolidTowers::cylinder_of(Disk disk, const Pose& pose) const {
    Cylinder cylinder;
    cylinder.radius = geometry_.radius(disk);
    cylinder.thickness = geometry_.thickness;
    cylinder.hole = std::min(geometry_.hole_radius, cylinder.radius * 0.7);
    cylinder.colour = mix(ui_.theme.disk_colour(disk.number, geometry_.disks), black, look_.shade);
    if (disk > pose.largest_in_play.value_or(disk))
        cylinder.colour = mix(cylinder.colour, ui_.theme.base, 0.8);
    cylinder.finish = ui_.theme.finish;
    cylinder.lighting = look_.side;
    if (look_.labels != Labels::none && numbers_fit_on_disks()) {
        cylinder.label = std::to_string(disk.number);
        cylinder.label_size =
            std::max(look_.least_type,
                     rounded(std::min({geometry_.thickness + 0.4, geometry_.thickness * 0.48 + 7,
                                       geometry_.smallest_radius})));
    }
    if (pose.marked == disk) cylinder.outline = ui_.theme.alarm;
    return cylinder;
}

void SolidTowers::add_shadow(Layer& layer, Disk disk, Point underside, double opacity) const {
    // No wider than the next disk, which is the smallest that it can fall on.
    const double step =
        (geometry_.largest_radius - geometry_.smallest_radius) / std::max(1, geometry_.disks - 1);
    const double spread = std::min(step, geometry_.plinth_radius - geometry_.largest_radius);
    if (spread < 3) return;
    const double radius = geometry_.radius(disk) + spread;
    layer.add(Glow{{rounded(radius), rounded(radius * foreshortening)},
                   black,
                   1 - std::min(1.8 * spread / radius, 0.6)},
              underside, 0.75 * opacity);
}

void SolidTowers::add_halo(Layer& layer, Disk disk, Point face) const {
    const double radius = geometry_.radius(disk);
    const double reach = geometry_.largest_radius * 0.2;
    layer.add(Glow{{rounded(radius + reach),
                    rounded(radius * foreshortening + geometry_.thickness / 2 + reach * 0.7)},
                   ui_.theme.alarm,
                   0.4},
              on_whole_pixels({face.x, face.y + geometry_.thickness / 2}), 0.8);
}

void SolidTowers::add_plinths(Layer& layer) const {
    const double radius = geometry_.plinth_radius;
    Cylinder plinth;
    plinth.radius = radius;
    plinth.thickness = geometry_.plinth_thickness;
    plinth.hole = geometry_.hole_radius;
    plinth.colour = ui_.theme.base;
    plinth.finish = ui_.theme.finish;
    plinth.lighting = look_.side;
    plinth.label_size = std::max(
        look_.least_type, rounded(std::min(plinth.thickness + 1, plinth.thickness * 0.5 + 8)));
    for (const Post post : first_posts(geometry_.posts)) {
        layer.add(
            Glow{{rounded(radius * 1.14), rounded(radius * foreshortening * 1.3)}, black, 0.6},
            {geometry_.x_of(post) + std::round(radius * 0.03),
             geometry_.floor_y + plinth.thickness + std::round(radius * 0.015)},
            0.6);
    }
    for (const Post post : first_posts(geometry_.posts)) {
        if (look_.labels != Labels::none &&
            plinth.thickness >= std::max(7, look_.least_type * 3 / 4))
            plinth.label = letter(post);
        layer.add(plinth, {geometry_.x_of(post), geometry_.floor_y});
    }
}

void SolidTowers::add_stack(Layer& layer, Post post, const Pose& pose) const {
    const double x = geometry_.x_of(post);
    const std::vector<Disk> stack = pose.resting_on(post);
    for (std::size_t level = 0; level < stack.size(); ++level) {
        if (pose.marked == stack[level])
            add_halo(layer, stack[level], {x, geometry_.face_y(level + 1)});
    }
    std::size_t height = 0;
    for (const Disk disk : stack) {
        add_shadow(layer, disk, {x, geometry_.face_y(height)}, pose.opacity * pose.opacity);
        layer.add(cylinder_of(disk, pose), {x, geometry_.face_y(++height)}, pose.opacity);
    }
    if (look_.labels == Labels::all && !numbers_fit_on_disks())
        add_numbers_beside(layer, post, pose);
}

/// Disks too thin for a number get one beside them, as many as have room.
void SolidTowers::add_numbers_beside(Layer& layer, Post post, const Pose& pose) const {
    if (geometry_.largest_radius < 110) return;
    const Pen pen{
        {Face::regular, std::max({10, look_.least_type, rounded(geometry_.largest_radius / 20)})},
        ground_ == Ground::none ? ui_.theme.muted : ui_.theme.text,
        Align::left,
        pose.opacity,
        Role::none};
    const int line = pen.font.size + 1;
    const std::vector<Disk> stack = pose.resting_on(post);
    double free_y = geometry_.floor_y;
    for (std::size_t level = 0; level < stack.size(); ++level) {
        const double y = geometry_.face_y(level + 1) + geometry_.thickness / 2;
        // The far side of a wider disk lower down may be where the number would go.
        const double rim = geometry_.radius(stack[level]);
        double clear = rim;
        for (std::size_t below = 0; below < level; ++below) {
            const double radius = geometry_.radius(stack[below]);
            const double depth =
                std::max(0.0, geometry_.face_y(below + 1) - y - line / 3.0) / foreshortening;
            if (depth < radius) clear = std::max(clear, std::sqrt(radius * radius - depth * depth));
        }
        if (y > free_y || clear > rim + 2 * line ||
            (look_.least_type > 0 && geometry_.x_of(post) + clear + 1.5 * line > area_.right()))
            continue;
        free_y = y - line;
        ui_.write(layer, std::to_string(stack[level].number), pen,
                  {rounded(geometry_.x_of(post) + clear + line / 3.0), rounded(y - line / 2.0),
                   2 * line, line});
    }
}

void SolidTowers::add_rods(Layer& layer, const Heights& heights) const {
    for (const Post post : first_posts(geometry_.posts)) {
        const double foot = std::round(geometry_.face_y(heights.at(index_of(post))));
        layer.add(Rod{geometry_.rod_radius, foot - geometry_.post_top, geometry_.hole_radius,
                      mix(ui_.theme.post, black, look_.shade), ui_.theme.finish, look_.side},
                  {geometry_.x_of(post), foot});
    }
}

void SolidTowers::add_flight(Layer& on_floor, Layer& behind_rods, Layer& before_rods, Pose pose,
                             const Heights& heights) {
    const bool travels = ui_.theme.motion == Motion::full;
    if (!travels) {
        const auto [still, seen] = without_travel(pose);
        pose = still;
        pose.opacity *= seen;
    }
    const auto height = [&](Post post) { return heights.at(index_of(post)); };
    Move move;
    Point at;
    if (pose.flight) {
        move = pose.flight->move;
        at = shown_point(geometry_, *pose.flight, height(move.from), height(move.to));
    } else if (pose.carry) {
        move = {pose.carry->disk, pose.carry->post, pose.carry->post};
        at = carry_point(geometry_, *pose.carry, height(move.to));
    } else {
        return;
    }
    const Cylinder cylinder = cylinder_of(move.disk, pose);
    if (pose.marked == move.disk) add_halo(behind_rods, move.disk, at);
    if (auto earlier = pose.flight; travels && earlier && !earlier->is_hoisted) {
        earlier->progress = std::max(
            0.0, earlier->progress - std::min(0.1, fraction(streak_time, earlier->length)));
        streaks_.add(behind_rods, cylinder, at,
                     flight_point(geometry_, *earlier, height(move.from), height(move.to)));
    }
    if (ground_ == Ground::polished && !(pose.flight && pose.flight->is_hoisted)) {
        // The light from the windows throws the disk's shadow in front of the plinths.
        const double out = std::min(std::abs(at.x - geometry_.x_of(move.from)),
                                    std::abs(at.x - geometry_.x_of(move.to)));
        const double radius = cylinder.radius * 1.3;
        on_floor.add(
            Glow{{rounded(radius), rounded(radius * foreshortening) + 2}, black, 0.4},
            on_whole_pixels({at.x, geometry_.foot_y() + geometry_.plinth_thickness / 2}),
            std::min(ui_.theme.is_light() ? 0.22 : 0.55, 3 * out / geometry_.post_spacing));
    }
    if (at.y > geometry_.post_top - cylinder.hole * foreshortening) {
        const Post post = at.x == geometry_.x_of(move.from) ? move.from : move.to;
        const double stack_y = geometry_.face_y(height(post));
        const double gap = stack_y - geometry_.thickness - at.y;
        add_shadow(behind_rods, move.disk, {at.x, stack_y},
                   pose.opacity * (1 - gap / (geometry_.largest_radius * 0.3)));
    }
    for (Disk disk = move.disk; disk.number >= 1 && pose.is_airborne(disk); --disk.number)
        add_in_air(behind_rods, before_rods, disk,
                   {at.x, at.y - geometry_.thickness * (move.disk.number - disk.number)}, pose);
    if (pose.block == move.disk) add_case(before_rods, move.disk, at);
}

void SolidTowers::add_in_air(Layer& behind_rods, Layer& before_rods, Disk disk, Point at,
                             const Pose& pose) const {
    Cylinder cylinder = cylinder_of(disk, pose);
    if (at.y > geometry_.post_top - cylinder.hole * foreshortening) {
        // The rod passes in front of the disk's far side and behind its near side.
        const int strip = geometry_.rod_radius + 1;
        behind_rods.add(cylinder, at, pose.opacity,
                        Rect::between(rounded(at.x) - strip, area_.y, rounded(at.x) + strip,
                                      rounded_up(at.y + cylinder.hole * foreshortening) + 2));
        cylinder.rod_gap = geometry_.rod_radius;
    }
    before_rods.add(std::move(cylinder), at, pose.opacity);
}

void SolidTowers::add_reflection(Layer& layer, Post post, const Pose& pose) const {
    const double deepest = geometry_.plinth_radius * 0.36;
    double depth = 0;
    for (const Disk disk : pose.resting_on(post)) {
        if (depth >= deepest) break;
        layer.add(mirrored_sides_.at(static_cast<std::size_t>(disk.number - 1)),
                  {geometry_.x_of(post),
                   std::round(geometry_.floor_y + 1.5 * geometry_.plinth_thickness + depth)},
                  0.24 * pose.opacity * (1 - depth / deepest));
        depth += geometry_.thickness;
    }
}

void SolidTowers::add_ghost(Layer& layer, const Ghost& ghost, const Pose& pose) const {
    std::size_t height = 0;
    for (Disk disk{geometry_.disks}; disk.number >= 1; --disk.number) {
        Cylinder likeness = cylinder_of(disk, pose);
        likeness.label.clear();
        likeness.outline = ui_.theme.text;
        layer.add(std::move(likeness), {geometry_.x_of(ghost.post), geometry_.face_y(++height)},
                  ghost.opacity);
    }
}

/// `face` is that of the block's lowest disk.
void SolidTowers::add_case(Layer& layer, Disk block, Point face) const {
    const double margin = geometry_.largest_radius * 0.07;
    const double radius = geometry_.radius(block);
    const double above = geometry_.thickness * (block.number - 1) +
                         geometry_.smallest_radius * foreshortening + margin;
    const Size size{rounded(2 * (radius + margin)),
                    rounded(above + geometry_.thickness + radius * foreshortening + margin / 3)};
    const Point corner{face.x - size.width / 2.0, face.y - above};
    layer.add(Box{size, ui_.theme.accent, rounded(2 * margin)}, corner, 0.16);
    layer.add(Box{size, ui_.theme.accent, rounded(2 * margin), std::max(1, rounded(margin / 4))},
              corner);
}

Size SolidTowers::sign_size() const {
    const double radius = geometry_.plinth_radius;
    const int width = rounded(std::max(radius * 0.52, std::min(radius * 0.65, 110.0)));
    return {width, width * 11 / 25};
}

/// On a pole behind the first two plinths, so high that even a whole tower leaves it in sight.
Point SolidTowers::sign_place() const {
    const Size size = sign_size();
    Disk widest{geometry_.disks};
    while (widest.number > geometry_.disks / 2 &&
           2 * geometry_.radius(widest) + size.width > geometry_.post_spacing)
        --widest.number;
    const double level =
        geometry_.face_y(static_cast<std::size_t>(geometry_.disks - widest.number));
    return on_whole_pixels(
        {geometry_.x_of(Post::A) + geometry_.post_spacing / 2,
         std::min(geometry_.floor_y - 1.45 * size.height, level - 0.8 * size.height)});
}

void SolidTowers::add_sign(Layer& layer, double fall) const {
    const Theme& theme = ui_.theme;
    // In the shade, since it is the largest bright thing that never moves.
    const double shade = theme.is_light() ? 0 : 0.26;
    const double scorched = std::clamp(fall * 2, 0.0, 1.0);
    Placard sign{sign_size(),
                 {},
                 0,
                 mix(theme.sign, black, shade + 0.35 * scorched),
                 mix(theme.sign_text, black, 1.3 * shade + 0.5 * scorched)};
    Font font{Face::bold, sign.size.height * 3 / 10};
    if (font.size < 4) return;
    sign.lines = sign_lines(ui_.language);
    for (const std::string& line : sign.lines)
        font = ui_.fitted(line, font, sign.size.width * 21 / 25);
    sign.font_size = font.size;

    Point at = sign_place();
    layer.add_cord(at, {at.x, geometry_.floor_y}, sign.size.height * 0.12,
                   mix(theme.post, theme.base, 0.3));
    if (fall < 0) {
        sign.lean -= 0.1 * fall;
    } else {
        // It is thrown up and to the side, and lands on its back.
        at = {at.x + fall * sign.size.width * 0.2, std::lerp(at.y, geometry_.floor_y, fall) -
                                                       6.5 * sign.size.height * fall * (1 - fall)};
        sign.lean += 0.55 * std::sin(2.4 * fall);
        sign.upright = 1 - 0.66 * fall * fall;
    }
    layer.add(std::move(sign), at);
}

void SolidTowers::draw(Frame& frame, const Pose& pose) {
    say_position(frame, ui_.language, pose, geometry_.posts);
    const auto resting = pose.resting_bits();
    for (const Post post : first_posts(geometry_.posts)) {
        if (ground_ == Ground::none) break;
        reflections_.at(index_of(post))
            .draw(frame, {resting.at(index_of(post)), pose.opacity},
                  [&](Layer& layer) { add_reflection(layer, post, pose); });
    }
    Layer& on_floor = frame.new_layer();
    sign_.draw(frame, pose.sign, [&](Layer& layer) {
        if (pose.sign && look_.labels != Labels::none) add_sign(layer, *pose.sign);
    });
    plinths_.draw(frame);
    ghost_.draw(frame, pose.ghost, [&](Layer& layer) {
        if (pose.ghost) add_ghost(layer, *pose.ghost, pose);
    });
    draw_trail(frame, pose.trail, ui_.theme.alarm);
    // Disks that fade uncover the whole length of the rods.
    bare_rods_.draw(frame, pose.opacity < 1, [&](Layer& layer) {
        if (pose.opacity < 1) add_rods(layer, {});
    });
    Heights heights{};
    for (const Post post : first_posts(geometry_.posts)) {
        const std::size_t index = index_of(post);
        heights.at(index) = static_cast<std::size_t>(std::popcount(resting.at(index)));
        stacks_.at(index).draw(frame,
                               {resting.at(index), pose.marked, pose.largest_in_play, pose.opacity},
                               [&](Layer& layer) { add_stack(layer, post, pose); });
    }
    auto behind_rods = std::make_shared<Layer>();
    auto before_rods = std::make_shared<Layer>();
    add_flight(on_floor, *behind_rods, *before_rods, pose, heights);
    if (pose.block && !pose.is_airborne(*pose.block)) {
        const Post post = pose.position.post_of(*pose.block);
        const auto level =
            pose.resting_on(post).size() + 1 - static_cast<std::size_t>(pose.block->number);
        add_case(*before_rods, *pose.block, {geometry_.x_of(post), geometry_.face_y(level)});
    }
    frame.layers.push_back(std::move(behind_rods));
    rods_.draw(frame, heights, [&](Layer& layer) { add_rods(layer, heights); });
    frame.layers.push_back(std::move(before_rods));
}

}  // namespace hanoi
