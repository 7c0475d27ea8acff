#include <boost/algorithm/string/join.hpp>
#include <utility>

#include "base/strings.h"
#include "frame/frame.h"
#include "lesson/call_tree.h"
#include "ui/panel.h"

namespace hanoi {
namespace {

constexpr int tallest_slot = 56;

constexpr Duration growth_delay = std::chrono::milliseconds{200};
constexpr Duration growth_length = std::chrono::milliseconds{600};

/// The tree of calls, with the program and the call stack beside it.
class RecursionView : public LessonView {
public:
    explicit RecursionView(const ViewContext& context) : LessonView(context) {
        const Tower& tower = state_.playback.tower();
        const Language& language = ui_.language;
        Layer& cards = cards_.fill();
        program_ = add_card(cards, layout_.side, language.tr("THE PROGRAM"));

        stack_ = add_card(cards, layout_.stack, language.tr("CALL STACK"));
        const Font small = ui_.font(metrics_, TextRole::caption);
        const std::string cost = language.trn("{0} call in all, but never more than {1} at once.",
                                              "{0} calls in all, but never more than {1} at once.",
                                              moves_needed(tower.disks), tower.disks) +
                                 " " + language.tr("Time is exponential, memory linear.");
        // The stack comes first.
        const int needed = metrics_.row(
            TextRole::caption,
            static_cast<int>(break_lines(ui_.measure, cost, small, stack_.width).size()));
        if (stack_.height - needed >= tower.disks * least_pitch())
            ui_.write_wrapped(cards, cost, {small, ui_.theme.muted, Align::left},
                              stack_.take_bottom(needed));

        if (layout_.main.empty()) return;
        Rect room = add_card(cards, layout_.main, language.tr("RECURSION TREE"));
        if (!layout_.is_slide)
            ui_.write_wrapped(
                cards,
                language.tr("Each node is a call, above the move that it makes. Its left branch "
                            "clears the way; its right branch stacks back on top."),
                {small, ui_.theme.muted},
                room.take_bottom(metrics_.row(TextRole::caption, metrics_.is_stacked() ? 4 : 1)));
        tree_.emplace(context, room);
    }

    void draw(Frame& frame) override {
        const Playback& playback = state_.playback;
        const double grown =
            state_.grown_at && ui_.theme.motion == Motion::full
                ? fade_in(state_.now - *state_.grown_at - growth_delay, growth_length)
                : 1;
        if (grown < 1) frame.keeps_moving();
        cards_.draw(frame);
        if (!program_.empty()) add_program(frame.new_layer(), playback);
        if (!stack_.empty()) add_stack(frame.new_layer(), playback);
        if (tree_) tree_->draw(frame, playback, grown);
    }

    void add_widgets(Widgets& widgets) override {
        const auto set = [this](int code) { state_.code = static_cast<Code>(code); };
        widgets.add_row(layout_.choices,
                        {{.label = listing().title,
                          .slider = Slider{0, static_cast<int>(Code::cpp),
                                           static_cast<int>(state_.code), set, U"", U"l", true},
                          .name = ui_.language.tr("Language of the program")}});
    }

    void point_at(const Pointer& pointer) override {
        if (tree_) state_.playback.jump_to(tree_->move_at(pointer.at));
    }

private:
    Listing listing() const {
        return listing_in(state_.code, ui_.language, state_.playback.tower());
    }
    int least_pitch() const { return metrics_.least_type * 5 / 4; }

    /// A program that is too long to be legible shows the lines around the current one.
    void add_program(Layer& layer, const Playback& playback) const {
        const Listing program = listing();
        int current = program.entry;
        if (const auto move = playback.last_move())
            current = move->disk.number == 1 ? program.base_case : program.move;
        if (playback.new_calls() > 0)
            current = playback.new_calls() == 1 && playback.made() > 0 ? program.second_call
                                                                       : program.first_call;
        const auto line = [&](int index) {
            return program.lines.at(static_cast<std::size_t>(index));
        };
        layer.say({Role::code, boost::join(program.lines, "\n"), program_});
        layer.say({Role::text,
                   ui_.language.tr("Line {0}: {1}", current + 1, trimmed(line(current))),
                   program_});

        const int count = static_cast<int>(program.lines.size());
        const int shown = std::clamp(program_.height / least_pitch(), 1, count);
        const int first = std::clamp(current - shown / 2, 0, count - shown);
        const int height = std::min(program_.height / shown, metrics_.row(TextRole::lead));
        Font font{Face::mono,
                  std::clamp(height * 4 / 5, metrics_.least_type, metrics_.type(TextRole::body))};
        for (const std::string& each : program.lines) font = ui_.fitted(each, font, program_.width);
        Rect rest = program_;
        for (int index = first; index < first + shown; ++index) {
            const Rect row = rest.take_top(height);
            if (index == current) {
                const Rect bar = row.inset(-metrics_.space(Space::small), 0);
                layer.fill(bar, ui_.theme.alarm, ui_.corner(metrics_.space(Space::small)),
                           current == program.entry ? 0.1 : 0.25);
                layer.fill({bar.x, bar.y, metrics_.space(Space::tiny), bar.height},
                           ui_.theme.alarm);
            }
            const bool is_cut =
                (index == first && first > 0) || (index + 1 == first + shown && index + 1 < count);
            ui_.write(layer, is_cut ? "…" : line(index),
                      {font, index == current ? ui_.theme.text : ui_.theme.muted, Align::left, 1,
                       Role::none},
                      row);
        }
    }

    /// It grows upwards, into as many slots as there are disks.
    void add_stack(Layer& layer, const Playback& playback) const {
        const Language& language = ui_.language;
        const Theme& theme = ui_.theme;
        const auto calls = playback.calls();
        const int slots = std::clamp(stack_.height / least_pitch(), 1, playback.tower().disks);
        const int pitch = std::min(metrics_.target(tallest_slot), stack_.height / slots);
        const int size =
            std::clamp(pitch * 3 / 4, metrics_.least_type, metrics_.type(TextRole::caption));
        Rect rest = stack_.inset(-metrics_.space(Space::small), 0);

        std::string spoken;
        for (const Tower& call : calls) spoken += (spoken.empty() ? "" : ", ") + call_name(call);
        layer.say({playback.is_playing() ? Role::text : Role::news,
                   calls.empty() ? "" : language.tr("On the stack: {}.", spoken), stack_});

        // With too few slots the outermost calls sink out of sight.
        const std::size_t sunk =
            calls.size() - std::min(calls.size(), static_cast<std::size_t>(slots));
        for (std::size_t depth = sunk; std::cmp_less(depth - sunk, slots); ++depth) {
            const Rect slot = rest.take_bottom(pitch).inset(0, std::max(1, pitch / 16));
            const int corner = ui_.corner(metrics_.space(Space::small));
            if (depth >= calls.size()) {
                layer.outline(slot, mix(theme.panel, theme.muted, 0.2), corner, 1);
                continue;
            }
            const Tower& call = calls[depth];
            const bool top = depth + 1 == calls.size();
            std::string doing = language.tr("moving disk {}", call.disks);
            if (playback.new_calls() > 0) doing = language.tr("just called");
            if (!top)
                doing = calls[depth + 1].to == call.to ? language.tr("stacking back")
                                                       : language.tr("clearing the way");
            layer.fill(slot, top ? theme.alarm : theme.accent, corner, top ? 0.28 : 0.16);
            Rect words = slot.inset(metrics_.space(Space::small), 0);
            words.take_left(ui_.write(layer, call_name(call),
                                      {{Face::mono, size}, theme.text, Align::left, 1, Role::none},
                                      words)
                                .width +
                            size / 3);
            ui_.label(layer, metrics_, doing,
                      {ui_.font(Face::regular, size * 9 / 10), theme.text, Align::right}, words);
        }
    }

    std::optional<CallTree> tree_;
    Rect program_;
    Rect stack_;
    CachedLayers<> cards_;
};

}  // namespace

std::unique_ptr<LessonView> make_recursion_view(const ViewContext& context) {
    return std::make_unique<RecursionView>(context);
}

}  // namespace hanoi
