#include "ui/confetti.h"

#include <random>

#include "frame/artwork.h"
#include "ui/metrics.h"

namespace hanoi {

void draw_confetti(Frame& frame, const UiContext& ui, Duration time, Confetti amount) {
    const bool is_plenty = amount != Confetti::some;
    constexpr double fall = 1.9;  // seconds
    const double seconds = fraction(time, std::chrono::seconds{1});
    const double spread = is_plenty ? 1.6 : 0.5;
    if (seconds >= spread + fall || ui.theme.motion == Motion::reduced) return;
    frame.keeps_moving();
    if (amount == Confetti::plenty_in_a_glow)
        frame.backdrop.centre = mix(ui.theme.glow, ui.theme.disks.back(),
                                    0.25 * std::sin(3.14 * seconds / (spread + fall)));

    const Metrics metrics{frame.size};
    std::minstd_rand random;
    const auto chance = [&] { return static_cast<double>(random() % 1000) / 1000; };
    Layer& layer = frame.new_layer();
    for (int piece = 0; piece < (is_plenty ? 180 : 60); ++piece) {
        const double along = (seconds - spread * chance()) / fall;
        const double x = chance() * frame.size.width;
        const double turn = along * (8 + 10 * chance()) + piece;
        if (along <= 0 || along >= 1) continue;
        // It seems to tumble as its width swings.
        const Size size{metrics.px(4 + 14 * std::abs(std::cos(turn))), metrics.space(Space::gap)};
        const Colour colour =
            is_plenty && piece % 2 == 0 ? ui.theme.accent : ui.theme.disk_colour(piece % 7 + 1, 7);
        layer.add(Box{size, colour, metrics.space(Space::line)},
                  pixel(rounded(x + metrics.space(Space::wide) * std::sin(turn / 2)),
                        rounded(along * (0.5 + along / 2) * frame.size.height) - size.height),
                  (1 - along) * 5);
    }
}

}  // namespace hanoi
