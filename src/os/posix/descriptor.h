#pragma once

#include <unistd.h>

#include <cstddef>
#include <utility>

namespace hanoi {

/// Owns a file descriptor, which may be negative.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() {
        if (number_ >= 0) close(number_);
    }

    int get() const { return number_; }
    int release() { return std::exchange(number_, -1); }

private:
    int number_;
};

/// Memory that another process can map through a descriptor. It begins as zeros.
class SharedMemory {
public:
    /// Throws if there is none to be had.
    explicit SharedMemory(std::size_t bytes);
    ~SharedMemory();
    SharedMemory(const SharedMemory&) = delete;
    SharedMemory& operator=(const SharedMemory&) = delete;

    void* data() const { return data_; }

    /// Only once.
    Descriptor take_descriptor() { return std::move(file_); }

private:
    std::size_t bytes_;
    Descriptor file_;
    void* data_ = nullptr;
};

}  // namespace hanoi
