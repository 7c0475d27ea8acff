#include <algorithm>
#include <span>
#include <vector>

#include "game/play_scene.h"
#include "game/score_row.h"
#include "scenes/scores/example_game.h"
#include "scoreboard/async_scoreboard.h"
#include "ui/scene_type.h"

namespace hanoi {
namespace {

/// The best games for one number of disks, beside a replay of the first. The boards that have games
/// take turns.
class ScoresSlide : public Scene {
public:
    ScoresSlide(const UiContext& ui, const AsyncScoreboard& scoreboard, const Slot& slot);

    Frame frame(Size size, Now now) override;
    bool is_empty() const override;

private:
    struct Champions {
        std::vector<Score> best;
        bool is_of_week = false;
        std::vector<Move> record;  ///< of the first
    };

    static Champions read(const Scoreboard& scoreboard, Int128 cycle, Instant week);
    void lay_out(Layer& layer, Size size, const Champions& champions);

    UiContext ui_;
    AsyncScoreboard scoreboard_;
    Slot slot_;
    Pending<Champions> champions_;
    std::optional<GameSession> replay_;
    CachedLayers<Size> words_;
    std::optional<TowersInHall> towers_;
    ExampleGame example_;
};

constexpr int tall_row_pitch = 110;
constexpr int row_pitch = 62;
constexpr int list_width = 1400;

constexpr int most_champions = 5;

ScoresSlide::ScoresSlide(const UiContext& ui, const AsyncScoreboard& scoreboard, const Slot& slot)
    : ui_(ui),
      scoreboard_(scoreboard),
      slot_(slot),
      champions_(
          scoreboard.read([cycle = slot.cycle, week = slot.start - board_week](
                              const Scoreboard& board) { return read(board, cycle, week); })),
      example_(ui, slot.length) {}

ScoresSlide::Champions ScoresSlide::read(const Scoreboard& scoreboard, Int128 cycle, Instant week) {
    std::vector<int> sizes = scoreboard.sizes(week);
    if (sizes.empty()) sizes = scoreboard.sizes();
    if (sizes.empty()) return {};
    const int disks = sizes[static_cast<std::size_t>(floor_mod(cycle, std::ssize(sizes)))];
    const Board board = scoreboard.board({.disks = disks, .rows = most_champions, .week = week});
    Champions champions{.best = board.best, .is_of_week = board.is_of_week};
    if (!champions.best.empty()) champions.record = scoreboard.record_of(champions.best.front().id);
    return champions;
}

bool ScoresSlide::is_empty() const {
    if (champions_.is_waiting()) return scoreboard_.is_locked_out();
    const Champions* const champions = champions_.value();
    return champions == nullptr || (champions->best.empty() && !slot_.invites);
}

void ScoresSlide::lay_out(Layer& layer, Size size, const Champions& champions) {
    const std::vector<Score>& best = champions.best;
    const Language& language = ui_.language;
    const Metrics metrics{size};
    const int disks = best.front().disks;
    Rect room = metrics.area;
    SlideHeading{metrics, room}.add(layer, ui_, board_title(language, disks, champions.is_of_week),
                                    language.tr("Replay: {}", shown_name(language, best.front())));
    const bool tall = room.height > room.width;
    const int pitch =
        std::max(metrics.row(TextRole::body), metrics.px(tall ? tall_row_pitch : row_pitch));
    // The towers keep half of the room.
    const int rows = std::min(static_cast<int>(best.size()), room.height / 2 / pitch);
    Rect list = room.take_bottom(rows * pitch);
    list = list.no_wider_than(metrics.px(list_width));
    for (const Score& score : std::span{best}.first(static_cast<std::size_t>(rows)))
        add_score_row(layer, ui_, metrics,
                      list.take_top(pitch).inset(0, metrics.space(Space::tiny)), score, false);
    room.take_bottom(metrics.space(Space::wide));
    towers_.emplace(ui_, room, disks);
}

Frame ScoresSlide::frame(Size size, Now now) {
    Frame frame = ui_.blank_frame(size);
    const Champions* const champions = champions_.value();
    if (champions == nullptr) {
        frame.changes_in(scoreboard_.poll_interval());
        return frame;
    }
    if (champions->best.empty()) {
        example_.draw(frame, now);
        return frame;
    }
    if (!replay_) {
        replay_.emplace(Position{champions->best.front().disks}, Post::C);
        replay_->replay(champions->record, std::chrono::seconds{1}, slot_.length - 2 * slide_pause);
    }
    // The words go on top of the towers, but are laid out first, since that places the towers.
    Frame words;
    words_.draw(words, size, [&](Layer& layer) { lay_out(layer, size, *champions); });
    replay_->advance(now.uptime);
    towers_->draw(frame, replay_->pose(now.uptime), now.wall);
    frame.add_layers(words.layers);
    frame.changes_in(replay_->lasts(now.uptime));
    return frame;
}

SceneMaker prepare(const Settings& settings) {
    return [options = read_play_options(settings)](
               const SceneContext& context) -> std::unique_ptr<Scene> {
        if (context.slot)
            return std::make_unique<ScoresSlide>(context.ui, *context.scoreboard, *context.slot);
        auto scene = std::make_unique<PlayScene>(context, options);
        scene->show_scores();
        return scene;
    };
}

}  // namespace

const SceneType& scores_scene() {
    static const SceneType type{.name = "scores",
                                .prepare = prepare,
                                .section = "play",
                                .slide_time = std::chrono::seconds{30},
                                .home_label = translatable("Scores"),
                                .home_detail = translatable("The best games, with replays")};
    return type;
}

}  // namespace hanoi
