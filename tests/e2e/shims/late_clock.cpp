// Preloaded into an X server, this makes it late now and then, as a busy machine does.
#include <dlfcn.h>
#include <unistd.h>

#include <ctime>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int clock_gettime(clockid_t clock, timespec* time) noexcept {
    static const auto usual =
        reinterpret_cast<decltype(&clock_gettime)>(dlsym(RTLD_NEXT, "clock_gettime"));
    const int result = usual(clock, time);
    if (time->tv_nsec / 1000 % 50 == 0) usleep(25'000);
    return result;
}
