#include "display/x11/shared_pixels.h"

#include <sys/socket.h>

namespace hanoi {
namespace {

/// Whether the connection is a Unix socket, the only kind that can pass a file descriptor.
bool is_local(const XConnection& connection) {
    sockaddr address{};
    socklen_t length = sizeof address;
    return getsockname(xcb_get_file_descriptor(connection.get()), &address, &length) == 0 &&
           address.sa_family == AF_UNIX;
}

}  // namespace

SharedPixels::SharedPixels(const XConnection& connection, Size size) : connection_(connection) {
    if (!connection.has_extension(xcb_shm_id) || !is_local(connection)) return;
    memory_.emplace(static_cast<std::size_t>(Rect::of(size).area()) * 4);
    view_ = {static_cast<std::uint32_t*>(memory_->data()), size, size.width};

    // Shared by descriptor, since from inside a container the id of a System V segment would name
    // some other program's memory to the server.
    const xcb_shm_seg_t segment = xcb_generate_id(connection.get());
    if (connection.succeeded(xcb_shm_attach_fd_checked(connection.get(), segment,
                                                       memory_->take_descriptor().release(), 1)))
        segment_ = segment;
}

SharedPixels::~SharedPixels() {
    if (attached()) xcb_shm_detach(connection_.get(), segment_);
}

}  // namespace hanoi
