#include "lesson/homework.h"

#include <boost/algorithm/string/join.hpp>
#include <format>
#include <ranges>

#include "base/strings.h"
#include "config/ini.h"

namespace hanoi {

Homework::Homework(std::optional<Desk> desk) : desk_(std::move(desk)) {
    attempt([this] { done_ = read(); });
}

void Homework::mark_done(std::string_view exercise) {
    if (!done_.emplace(exercise).second) return;
    attempt([&, is_all_stored = desk_ && problem_.empty()] {
        Names stored = read();
        // Another window may have started afresh, and only what was never stored outlives that.
        if (is_all_stored) done_ = {std::string{exercise}};
        done_.merge(stored);
        write();
    });
}

void Homework::forget() {
    done_.clear();
    attempt([this] { write(); });
}

Homework::Names Homework::read() const {
    const std::string stored = desk_ ? desk_->read_progress() : "";
    if (stored.empty()) return {};
    Findings findings;
    const std::vector<IniLine> lines = parse_ini(stored, "progress", findings);
    findings.refuse_faults();
    if (lines.size() != 2 || lines[0].key != "format" || lines[0].value != "1" ||
        lines[1].key != "done")
        throw std::runtime_error("what is stored is damaged, or from a newer version");
    return split(lines[1].value, ", ") | std::ranges::to<Names>();
}

void Homework::write() const {
    if (desk_)
        desk_->write_progress(std::format("format = 1\ndone = {}\n", boost::join(done_, ", ")));
}

void Homework::attempt(const std::function<void()>& work) {
    try {
        problem_.clear();
        work();
    } catch (const std::exception& error) {
        problem_ = error.what();
    }
}

}  // namespace hanoi
