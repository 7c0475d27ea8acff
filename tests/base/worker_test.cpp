#include "base/worker.h"

#include "support/basics.h"

namespace hanoi {
namespace {

TEST(Worker, GivesEachJobItsValueOrItsFailure) {
    Worker worker;
    const auto fails =
        worker.ask([](const std::stop_token&) -> int { throw std::runtime_error("no disk"); });
    const auto works = worker.ask([](const std::stop_token&) { return 7; });
    worker.settle();
    EXPECT_THAT(fails.failure(), testing::Pointee(std::string{"no disk"}));
    EXPECT_EQ(fails.value(), nullptr);
    EXPECT_THAT(works.value(), testing::Pointee(7));
}

TEST(Worker, AtItsEndCarriesOutOrdersAndDropsQuestions) {
    std::string done;
    const auto note = [&](char job) {
        return [&, job](const std::stop_token&) { return done += job; };
    };
    std::optional<Pending<std::string>> question;
    {
        Worker worker;
        worker.order([&](const std::stop_token& stop) {
            if (!stop.stop_requested()) throw HeldUp{};
            return done += 'a';
        });
        question = worker.ask(note('b'));
        worker.order(note('c'));
        worker.settle();
        EXPECT_TRUE(worker.is_held_up());
        EXPECT_TRUE(question->is_waiting());
    }
    EXPECT_EQ(done, "ac");
}

}  // namespace
}  // namespace hanoi
