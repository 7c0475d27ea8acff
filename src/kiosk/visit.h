#pragma once

#include <map>
#include <memory>
#include <optional>
#include <variant>

#include "kiosk/banner.h"
#include "kiosk/home_screen.h"
#include "kiosk/kiosk_setup.h"
#include "pictures/notice_board.h"

namespace hanoi {

/// One visitor's stay. All that they chose goes with it.
class Visit {
public:
    static constexpr Duration warning_length = std::chrono::seconds{10};

    /// It keeps this setup and these notices, even if they change meanwhile.
    Visit(std::shared_ptr<const KioskSetup> setup, StorageThread& storage,
          std::shared_ptr<NoticeBoard> board, Notices notices, TextMeasure& measure,
          std::size_t language, Duration now);
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;

    /// Begins at the notice that was touched, in the scene that was showing it if there is one.
    void stay_on(const std::shared_ptr<const Notice>& notice, std::unique_ptr<Scene> scene,
                 Duration now);

    Frame frame(Size size, Now now);
    void handle(const Event& event, Size size, Now now);

    /// Any pointer counts as touch: many touch screens pass for a mouse, and there may be no keys.
    void note_input_kind(const Event& event);

    /// When it is over, unless there is input before.
    Duration ends_at() const { return last_input_ + setup_->options.idle + warning_length; }

private:
    struct OpenScene {
        OpenScene(const SceneType& kind, std::unique_ptr<Scene> made, const UiContext& ui,
                  Duration now)
            : type(&kind), scene(std::move(made)), opened_at(now), buttons(ui) {}

        Now own_time(Now now) const { return {now.wall, now.uptime - opened_at}; }
        bool is_for_watching() const { return !type->watch_label.empty(); }
        bool is_a_notice() const { return type == &notices_scene(); }

        const SceneType* type;
        std::unique_ptr<Scene> scene;
        Duration opened_at;
        Menu<const SceneType*> buttons;  ///< in the banner; null leads home
    };

    bool is_warning(Duration uptime) const { return uptime >= ends_at() - warning_length; }
    UiContext ui_for(const SceneType* scene) const;
    /// Null on the home screen.
    OpenScene* open_scene() const;
    void go_to(const SceneType* scene, Duration now, std::unique_ptr<Scene> made = nullptr);
    std::unique_ptr<Scene> make_scene(const SceneType& scene) const;
    Rect lay_out_buttons(OpenScene& open, const Banner& banner);
    std::optional<const SceneType*> respond_in(OpenScene& open, const Event& event,
                                               const Event& in_scene, const Banner& banner,
                                               Now now);
    void add_banner(Layer& layer, const Banner& banner);
    void add_warning(Frame& frame, Duration left) const;

    std::shared_ptr<const KioskSetup> setup_;
    StorageThread& storage_;
    std::shared_ptr<NoticeBoard> board_;
    Notices notices_;
    std::size_t notice_index_ = 0;
    TextMeasure& measure_;
    Duration last_input_;
    Input input_ = Input::any;
    Language language_;  ///< a copy, so that the scenes that are kept follow a change
    std::map<const SceneType*, OpenScene> scenes_;  ///< the open one, and the lesson and the game
    std::variant<HomeScreen, OpenScene*> place_;

    ScenePlacer placer_;
    CachedLayers<Size> banner_;  ///< until there is input
};

}  // namespace hanoi
