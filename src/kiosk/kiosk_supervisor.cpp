#include "kiosk/kiosk_supervisor.h"

#include <thread>
#include <utility>

#include "base/strings.h"
#include "os/signals.h"
#include "os/user.h"

namespace hanoi {
namespace {

constexpr Duration notices_interval = std::chrono::seconds{10};
/// So that the first notices of a full folder need not wait for the last.
constexpr std::chrono::seconds longest_look{6};
constexpr Duration waking_interval = std::chrono::minutes{1};
/// How long a visitor counts as present after a scene saw one, since a scene may rest a second.
constexpr Duration visitor_lingers = std::chrono::seconds{2};

}  // namespace

KioskSupervisor::KioskSupervisor(KioskSetup setup, Reload reload, Log log)
    : reload_(std::move(reload)),
      log_(std::move(log)),
      storage_(log_),
      shared_{std::make_shared<const KioskSetup>(std::move(setup)), storage_},
      commands_(log_) {
    begin_setup("");
}

void KioskSupervisor::begin_setup(const std::string& old_folder) {
    if (const std::string& folder = setup().options.notices; folder != old_folder) {
        shared_.notice_board =
            folder.empty() ? nullptr : std::make_shared<NoticeBoard>(folder, log_);
        next_look_ = {};
    }
    for (const std::string& fault : setup().findings.faults()) log_("left out: " + fault);
    for (const std::string& warning : setup().findings.warnings()) log_("warning: " + warning);
}

KioskSupervisor::~KioskSupervisor() {
    if (is_stop_requested() && !is_night()) return;
    if (is_stop_requested()) commands_.start(setup().options.wake_command);
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{5};
    while (commands_.poll() && std::chrono::steady_clock::now() < deadline)
        std::this_thread::sleep_for(std::chrono::milliseconds{20});
}

void KioskSupervisor::supervise(Now now) {
    if (std::exchange(shared_.visitor_seen, false)) visitor_until_ = now.uptime + visitor_lingers;
    const bool visitor = now.uptime < visitor_until_;
    if (std::exchange(had_visitor_, visitor) == visitor && now.uptime < next_round_) return;
    next_round_ = now.uptime + std::chrono::milliseconds{250};
    service_.feed_watchdog(std::chrono::floor<std::chrono::milliseconds>(now.uptime));
    if (take_reload_request()) reload();
    commands_.poll();
    // What one slide has freed would otherwise add to the next one's peak.
    if (now.uptime >= next_tidying_) {
        next_tidying_ = now.uptime + std::chrono::seconds{2};
        give_back_memory();
    }
    if (shared_.notice_board && now.uptime >= next_look_ && shared_.largest_screen != Size{}) {
        next_look_ = now.uptime + notices_interval;
        shared_.notice_board->look_again(local_day(now.wall), shared_.largest_screen,
                                         setup().options.notices_report, longest_look);
    }

    // From the programme and not the scenes, since a monitor that is off may get no frames.
    const bool night = setup().programme.spot_at(now.wall, {visitor}).kind == Spot::Kind::night;
    if (std::exchange(night_, night) == night) return;
    commands_.start(night ? setup().options.sleep_command : setup().options.wake_command);
    commanded_at_ = now.uptime;
}

void KioskSupervisor::supervise_without_monitor(Now now) {
    if (!is_night() && now.uptime - commanded_at_ >= waking_interval) night_.reset();
    // The report on the notices is wanted even so.
    if (shared_.largest_screen == Size{}) shared_.largest_screen = usual_screen;
    supervise(now);
}

void KioskSupervisor::read_notices(Instant now, Size screen) {
    if (shared_.notice_board)
        shared_.notice_board->look_again(local_day(now), turned(screen, setup().options.turn),
                                         false);
    settle();
}

void KioskSupervisor::settle() const {
    storage_.settle();
    if (shared_.notice_board) shared_.notice_board->settle();
}

void KioskSupervisor::reload() {
    try {
        const auto old =
            std::exchange(shared_.setup, std::make_shared<const KioskSetup>(reload_()));
        if (setup().options.sleep_command != old->options.sleep_command ||
            setup().options.wake_command != old->options.wake_command)
            night_.reset();
        begin_setup(old->options.notices);
    } catch (const std::exception& problem) {
        for (const std::string& line : split(describe(problem), "\n"))
            log_("keeping the old configuration: " + line);
    }
}

}  // namespace hanoi
