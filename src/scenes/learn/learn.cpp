#include "config/parse.h"
#include "options/tower.h"
#include "os/user.h"
#include "scenes/learn/learn_scene.h"
#include "scoreboard/names.h"
#include "ui/scene_type.h"

namespace hanoi {
namespace {

/// In the order of the enum.
std::vector<std::string> view_names() {
    return {"idea", "recursion", "binary", "rules", "map", "growth", "race", "try"};
}

/// Likewise.
std::vector<std::string> code_names() {
    return {"pseudo", "python", "java", "cpp"};
}

Code parse_code(std::string_view text) {
    return static_cast<Code>(parse_name(text, code_names()));
}

View parse_view(std::string_view text) {
    return static_cast<View>(parse_name(text, view_names()));
}

}  // namespace

namespace option {

constexpr Option<View> view{
    {"view", "VIEW", "idea, recursion, binary, rules, map, growth, race or try"}, parse_view};
constexpr Option<Code> code{{"code", "CODE", "the program in pseudo, python, java or cpp"},
                            parse_code};

}  // namespace option

LessonOptions read_lesson_options(const Settings& settings) {
    LessonOptions lesson;
    const Position start = read_start(settings, lesson.tower.disks);
    lesson.tower = {start.disks(), Post::A, read_goal(settings)};
    lesson.head_start = read_move(settings, start).value_or(0);
    settings.read(option::period, lesson.period);
    settings.read(option::view, lesson.view);
    settings.read(option::code, lesson.code);
    return lesson;
}

namespace {

SceneMaker prepare(const Settings& settings) {
    const LessonOptions lesson = read_lesson_options(settings);
    return [lesson,
            make_slide =
                prepare_lesson_slide(settings, settings.get(option::view).value_or(View::idea)),
            name = settings.get(option::name), is_view_set = settings.get(option::view).has_value(),
            texts = LessonTexts{assets_folder() / "lessons/exercises.ini"}](
               const SceneContext& context) -> std::unique_ptr<Scene> {
        if (context.slot) return make_slide(context);
        LessonOptions options = lesson;
        if (context.is_public() && !is_view_set) options.view = View::idea;
        return std::make_unique<LearnScene>(context, texts, options, name);
    };
}

}  // namespace

const SceneType& learn_scene() {
    static const SceneType type{
        .name = "learn",
        .prepare = prepare,
        .mode = ModeKind::interactive,
        .help = "the solution explained, step by step",
        .options = {&option::playable_disks, &option::goal, &option::period, &option::move,
                    &option::view, &option::code, &option::name, &option::scores_file},
        .slide_time = std::chrono::seconds{35},
        .home_label = translatable("Learn"),
        .home_detail = translatable("Why it takes so many moves")};
    return type;
}

Bookmark LearnScene::bookmark() const {
    if (game_)
        return {{"mode", "play"},
                {"disks", std::to_string(game_->session().game().start().disks())}};
    const Playback& playback = lesson_.own_playback();
    Bookmark place{{"view", view_names().at(static_cast<std::size_t>(lesson_.view()))},
                   {"disks", std::to_string(playback.tower().disks)},
                   {"move", std::to_string(playback.made_of_solution())}};
    if (const Code code = lesson_.state().code; code != Code::pseudo || is_code_named_)
        place.emplace_back("code", code_names().at(static_cast<std::size_t>(code)));
    return place;
}

void LearnScene::return_to(const Settings& bookmarked) {
    game_.reset();
    lesson_.go_to(read_lesson_options(bookmarked));
}

bool LearnScene::handle(const Event& event, Size size, Now now) {
    if (game_) {
        const auto [used, watch] = game_->respond(event, size, now);
        if (watch) {
            game_.reset();
            lesson_.set_disks(watch->disks);
        }
        return used;
    }
    const auto [used, tower] = lesson_.respond(event, size, now);
    if (tower) game_.emplace(context_, PlayOptions{Position{tower->disks}, tower->to, name_, true});
    return used;
}

}  // namespace hanoi
