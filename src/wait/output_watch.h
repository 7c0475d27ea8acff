#pragma once

#include <string>
#include <string_view>

namespace hanoi {

/// Follows a command's output. It is plain for as long as it is text and colours, with the cursor
/// going only along its line and on to the next. Only then is it sure to stay out of the towers.
class OutputWatch {
public:
    struct Pieces {
        std::string plain;
        std::string rest;
    };

    /// Holds back a letter or sequence that is not yet whole.
    Pieces take(std::string_view output);
    std::string take_held();

    bool is_plain() const { return is_plain_; }
    bool has_unfinished_line() const { return has_unfinished_line_; }
    bool may_have_lines_below() const { return may_have_lines_below_; }

    /// After the last column the cursor is in a state that some terminals cannot save and restore.
    bool is_at_edge(int columns) const {
        return column_ > 0 && columns > 0 && column_ % static_cast<std::size_t>(columns) == 0;
    }

private:
    /// One letter, or one escape sequence.
    void follow(std::string_view text);

    std::string held_;
    std::size_t column_ = 0;
    bool is_plain_ = true;
    bool has_unfinished_line_ = false;
    bool may_have_lines_below_ = false;
};

}  // namespace hanoi
