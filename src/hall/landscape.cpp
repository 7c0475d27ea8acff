#include <array>
#include <cmath>
#include <numbers>

#include "frame/artwork.h"
#include "hall/hall.h"

namespace hanoi {
namespace {

constexpr double half_turn = std::numbers::pi;

/// Draws in units of a window's width, with the middle of the middle window's sill at 0, 0.
class Landscape {
public:
    Landscape(Sketch& sketch, const HallPlan& plan, int window, const Sky& sky)
        : sketch_(sketch),
          sky_(sky),
          unit_(plan.window_width()),
          transform_{{plan.middle_x, plan.sill()}, unit_},
          spacing_(plan.spacing / unit_),
          centre_(spacing_ * (window - 1)),
          height_(plan.window_height() / unit_) {}

    void draw() {
        sketch_.place(transform_);
        sketch_.fill(whole(), Paint::vertical(
                                  -height_, 0,
                                  {{0, sky_.zenith}, {0.45, sky_.middle}, {0.78, sky_.horizon}}));
        if (sky_.stars > 0.05) add_stars();
        if (clear() > 0 && sky_.heavens.moon.altitude > -1) add_moon();
        if (clear() > 0 && sky_.is_day()) add_sun();
        add_clouds();
        add_hills();
        if (clear() < 1) add_overcast(1 - clear());
        add_fall(std::max(sky_.weather.fall, sky_.storm * 2.5 - 1.5));
        sketch_.place({});
    }

private:
    Path whole() const {
        return Path{}.rectangle({centre_ - 0.51, -height_ - 0.01}, {centre_ + 0.51, 0.01});
    }
    bool shows(double x, double reach) const { return std::abs(x - centre_) < 0.5 + reach; }
    double hill_height() const { return std::min(height_ * 0.42, 0.85); }
    double clear() const { return 1 - std::max(sky_.storm, 0.9 * sky_.weather.overcast); }

    void add_stars() {
        Dice dice{static_cast<unsigned>(rounded(centre_ / spacing_) + 7)};
        std::array<Path, 3> by_brightness;
        for (int star = 0; star < rounded(46 * height_); ++star) {
            const Point at{centre_ + dice.between(-0.5, 0.5),
                           -height_ * (1 - 0.68 * std::pow(dice.between(0, 1), 1.3))};
            const std::size_t kind = star % 9 == 0 ? 2 : static_cast<std::size_t>(star % 2);
            by_brightness.at(kind).circle(
                at, std::max(0.45 / unit_, 0.0019 + 0.0011 * static_cast<double>(kind)));
        }
        double opacity = 0.1;
        for (Path& stars : by_brightness)
            sketch_.fill(std::move(stars), {Colour{226, 232, 255}, sky_.stars * (opacity += 0.25)});
    }

    /// Each window has a third of the course, so that the sun or moon is never behind the wall.
    Point on_course(const Luminary& body) const {
        const double thirds = std::min(sky_.across(body) * 3, 2.999);
        const double into = thirds - std::floor(thirds);
        // It keeps to the sides, where neither the post nor the disks hide it.
        const double across = into < 0.5 ? -0.33 + 0.3 * into : 0.03 + 0.3 * into;
        // It clears the hills soon, so that a winter's sun is seen too.
        const double height = 1 - std::exp(-body.altitude / 16);
        return {spacing_ * (std::floor(thirds) - 1) + across,
                -std::lerp(hill_height() * 0.72, height_ - 0.24, height)};
    }

    void add_halo(Point at, double radius, Colour colour, double opacity) {
        sketch_.fill(Path{}.circle(at, radius), Paint::radial(at, radius,
                                                              {{0, colour, opacity},
                                                               {0.3, colour, opacity * 0.42},
                                                               {0.62, colour, opacity * 0.12},
                                                               {1, colour, 0}}));
    }

    void add_sun() {
        const Point at = on_course(sky_.heavens.sun);
        if (!shows(at.x, 0.45)) return;
        const Colour colour = mix({255, 226, 160}, sky_.horizon, 0.12);
        add_halo(at, 0.45, colour, 0.6 * clear());
        sketch_.fill(Path{}.circle(at, 0.062), {mix(colour, white, 0.35), 0.95 * clear()});
    }

    /// It is drawn lit from the right, and turned towards the sun. By day it is pale.
    void add_moon() {
        const Heavens& heavens = sky_.heavens;
        const Point at = on_course(heavens.moon);
        const double terminator = std::cos(2 * half_turn * heavens.moon_phase);
        if (!shows(at.x, 0.3) || (sky_.is_day() && terminator > 0.7)) return;
        constexpr Colour moonlight{238, 232, 208};
        const double dark = (1 - sky_.daylight) * clear();
        add_halo(at, 0.3, moonlight, 0.17 * (1.3 - terminator) * dark);
        sketch_.place(transform_.at(at, (heavens.moon_tilt - 90) * half_turn / 180, 0.068));
        sketch_.fill(Path{}.circle({}, 1), {mix(sky_.middle, moonlight, 0.1), 0.9 * sky_.stars});
        constexpr int steps = 24;
        Path lit;
        lit.move({0, -1});
        for (int step = 1; step < 2 * steps; ++step) {
            const double angle = half_turn * step / steps;
            lit.line(
                {std::abs(std::sin(angle)) * (step <= steps ? 1 : terminator), -std::cos(angle)});
        }
        sketch_.fill(lit.close(), {moonlight, 0.45 * clear() + 0.55 * dark});
        sketch_.place(transform_.at(at, sky_.faces_north ? half_turn : 0, 0.068));
        sketch_.fill(Path{}
                         .circle({-0.3, -0.32}, 0.26)
                         .circle({0.28, -0.2}, 0.17)
                         .circle({0.42, 0.2}, 0.13)
                         .circle({-0.22, 0.38}, 0.18),
                     {sky_.middle, 0.16 * clear()});
        sketch_.place(transform_);
    }

    /// Round heaps on a flat base.
    void add_cloud(Point base, double width, unsigned seed, const Paint& paint) {
        Dice dice{seed};
        Path cloud;
        cloud.rectangle({-0.5, -0.11}, {0.5, 0}, 0.055);
        for (const auto& [x, radius] :
             {std::pair{-0.29, 0.11}, {-0.08, 0.18}, {0.15, 0.135}, {0.32, 0.085}}) {
            const double size = radius * dice.between(0.85, 1.15);
            cloud.circle({seed % 2 == 0 ? x : -x, -size - 0.004}, size);
        }
        sketch_.place(transform_.at(base, 0, width));
        sketch_.fill(std::move(cloud), paint);
        sketch_.place(transform_);
    }

    void add_clouds() {
        const double opacity = 0.72 * (1 - 0.6 * sky_.stars) * (1 - sky_.storm);
        const Paint paint =
            Paint::vertical(-0.36, 0,
                            {{0, sky_.cloud, opacity},
                             {0.6, sky_.cloud, opacity * 0.85},
                             {1, mix(sky_.cloud, sky_.middle, 0.5), opacity * 0.7}});
        const int count = rounded(13 * std::max(1.0, height_ / 1.4));
        const double round_trip = 3 * spacing_ + 0.6;
        Dice dice{1883};
        for (int cloud = 0; cloud < count; ++cloud) {
            const double along = (cloud + dice.between(0, 0.5)) / count + sky_.wind;
            const double x = (along - std::floor(along) - 0.5) * round_trip;
            const double level =
                std::lerp(hill_height() + 0.06, height_ - 0.26, (cloud * 3 % count + 0.5) / count);
            // Each swells out of nothing at a cloudiness of its own.
            const double width =
                dice.between(0.24, 0.42) * eased(4 * (sky_.weather.cloud - dice.between(0, 0.85)));
            if (width > 0.08 && shows(x, width))
                add_cloud({x, -level}, width, static_cast<unsigned>(cloud), paint);
        }
    }

    /// Limestone peaks, paler with distance and misty at their feet.
    void add_hills() {
        const Colour haze = mix(sky_.middle, sky_.horizon, 0.3);
        for (int range = 0; range < 3; ++range) {
            const double tallest = hill_height() * (1 - 0.22 * range);
            Dice dice{static_cast<unsigned>(1010 + range)};
            Path ridge;
            Point foot{-4.2, -tallest * 0.5};
            ridge.move({foot.x, 0.02}).line(foot);
            while (foot.x < centre_ + 0.6) {
                const double width = dice.between(0.16, 0.3) * (1 + 0.35 * range);
                const Point peak{foot.x + width * dice.between(0.38, 0.62),
                                 -tallest * dice.between(0.68, 1)};
                const Point next{foot.x + width, -tallest * dice.between(0.42, 0.6)};
                ridge.curve({foot.x + width * 0.18, foot.y}, {peak.x - width * 0.2, peak.y}, peak)
                    .curve({peak.x + width * 0.2, peak.y}, {next.x - width * 0.18, next.y}, next);
                foot = next;
            }
            const Colour colour = mix(haze, sky_.land, 0.36 + 0.3 * range);
            const double mist = sky_.weather.mist;
            const Colour rock = mix(colour, sky_.zenith, (0.45 - 0.2 * range) * sky_.weather.frost);
            sketch_.fill(
                ridge.line({foot.x, 0.02}).close(),
                Paint::vertical(
                    -tallest, -tallest * 0.25,
                    {{0.15, mix(colour, sky_.snow, sky_.weather.frost)},
                     {0.45, rock},
                     {1, mix(mix(rock, haze, range == 2 ? 0.06 : 0.4), sky_.cloud, 0.8 * mist)}}));
        }
        add_trees();
    }

    /// At the sides, where the towers leave them in sight.
    void add_trees() {
        Dice dice{static_cast<unsigned>(rounded(centre_ / spacing_) + 40)};
        for (const double side : {-0.42, 0.41}) {
            sketch_.place(
                transform_.at({centre_ + side, 0}, 0, hill_height() * dice.between(0.42, 0.56)));
            sketch_.stroke(Path{}.move({}).line({0, -0.6}), mix(sky_.leaves, black, 0.6), 0.06);
            const Colour top = mix(sky_.leaves, sky_.snow, 0.8 * sky_.weather.frost);
            sketch_.fill(
                Path{}
                    .circle({0, -0.76}, 0.2)
                    .circle({-0.17, -0.56}, 0.17)
                    .circle({0.16, -0.54}, 0.19),
                Paint::vertical(-0.9, -0.35, {{0, top}, {1, mix(sky_.leaves, black, 0.3)}}));
        }
        sketch_.place(transform_);
    }

    /// Banks of cloud that sink from the top.
    void add_overcast(double depth) {
        for (int bank = 2; bank >= 0; --bank) {
            const double edge = -height_ - 0.14 + depth * (0.14 + height_ * (0.12 + 0.14 * bank));
            Dice dice{static_cast<unsigned>(2038 + bank)};
            Path clouds;
            clouds.rectangle({centre_ - 0.6, -height_ - 0.3}, {centre_ + 0.6, edge});
            for (int heap = 0; heap < 50; ++heap) {
                const Point at{(heap - 25 + dice.between(0, 0.6)) * 0.15,
                               edge - dice.between(0, 0.05)};
                const double radius = dice.between(0.1, 0.16);
                if (shows(at.x, radius)) clouds.ellipse(at, radius, radius * 0.7);
            }
            // A storm's clouds are lit from beneath. Other clouds are darker than the sky.
            const Colour colour =
                mix(sky_.zenith, sky_.cloud,
                    0.3 * bank + 0.3 * sky_.storm - 0.1 * bank * (1 - sky_.storm));
            sketch_.fill(
                std::move(clouds),
                Paint::vertical(edge - 0.12, edge + 0.11,
                                {{0, mix(colour, mix(sky_.cloud, sky_.zenith, sky_.storm),
                                         0.3 + 0.3 * sky_.storm)},
                                 {1, mix(colour, sky_.horizon, 0.14 * (bank + 1) * sky_.storm)}}));
        }
    }

    /// Rain, or by day snow, which at night would be taken for stars.
    void add_fall(double amount) {
        const bool snows = sky_.weather.frost > 0.5 && sky_.storm == 0;
        Dice dice{static_cast<unsigned>(rounded(sky_.storm * 100 + sky_.wind * 720 + centre_ + 9))};
        Path drops;
        for (int drop = 0; drop < rounded(70 * height_ * amount); ++drop) {
            const Point at{centre_ + dice.between(-0.5, 0.55), -height_ * dice.between(0.05, 0.66)};
            drops.move(at).line(at + (snows ? Point{-0.004, 0.008} : Point{-0.02, 0.07}));
        }
        sketch_.stroke(
            std::move(drops),
            {snows ? sky_.snow : Colour{170, 176, 210}, snows ? 0.75 * sky_.daylight : 0.26},
            snows ? 0.014 : 0.003);
    }

    Sketch& sketch_;
    const Sky& sky_;
    double unit_;
    Sketch::Transform transform_;
    double spacing_;
    double centre_;
    double height_;
};

}  // namespace

void sketch_landscape(Sketch& sketch, const HallPlan& plan, int window, const Sky& sky) {
    Landscape{sketch, plan, window, sky}.draw();
}

}  // namespace hanoi
