// The runner for a browser. The page's JavaScript makes a Page for an address, hands it the input,
// and calls step() at the browser's frames. program.d.ts describes both directions.

#include <emscripten/bind.h>

#include <bit>

#include "display/loop.h"
#include "display/runner.h"
#include "kiosk/kiosk_scene.h"
#include "options/appearance.h"
#include "options/legend.h"
#include "os/web/browser.h"
#include "web/address.h"

namespace hanoi {
namespace {

using emscripten::val;
using Milliseconds = std::chrono::duration<double, std::milli>;

Address address_of(const val& query, Findings& findings) {
    NamedTexts pairs;
    for (const val& pair : emscripten::vecFromJSArray<val>(query))
        pairs.emplace_back(pair[0].as<std::string>(), pair[1].as<std::string>());
    return read_address(pairs, findings);
}

val files_named_by(const val& query) {
    Findings ignored;
    const auto files = address_of(query, ignored).files;
    return val::array(files.begin(), files.end());
}

std::string in_css(Colour colour) {
    return std::format("rgb({},{},{})", colour.red, colour.green, colour.blue);
}

val object_of(const NamedTexts& pairs) {
    val object = val::object();
    for (const auto& [name, value] : pairs) object.set(name, value);
    return object;
}

val object_of(const Meaning& meaning) {
    constexpr std::array roles{"", "heading", "text", "code", "news", "button", "post", "slider"};
    const Rect& place = meaning.place;
    val object = object_of(
        {{"role", roles.at(static_cast<std::size_t>(meaning.role))}, {"words", meaning.words}});
    object.set("place", val::array(std::vector{place.x, place.y, place.width, place.height}));
    if (!meaning.enabled) object.set("isDisabled", true);
    if (meaning.is_on) object.set("isOn", *meaning.is_on);
    if (meaning.is_open) object.set("isOpen", *meaning.is_open);
    if (meaning.role != Role::slider) return object;
    const Meaning::Range& range = meaning.range;
    object.set("range", val::array(std::vector{range.least, range.most, range.value}));
    object.set("value", range.words);
    return object;
}

Desk desk_in_browser() {
    return {[] { return ask_storage("progress")["text"].as<std::string>(); },
            [](const std::string& progress) { ask_storage("keepProgress", progress); },
            [](const std::string& text) { browser().call<void>("copy", text); }};
}

struct CanvasPresenter : Presenter {
    static constexpr int band_length = 100'000;

    /// pixman has no short way for this, and takes several times as long.
    static constexpr auto in_canvas_order = [](std::uint32_t pixel) {
        return 0xff000000 | std::rotl(pixel & 0xff00ff, 16) | (pixel & 0xff00);
    };

    explicit CanvasPresenter(val function) : put(std::move(function)) {}

    Canvas canvas() override {
        const bool is_new = image.size() != size;
        if (is_new) {
            image = Image{};  // first, so that the two do not take memory together
            image = Image{size};
        }
        return {image.view(), is_new};
    }

    /// In bands, to spare a second whole picture in the canvas's order of colours.
    void show(std::span<const Rect> areas) override {
        for (Rect area : areas) {
            while (!area.empty()) {
                const Rect band = area.take_top(band_length / area.width);
                auto next = band_pixels.begin();
                for (int y = band.y; y < band.bottom(); ++y) {
                    const std::uint32_t* const row = image.view().row(y) + band.x;
                    next = std::transform(row, row + band.width, next, in_canvas_order);
                }
                put(emscripten::typed_memory_view(static_cast<std::size_t>(band.area()),
                                                  band_pixels.data()),
                    band.x, band.y, band.width, size.width, size.height);
            }
        }
    }

    /// A browser does not tell its rate, but each of its frames is a beat. With so short a period
    /// the Pacer takes every first, second or third of them, whichever suits the limit.
    std::optional<Refresh> refresh() override {
        return Refresh{Duration{std::chrono::seconds{1}} / 120, beat};
    }

    val put;
    Size size;
    Image image;
    std::vector<std::uint32_t> band_pixels = std::vector<std::uint32_t>(band_length);
    std::chrono::steady_clock::time_point beat;
};

class Page : public Display {
public:
    Page(const val& query, const val& put)
        : address_(address_of(query, findings_)),
          clock_(read_start_time(settings()) - settings().now()),
          language_code_(read_language_codes(settings(), installed_catalogues(),
                                             address_.sources.locales, findings_)
                             .front()),
          language_(installed_catalogues().load(language_code_)),
          theme_(read_theme(settings(), findings_)),
          canvas_(new CanvasPresenter{put}),
          screen_(std::unique_ptr<Presenter>{canvas_},
                  {[this] { return make_scene(); }, typesetter_}),
          loop_({.frames_per_second =
                     settings().get(option::fps).value_or(DisplayOptions{}.frames_per_second)},
                *this, {clock_.start()}) {}

    val describe() const;

    void resize(int width, int height, double density) {
        density_ = density;
        canvas_->size = {width, height};
        screen_.expose();
        loop_.expect_events();
    }

    double step(double frame_time) {
        canvas_->beat = std::chrono::steady_clock::time_point{
            std::chrono::round<std::chrono::microseconds>(Milliseconds{frame_time})};
        const Now now{clock_.now().wall,
                      std::max<Duration>(canvas_->beat - clock_.start(), Duration{})};
        // The first picture is never the blank middle of a transition.
        if (kiosk_) kiosk_->has_transitions = now.uptime > std::chrono::seconds{1};
        return Milliseconds{loop_.step(now).value_or(now.uptime) - now.uptime}.count();
    }

    void point(const std::string& action, int x, int y, bool is_finger) {
        send(Pointer{
            static_cast<Pointer::Action>(parse_name(action, {"down", "move", "up", "cancel"})),
            {x, y},
            is_finger});
    }

    bool press(const std::string& name, unsigned shortcut, bool repeat, const std::string& text) {
        const auto known =
            parse_name(name, {"character", "enter", "escape", "backspace", "tab", "back_tab",
                              "left", "right", "up", "down", "home", "end"});
        return send(Key{static_cast<Key::Name>(known), shortcut, repeat, text, {}, false});
    }

    /// Presses the control at that place, or sets a slider there to `value`.
    void operate(int x, int y, const val& value, const std::string& input) {
        Pointer pointer{Pointer::Action::press, {x, y}};
        if (value.isNumber()) pointer.value = value.as<int>();
        send(pointer);
        pointer.action = Pointer::Action::release;
        send(pointer);
        input_ = static_cast<Input>(parse_name(input, {"mouse", "touch", "keyboard"}));
    }

    val meanings() const {
        val all = val::array();
        for (const Meaning& meaning : screen_.meanings())
            all.call<void>("push", object_of(meaning));
        return all;
    }

    /// All that is in the browser's field counts as one composition, since any of it may change.
    void write(const std::string& text) { send(Key{.composition = text}); }

    val text_field() const {
        const auto field = screen_.text_field();
        return field ? val::array(std::vector{field->x, field->y, field->width, field->height})
                     : val::null();
    }

    val bookmark() const { return object_of(scene_->bookmark()); }

    void return_to(const val& query) {
        Findings shown_before;
        address_of(query, shown_before)
            .sources.settings.leniently(shown_before,
                                        [&](const Settings& left) { scene_->return_to(left); });
        resize(canvas_->size.width, canvas_->size.height, density_);
    }

    void speak(const std::string& code) {
        language_code_ = code;
        language_ = installed_catalogues().load(code);
        scene_->resume();
    }

    bool handle_events(Now /*now*/) override { return true; }
    std::span<Screen> screens() override { return {&screen_, 1}; }
    void wait(std::chrono::milliseconds /*time*/) override {}

private:
    const Settings& settings() const { return address_.sources.settings; }

    std::unique_ptr<Scene> make_scene() {
        std::unique_ptr<Scene> scene;
        if (address_.mode == "kiosk") {
            KioskSetup setup = load_kiosk(address_.sources, findings_);
            setup.findings = {};  // the page shows them itself
            kiosk_.emplace(KioskShared{std::make_shared<KioskSetup>(std::move(setup)), storage_});
            scene = std::make_unique<KioskScene>(*kiosk_, typesetter_);
        } else {
            const SceneType& type = **std::ranges::find(
                all_scenes(), address_.mode.value_or("monks"), &SceneType::name);
            if (!findings_.attempt([&] { make_ = settings().leniently(findings_, type.prepare); }))
                make_ = type.prepare(Settings{{}, settings().now()});
            scene = make_({.ui = {theme_, language_, typesetter_, &input_, &density_},
                           .scoreboard = std::make_shared<AsyncScoreboard>(storage_, ""),
                           .has_system_field = true,
                           .desk = desk_in_browser()});
        }
        scene_ = scene.get();
        return scene;
    }

    bool send(const Event& event) {
        note_input(event, input_);
        loop_.expect_events();
        return screen_.handle(event, clock_.now());
    }

    Findings findings_;
    Address address_;
    Clock clock_;
    std::string language_code_;
    Language language_;
    Theme theme_;
    Input input_ = Input::any;
    double density_ = 1;
    Typesetter typesetter_;
    StorageThread storage_{log_to_stderr};
    std::optional<KioskShared> kiosk_;
    SceneMaker make_;
    // The screen owns these two.
    Scene* scene_ = nullptr;
    CanvasPresenter* canvas_;
    Screen screen_;
    Loop loop_;
};

val Page::describe() const {
    const Catalogues catalogues = installed_catalogues();
    NamedTexts languages;
    for (const std::string& code : catalogues.codes())
        languages.emplace_back(code, catalogues.load(code).name());
    val page = object_of({{"mode", address_.mode.value_or("")},
                          {"title", kiosk_ ? kiosk_->setup->options.title : ""},
                          {"language", language_code_}});
    page.set("languages", object_of(languages));
    page.set("faults", val::array(findings_.faults()));
    page.set("warnings", val::array(findings_.warnings()));
    page.set("colours", object_of({{"background", in_css(theme_.background)},
                                   {"panel", in_css(theme_.panel)},
                                   {"text", in_css(theme_.text)},
                                   {"accent", in_css(theme_.accent)},
                                   {"on-accent", in_css(ink_on(theme_.accent))}}));
    page.set("labels", object_of({{"monks", language_.tr("The monks")},
                                  {"learn", language_.tr("Learn")},
                                  {"play", language_.tr("Play")},
                                  {"travel", language_.tr("Time travel")},
                                  {"language", language_.tr("Language")},
                                  {"full-screen", language_.tr("Full screen")},
                                  {"licences", language_.tr("Licences")},
                                  {"close", language_.tr("Close")},
                                  {"name", language_.tr("Your name, for the scoreboard")}}));
    return page;
}

EMSCRIPTEN_BINDINGS(hanoi) {  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)
    emscripten::function("filesNamedBy", files_named_by);
    emscripten::class_<Page>("Page")
        .constructor<const val&, const val&>()
        .function("describe", &Page::describe)
        .function("resize", &Page::resize)
        .function("step", &Page::step)
        .function("point", &Page::point)
        .function("press", &Page::press)
        .function("operate", &Page::operate)
        .function("meanings", &Page::meanings)
        .function("write", &Page::write)
        .function("textField", &Page::text_field)
        .function("bookmark", &Page::bookmark)
        .function("returnTo", &Page::return_to)
        .function("speak", &Page::speak);
}

}  // namespace
}  // namespace hanoi
