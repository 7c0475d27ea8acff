#pragma once

#include <fstream>
#include "base/unicode.h"
#include "scoreboard/async_scoreboard.h"
#include "support/games.h"
#include "support/scene_fixture.h"
#include "ui/scene_type.h"

namespace hanoi {

/// Saves a picture to look at, if HANOI_PICTURES names a folder.
inline void keep_picture(const PixelView& picture, const std::string& name) {
    if (const char* const folder = std::getenv("HANOI_PICTURES")) {
        std::filesystem::create_directories(folder);
        std::ofstream{std::filesystem::path{folder} / (name + ".png"), std::ios::binary}
            << encode_png(picture);
    }
}

/// Works a scene as a person would, finding things on the screen by their words.
struct SceneDriver {
    SceneDriver(Size screen, const std::string& theme, Language language = {})
        : fixture(theme, std::move(language)), size(screen), scoreboard(scores_file()) {}
    virtual ~SceneDriver() = default;
    virtual Scene& seen() = 0;

    Now now() const { return {started + time, time}; }
    void press(Key::Name key) { send(Key{key}); }
    std::filesystem::path scores_file() const { return folder.path() / "scores.db"; }
    SceneContext context() {
        return {fixture.ui(), std::make_shared<AsyncScoreboard>(storage, scores_file())};
    }

    /// The clock here is not real, so it would outrun the disk.
    Frame look() {
        storage.settle();
        Frame frame = seen().frame(size, now());
        if (frame.hints.lasts > 0s) return frame;
        storage.settle();
        return seen().frame(size, now());
    }
    std::string reads() { return words_in(look()); }

    /// A scene may ask the disk and look for the answer within one event. So that this is no race,
    /// the disk catches up before the event and stands still during it.
    bool send(const Event& event) {
        storage.settle();
        std::promise<void> handled;  // its end releases the disk
        const auto pause = AsyncScoreboard{storage, scores_file()}.read(
            [until = handled.get_future().share()](const Scoreboard&) {
                until.wait();
                return true;
            });
        return seen().handle(event, size, now());
    }

    void type(std::string_view text) {
        for (const char32_t letter : decode_utf8(text)) {
            send(Key{Key::Name::character, letter, false, encode_utf8({&letter, 1})});
        }
    }

    void tap(Offset at) {
        send(Pointer{Pointer::Action::press, at});
        send(Pointer{Pointer::Action::release, at});
    }

    void drag(Offset from, Offset to) {
        send(Pointer{Pointer::Action::press, from});
        send(Pointer{Pointer::Action::move, to});
        send(Pointer{Pointer::Action::release, to});
    }

    Offset place_of(const std::string& label) {
        const Frame frame = look();
        for (const auto& [text, item] : all_of<Text>(frame)) {
            const Rect place = item.bounds.moved(frame.drift);
            if (text.letters == label) return {place.centre_x(), place.centre_y()};
        }
        throw std::runtime_error("the screen does not say " + label);
    }

    void tap(const std::string& label) { tap(place_of(label)); }

    /// The first control whose name begins so.
    std::optional<Meaning> control(const std::string& name) {
        for (const Meaning& meaning : meanings_of(look())) {
            if (meaning.role >= Role::button && meaning.words.starts_with(name)) return meaning;
        }
        return std::nullopt;
    }

    /// Taps a control, or sets a slider, as a screen reader does.
    void use(const std::string& name, std::optional<int> value = {}) {
        const auto found = control(name);
        if (!found)
            throw std::runtime_error("there is no control " + name + " in: " + said_in(look()));
        const Offset at{found->place.centre_x(), found->place.centre_y()};
        send(Pointer{Pointer::Action::press, at, true, value});
        send(Pointer{Pointer::Action::release, at, true, value});
    }

    void keep(const std::string& name) {
        if (std::getenv("HANOI_PICTURES") == nullptr) return;
        Image image{size};
        Painter{fixture.typesetter}.paint(look(), image.view());
        keep_picture(image.view(), name);
    }

    TemporaryFolder folder;
    SceneFixture fixture;
    Size size;
    Instant started;
    Duration time{};
    Scoreboard scoreboard;
    LogBook log;
    StorageThread storage{log.writer()};
};

}  // namespace hanoi
