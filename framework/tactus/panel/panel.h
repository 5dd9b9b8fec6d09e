#pragma once

#include <tactus/core/export.h>

#include <QString>

namespace tactus {

/// The options for preparePanel().
struct PanelOptions {
    /// The DRM card or frame buffer to use, such as "/dev/dri/card1" or "/dev/fb1". Leave it empty
    /// to use whatever the machine has.
    QString device{};
    /// If true, the program starts even without a usable display, and appears once there is one. If
    /// false, it exits with a message that names the device and the cause.
    bool waitsForDisplay = false;
    /// Whether Ctrl+Alt+Backspace quits the program. Ctrl+C cannot, because the console receives no
    /// keys while the program runs.
    bool quitsByKeys = true;
};

/// Has Tactus drive the display and read the input devices itself, unless a display server does.
/// Call it before making the QGuiApplication. A Kiosk does that for you.
///
/// It goes by QT_QPA_PLATFORM:
/// - If that is not set, and neither is DISPLAY or WAYLAND_DISPLAY, or if it is "tactus", the
///   picture goes to a DRM card, or to a frame buffer where there is no card.
/// - "linuxfb" is replaced by Tactus's own frame buffer code, with the same `fb=`, `tty=` and
///   `nographicsmodeswitch` arguments. With QT_QPA_FB_DRM=1 it is a card instead.
/// - "eglfs" keeps Qt's picture, and gets Tactus's input.
/// - Any other platform is left alone.
TACTUS_EXPORT void preparePanel(const PanelOptions &options = {});

} // namespace tactus
