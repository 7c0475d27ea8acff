#include <array>
#include <ctime>

#include "calendar/civil.h"
#include "support/basics.h"
#include "support/property.h"

namespace hanoi {
namespace {

RC_GTEST_PROP(Calendar, AgreesWithTheCLibrary, ()) {
    const std::time_t reach = std::time_t{1} << pick(20, 55);
    const std::time_t time = pick(-reach, reach);
    std::tm fields{};
    RC_ASSERT(gmtime_r(&time, &fields) == &fields);
    const Civil expected{fields.tm_year + 1900, std::chrono::month(fields.tm_mon + 1),
                         std::chrono::day(fields.tm_mday),
                         fields.tm_hour * 1h + fields.tm_min * 1min + fields.tm_sec * 1s};
    const Instant instant{std::chrono::seconds{time}};
    RC_ASSERT_FALSE(civil_of(instant) != expected || instant_of(expected) != instant);
}

RC_GTEST_PROP(ParseWhen, ReadsWhatTheCLibraryWrites, ()) {
    const std::time_t time = pick(0L, 253402300799L);
    for (const char* format : {"%c", "%A, %B %e, %Y %r", "%d %b %Y %T %z", "%Y/%m/%d %l:%M:%S %P",
                               "%Y%m%dT%H%M%SZ", "%T %d-%b-%Y"}) {
        std::array<char, 64> text{};
        std::strftime(text.data(), text.size(), format, std::gmtime(&time));
        RC_ASSERT_FALSE(when(text.data()) != Instant{std::chrono::seconds{time}});
    }
}

}  // namespace

}  // namespace hanoi
