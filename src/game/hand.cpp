#include "game/hand.h"

#include <cmath>

#include "frame/frame.h"

namespace hanoi {

void Hand::lift(Disk disk, Post post, Duration now, Duration stage) {
    destination_ = static_cast<double>(index_of(post));
    start_ = Carry{disk, post, destination_, 0};
    started_ = now;
    stage_ = stage;
    landing_.reset();
}

void Hand::steer(double across, Duration now) {
    if (!start_ || landing_) return;
    destination_ = std::clamp(across, 0.0, 2.0);
    if (now >= started_ + 2 * stage_) start_->across = destination_;
}

void Hand::put_on(Post post, Duration now) {
    if (!start_) return;
    // A disk that is still rising keeps its timing; else it crosses from where it is.
    if (now > started_ + stage_) {
        start_ = carry(now);
        started_ = now - stage_;
    }
    destination_ = static_cast<double>(index_of(post));
    landing_ = post;
}

Duration Hand::arrival() const {
    const bool crosses = !landing_ || (start_ && start_->across != destination_);
    return started_ + stage_ * (crosses ? 2 : 1);
}

std::optional<Carry> Hand::carry(Duration now) const {
    if (!start_) return std::nullopt;
    Carry carry = *start_;
    carry.lift = fade_in(now - started_, stage_);
    carry.across = std::lerp(carry.across, destination_, fade_in(now - started_ - stage_, stage_));
    if (landing_ && now >= arrival()) {
        if (now >= arrival() + stage_) return std::nullopt;
        carry = {carry.disk, *landing_, destination_, 1 - fade_in(now - arrival(), stage_)};
    }
    return carry;
}

bool Hand::is_moving(Duration now) const {
    return start_ && now < arrival() + (landing_ ? stage_ : Duration{});
}

}  // namespace hanoi
