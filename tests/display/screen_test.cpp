#include "display/screen.h"

#include "display/window_system.h"
#include "support/scene_fixture.h"
#include "ui/problem_scene.h"

namespace hanoi {
namespace {

TEST(Monitors, CountFromTheLeftWithoutMirrors) {
    const Monitor left{{0, 200, 1280, 720}, 1};
    const Monitor right{{1280, 0, 1920, 1080}, 0};
    const Monitor projector{{1280, 0, 1024, 768}, 2};
    EXPECT_THAT(arranged({projector, right, left, left}, true), ElementsAre(left, right));
    EXPECT_THAT(arranged({projector, right}, false), ElementsAre(right, projector));
}

TEST(Screen, NeverShowsATimeBeforeItsLastInput) {
    struct Recorder : Scene {
        explicit Recorder(std::vector<Duration>& times) : seen(times) {}
        Frame frame(Size size, Now now) override {
            seen.push_back(now.uptime);
            return {.size = size};
        }
        std::vector<Duration>& seen;
    };
    struct Nowhere : Presenter {
        Canvas canvas() override { return {image.view()}; }
        void show(std::span<const Rect> /*areas*/) override {}
        Image image{{8, 8}};
    };
    Typesetter typesetter;
    std::vector<Duration> times;
    Screen screen{std::make_unique<Nowhere>(),
                  {[&] { return std::make_unique<Recorder>(times); }, typesetter}};
    screen.handle(Key{Key::Name::enter}, {{}, 17ms});
    screen.paint({{}, 16ms});
    screen.paint({{}, 33ms});
    EXPECT_THAT(times, ElementsAre(17ms, 33ms));

    screen.expose();
    screen.paint({{}, 50ms});
    EXPECT_TRUE(screen.has_painted());
    screen.expose();
    EXPECT_FALSE(screen.has_painted());
}

TEST(Screen, RecoversWhenTheRendererLosesItsTextures) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    ASSERT_EQ(SDL_VideoInit(nullptr), 0);
    {
        SceneFixture fixture;
        const auto window = owned(SDL_CreateWindow("", 0, 0, 200, 150, 0), "open a window");
        const auto make_scene = [&] {
            return std::make_unique<SolveScene>(fixture.ui(), SolvePlan{});
        };
        Screen screen{make_texture_presenter(window.get()), {make_scene, fixture.typesetter}};
        SDL_Surface* const surface = SDL_GetWindowSurface(window.get());
        const auto pixels = [&] {
            return std::string(static_cast<const char*>(surface->pixels),
                               static_cast<std::size_t>(surface->pitch) * 150);
        };
        screen.paint({});
        screen.show();
        const std::string before = pixels();
        SDL_FillRect(surface, nullptr, 0);
        screen.paint({});
        screen.show();
        ASSERT_FALSE(pixels() == before);
        screen.device_lost();
        screen.paint({});
        screen.show();
        EXPECT_TRUE(pixels() == before);
    }
    SDL_VideoQuit();
    SDL_Quit();
}

/// Shows on pixels that the test can read, and queued frames at once.
class ImagePresenter : public Presenter, public FrameQueue {
public:
    explicit ImagePresenter(Image& shown) : shown_(shown), canvas_(shown.size()) {}

    Canvas canvas() override { return {canvas_.view(), std::exchange(is_new_, false)}; }

    void show(std::span<const Rect> areas) override {
        for (const Rect& area : areas) copy_turned(canvas_.view(), Turn::none, shown_.view(), area);
    }

    FrameQueue* queue() override { return this; }
    void begin() override {}
    std::span<std::uint32_t> room() override { return store_; }
    void send() override {}

    void add(std::span<Patch> patches, std::chrono::steady_clock::time_point /*due*/) override {
        for (auto& [area, image] : patches) {
            for (int y = 0; y < area.height; ++y)
                std::copy_n(image.row(y), area.width, shown_.view().row(area.y + y) + area.x);
        }
    }

private:
    Image& shown_;
    Image canvas_;
    // Too small for some frames.
    std::vector<std::uint32_t> store_ = std::vector<std::uint32_t>(30'000);
    bool is_new_ = true;
};

TEST(Screen, QueuedFramesHaveThePixelsOfPaintedOnes) {
    SceneFixture fixture;
    const auto make_scene = [&] {
        return std::make_unique<MonksScene>(fixture.ui(), make_schedule({}));
    };
    Image eager_pixels{{640, 360}};
    Image plain_pixels{eager_pixels.size()};
    Screen eager{std::make_unique<ImagePresenter>(eager_pixels), {make_scene, fixture.typesetter}};
    Screen plain{std::make_unique<ImagePresenter>(plain_pixels), {make_scene, fixture.typesetter}};
    const auto at = [](int frame) {
        return Now{Instant{1'800'000'000s + frame * 17ms}, frame * 17ms};
    };
    const auto differs = [&](int y) {
        return !std::equal(eager_pixels.view().row(y), eager_pixels.view().row(y) + 640,
                           plain_pixels.view().row(y), [](std::uint32_t one, std::uint32_t other) {
                               return (one ^ other) << 8U == 0;
                           });
    };
    int queued = 0;
    for (int frame = 0; frame < 240; ++frame) {
        plain.paint(at(frame));
        plain.show();
        if (frame % 40 == 0) eager.expose();
        if (frame % 10 != 0 && eager.queue() != nullptr && eager.queue_frame(at(frame), {})) {
            ++queued;
        } else {
            eager.paint(at(frame));
            eager.show();
        }
        for (int y = 0; y < 360; ++y)
            ASSERT_FALSE(differs(y)) << "frame " << frame << ", row " << y;
    }
    EXPECT_GT(queued, 150);
}

TEST(Notice, StandsBelowTheScene) {
    SceneFixture fixture;
    ProblemScene scene{fixture.ui(), std::make_unique<SolveScene>(fixture.ui(), SolvePlan{})};
    const Frame frame = scene.frame(full_hd, {});
    const auto [text, item] = all_of<Text>(frame).back();
    EXPECT_THAT(text.letters, HasSubstr("hanoi check"));
    const auto items = items_of(frame);
    for (std::size_t i = 0; i + 2 < items.size(); ++i)
        EXPECT_FALSE(items[i].bounds.touches(item.bounds));
}

}  // namespace
}  // namespace hanoi
