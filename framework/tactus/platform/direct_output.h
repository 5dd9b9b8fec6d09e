// What a Window and Tactus's own display plugin know of each other. Not part of the API.
#pragma once

#include <tactus/paint/surface.h>

#include <QVariant>
#include <QWindow>

namespace tactus {

/// The pixels of one window on a display that Tactus drives itself. It takes the place of a
/// QBackingStore, which can neither keep a ScrollRing nor take a frame in parts.
///
/// All coordinates are pixels of the window as the display has them, before any rotation.
class DirectOutput {
public:
    /// The dynamic property of the QWindow in which the plugin leaves its pointer.
    static constexpr const char *kProperty = "tactusDirectOutput";

    /// Returns null on any other platform, and for a window that has not been created yet.
    static DirectOutput *of(const QWindow &window)
    {
        return static_cast<DirectOutput *>(window.property(kProperty).value<void *>());
    }

    struct Frame {
        QImage pixels; ///< RGB32, in ordinary memory.
        ScrollRing ring{};
    };

    /// The window's picture. It keeps its contents until the window is resized.
    virtual Frame &frame() = 0;
    /// Copies a finished part of the frame to the display.
    virtual void update(const QRect &area) = 0;
    /// Shows what has been copied. On a display that flips, none of it shows before.
    virtual void present() = 0;

    /// The rotation that makes the picture upright, if the kernel knows how the panel is mounted.
    virtual Rotation mounting() const = 0;
    /// Turns the display's signal on or off. It applies to the whole screen that the window is on.
    virtual void setPowered(bool isPowered) = 0;
    /// Says why the window's screen has no display behind it. It is empty while all is well, and
    /// the window gets an expose event whenever it changes.
    virtual QString error() const = 0;

protected:
    ~DirectOutput() = default;
};

} // namespace tactus
