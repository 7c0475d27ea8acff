#pragma once

#include <set>
#include <string>

#include "ui/scene_type.h"

namespace hanoi {

/// The exercises that are done, by their names, kept on the student's desk if there is one.
/// docs/formats.md has the format. What cannot be read is left as it is, until forget().
class Homework {
public:
    explicit Homework(std::optional<Desk> desk);

    bool is_done(std::string_view exercise) const { return done_.contains(exercise); }
    /// Adds to what is stored by now, which another window may have changed.
    void mark_done(std::string_view exercise);
    void forget();

    const std::optional<Desk>& desk() const { return desk_; }

    /// Why progress is not being kept; empty while it is.
    const std::string& problem() const { return problem_; }

private:
    using Names = std::set<std::string, std::less<>>;

    Names read() const;
    void write() const;
    void attempt(const std::function<void()>& work);

    std::optional<Desk> desk_;
    Names done_;
    std::string problem_;
};

}  // namespace hanoi
