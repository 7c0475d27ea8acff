#include "game/name_entry.h"

#include <array>

#include "base/strings.h"
#include "base/unicode.h"
#include "scoreboard/names.h"

namespace hanoi {
namespace {

constexpr int entry_width = 1240;
constexpr int entry_height = 960;
constexpr int key_pitch = 104;

using KeyRows = std::array<std::u32string_view, 3>;

/// Small letters and capitals; then digits and accents, likewise.
constexpr std::array<KeyRows, 4> key_pages{{
    {U"qwertyuiop", U"asdfghjkl-", U"zxcvbnm.'"},
    {U"QWERTYUIOP", U"ASDFGHJKL-", U"ZXCVBNM.'"},
    {U"1234567890", U"áàâäăçđéèêë", U"íïñóôöơúüưß"},
    {U"1234567890", U"ÁÀÂÄĂÇĐÉÈÊË", U"ÍÏÑÓÔÖƠÚÜƯß"},
}};

}  // namespace

void NameEntry::type(std::string_view text) {
    name_ += decode_utf8(asks_initials() ? InitialsRule::letters_of(text) : printable(text));
    name_.erase(0, name_.find_first_not_of(U' '));
    name_.resize(
        std::min(name_.size(), asks_initials() ? InitialsRule::most_letters : longest_name));
    refused_ = false;
    capitals_ = asks_initials() || name_.empty() || name_.back() == U' ';
}

void NameEntry::erase() {
    if (!name_.empty()) name_.pop_back();
    type("");
}

std::string NameEntry::typed() const {
    const std::u32string whole = name_ + decode_utf8(composition_);
    const std::string name{trimmed(encode_utf8(whole.substr(0, longest_name)))};
    return !asks_initials() || initials_->allows(name) ? name : "";
}

std::optional<std::string> NameEntry::accept() {
    refused_ = typed().empty() && !name_.empty();
    if (!refused_) return typed();
    name_.clear();
    return std::nullopt;
}

Rect NameEntry::lay_out(const Metrics& metrics) {
    const Language& language = ui_.language;
    widgets_.begin(metrics);
    Rect room = metrics.area.no_wider_than(metrics.px(entry_width))
                    .no_taller_than(metrics.px(entry_height));
    if (metrics.arrangement == Arrangement::preview) return room;
    const int pitch = std::min(metrics.px(key_pitch), room.height / 8);
    const Widget skip{language.tr("Skip"), widgets_.leads_to(Answer::skip)};
    const Widget done{
        .label = language.tr("Done"), .act = widgets_.leads_to(Answer::done), .lit = true};
    if (!has_letter_keys_) {
        // High enough to stay above a phone's own keyboard.
        room = Rect{room.x, (metrics.area.y + room.y) / 2, room.width,
                    metrics.is_sideways() ? room.height : room.height * 2 / 3};
        widgets_.add_row(room.take_bottom(metrics.target(key_pitch)).inset(room.width / 12, 0),
                         {skip, done});
        return room;
    }
    // Low enough for a child on a tall screen.
    room.y += (metrics.area.bottom() - room.bottom()) / 2;
    Rect keyboard = room.take_bottom((asks_initials() ? 4 : 5) * pitch);
    const auto next_row = [&] {
        return keyboard.take_top(pitch).inset(0, metrics.space(Space::small));
    };

    for (const std::u32string_view letters :
         key_pages.at((other_keys_ ? 2U : 0U) + (capitals_ ? 1U : 0U))) {
        std::vector<Widget> keys;
        for (const char32_t letter : letters) {
            const std::string text = encode_utf8({&letter, 1});
            if (!asks_initials() || InitialsRule::letters_of(text) == text)
                keys.push_back({text, [this, text] { type(text); }});
        }
        widgets_.add_row(next_row(), std::move(keys));
    }
    const Widget rub_out{language.tr("Delete"), [this] { erase(); }};

    if (asks_initials()) {
        widgets_.add_row(next_row().inset(keyboard.width / 8, metrics.space(Space::small)),
                         {rub_out, skip, done});
        return room;
    }
    widgets_.add_row(
        next_row(),
        {{.label = language.tr("Shift"),
          .act = [this] { capitals_ = !capitals_; },
          .is_chosen = capitals_},
         {.label = other_keys_ ? "abc" : "123 é", .act = [this] { other_keys_ = !other_keys_; }},
         {.label = language.tr("Space"), .act = [this] { type(" "); }, .weight = 2},
         rub_out});
    widgets_.add_row(next_row().inset(keyboard.width / 6, metrics.space(Space::small)),
                     {skip, done});
    return room;
}

std::optional<std::string> NameEntry::respond(const Event& event, const Metrics& metrics) {
    lay_out(metrics);
    const auto* const key = std::get_if<Key>(&event);
    std::optional<Answer> answer;
    if (key != nullptr && key->composition) {
        composition_ = printable(*key->composition);
    } else if (key != nullptr && key->name == Key::Name::character) {
        if (key->text.empty()) return std::nullopt;
        widgets_.drop_focus();
        type(asks_initials() ? encode_utf8({&key->character, 1}) : key->text);
    } else if (key != nullptr && key->name == Key::Name::backspace) {
        erase();
    } else if (is_press_of(Key::Name::escape, event)) {
        answer = Answer::skip;
    } else if (is_press_of(Key::Name::enter, event) && !widgets_.has_focus()) {
        answer = Answer::done;
    } else {
        answer = widgets_.respond(event).next;
    }
    if (answer == Answer::skip) return "";
    return answer == Answer::done ? accept() : std::nullopt;
}

void NameEntry::draw(Frame& frame, const Metrics& metrics) {
    const Theme& theme = ui_.theme;
    Layer& layer = frame.new_layer();
    Rect room = lay_out(metrics);
    const int unit = room.height / 10;
    ui_.write_wrapped(
        layer, heading_,
        Pen{ui_.font(metrics, TextRole::title, Face::light), theme.accent}.as(Role::heading),
        room.take_top(4 * unit));
    const Language& language = ui_.language;
    std::string prompt = asks_initials() ? language.tr("Your three initials, for the scoreboard")
                                         : language.tr("Your name, for the scoreboard");
    if (refused_) prompt = language.tr("Please choose other initials.");
    ui_.write(
        layer, prompt,
        Pen{ui_.font(metrics, TextRole::body), refused_ ? theme.alarm : theme.muted}.as(Role::news),
        room.take_top(2 * unit));
    const Rect field = room.take_top(3 * unit).inset(room.width / (asks_initials() ? 3 : 12), 0);
    layer.outline(field, theme.muted, ui_.corner(field.height / 5), metrics.space(Space::line));
    if (!asks_initials()) frame.hints.text_field = field;
    const std::string shown = encode_utf8(name_) + composition_;
    const Rect inside = field.inset(field.height / 4, 0);
    const Font font = ui_.fitted(shown, ui_.font(Face::regular, field.height / 2), inside.width);
    const Rect name = ui_.write(
        layer, shown, Pen{font, theme.text}.as(asks_initials() ? Role::news : Role::none), inside);
    if (const int width = ui_.measure.width(composition_, font); width > 0)
        layer.fill({name.right() - width, field.y + field.height * 4 / 5, width,
                    metrics.space(Space::line)},
                   theme.accent);
    layer.fill({name.right() + metrics.space(Space::tiny), field.y + field.height / 5,
                metrics.space(Space::line), field.height * 3 / 5},
               theme.accent);
    widgets_.draw(layer);
}

}  // namespace hanoi
