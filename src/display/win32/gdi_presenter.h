#pragma once

#include <memory>

#include "display/presenter.h"
#include "os/windows/win32.h"

namespace hanoi {

/// Copies only the damage from a DIB section, at the window's full resolution. GDI needs no
/// graphics driver, and also serves the control panel's preview, where SDL's video stays off.
std::unique_ptr<Presenter> make_gdi_presenter(HWND window);

Size client_size(HWND window);

}  // namespace hanoi
