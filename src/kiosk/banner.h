#pragma once

#include <string>

#include "frame/cached.h"
#include "kiosk/kiosk_setup.h"
#include "ui/metrics.h"
#include "ui/qr_code.h"
#include "ui/ui_context.h"

namespace hanoi {

inline constexpr int banner_row_height = 60;

/// The strip at the top or bottom of a kiosk's screen, and the room that it leaves for a scene.
struct Banner {
    /// A visitor's row of buttons. It is at the bottom, where anybody can reach it.
    explicit Banner(Size screen_size);
    /// Takes no room unless it has a row or a note.
    Banner(Size screen_size, int row_height, int note_count);

    Size screen;
    Metrics metrics;
    Rect row;
    Rect notes;
    Rect scene;
};

/// Puts a scene's frames in their place under a banner.
class ScenePlacer {
public:
    /// Also gives the frame its drift.
    void place(Frame& frame, const Banner& banner, Instant now);

private:
    LayerMover mover_;
};

/// The words beside the QR code of the link.
std::string link_words(const Language& language);

/// The department's logo and title, and any invitation and link. A long title makes it taller.
class TitleRow {
public:
    TitleRow(const UiContext& ui, Size screen, const KioskSetup& setup, const Spot& spot);

    /// Zero if it has nothing to show.
    int height() const { return height_; }
    void add(Layer& layer, Rect row, Instant now) const;

private:
    void add_invitation(Layer& layer, Rect place) const;
    void add_link(Layer& layer, const QrCode& code, Rect& row) const;

    UiContext ui_;
    Metrics metrics_;
    std::string title_;
    Font title_font_;
    std::string invitation_;
    Font invitation_font_;
    Size pill_;
    int clock_width_ = 0;
    bool is_clock_below_ = false;
    std::optional<QrCode> code_;
    int code_side_ = 0;
    std::string link_words_;
    std::shared_ptr<const Bitmap> logo_;
    Size logo_size_;
    int height_ = 0;
};

}  // namespace hanoi
