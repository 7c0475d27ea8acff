#pragma once

#include "base/worker.h"
#include "pictures/notice.h"

namespace hanoi {

/// A folder of notices for a running kiosk. Only one thread touches the folder, and nothing waits
/// for that one, so the notices that it has read go on while a share hangs.
class NoticeBoard {
public:
    NoticeBoard(std::filesystem::path folder, Log log)
        : reader_(std::make_unique<Reader>(std::move(folder), std::move(log))) {}
    /// Leaves a reader that is stuck to end by itself.
    ~NoticeBoard() {
        result_within(std::chrono::milliseconds{500},
                      [reader = std::move(reader_)]() mutable { return reader.reset(), true; });
    }
    NoticeBoard(const NoticeBoard&) = delete;
    NoticeBoard& operator=(const NoticeBoard&) = delete;

    /// Does nothing while the last look is still going on.
    void look_again(Day today, Size screen, bool with_report,
                    std::chrono::seconds time = std::chrono::days{1}) {
        if (look_ && look_->is_waiting()) return;
        earlier_ = notices();
        look_ = reader_->worker.ask([&folder = reader_->folder, today, screen, with_report,
                                     time](const std::stop_token& stop) {
            auto found = std::make_shared<const Notices>(folder.read(today, screen, time, stop));
            if (with_report && !stop.stop_requested()) folder.write_report(*found, today);
            return found;
        });
    }

    /// As of the last look that has ended.
    std::shared_ptr<const Notices> notices() const {
        const auto* const latest = look_ ? look_->value() : nullptr;
        return latest == nullptr ? earlier_ : *latest;
    }

    Pending<std::shared_ptr<const Bitmap>> load(const Notice& notice, Size box) {
        return loader_.ask(
            [picture = notice.picture, box](const std::stop_token&) { return picture(box); });
    }

    /// Waits for all that was asked for.
    void settle() const {
        reader_->worker.settle();
        loader_.settle();
    }

private:
    struct Reader {
        Reader(std::filesystem::path path, Log log) : folder(std::move(path), std::move(log)) {}

        NoticeFolder folder;
        Worker worker;
    };

    std::unique_ptr<Reader> reader_;
    std::optional<Pending<std::shared_ptr<const Notices>>> look_;
    std::shared_ptr<const Notices> earlier_ = std::make_shared<Notices>();
    Worker loader_;
};

}  // namespace hanoi
