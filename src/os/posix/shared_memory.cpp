#include <sys/mman.h>

#include <cerrno>
#include <cstdint>
#include <system_error>

#include "os/posix/descriptor.h"

namespace hanoi {

SharedMemory::SharedMemory(std::size_t bytes)
    : bytes_(bytes), file_(memfd_create("hanoi", MFD_CLOEXEC)) {
    // All pages at once, which is quicker than a fault for each as the first frame is painted.
    if (ftruncate(file_.get(), static_cast<off_t>(bytes)) == 0)
        data_ =
            mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_POPULATE, file_.get(), 0);
    if (data_ == nullptr || reinterpret_cast<std::intptr_t>(data_) == -1)
        throw std::system_error(errno, std::generic_category(),
                                "cannot share pixels with the display");
}

SharedMemory::~SharedMemory() {
    munmap(data_, bytes_);
}

}  // namespace hanoi
