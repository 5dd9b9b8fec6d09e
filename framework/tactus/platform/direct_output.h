// This is the interface between a Window and Tactus's own display plugin. It is not part of the
// public API.
#pragma once

#include <tactus/paint/surface.h>

#include <QVariant>
#include <QWindow>

namespace tactus {

/// Gives a window its pixels on a display that Tactus drives itself. It replaces QBackingStore,
/// which cannot keep a ScrollRing or accept a frame in parts.
///
/// All coordinates are the window's pixels as the display stores them, before any rotation.
class DirectOutput {
public:
    /// The name of the QWindow's dynamic property in which the plugin stores a pointer to this
    /// interface.
    static constexpr const char *kProperty = "tactusDirectOutput";

    /// Returns the window's DirectOutput. It returns null on any other Qt platform, and for a
    /// window that has not been created yet.
    static DirectOutput *of(const QWindow &window)
    {
        return static_cast<DirectOutput *>(window.property(kProperty).value<void *>());
    }

    struct Frame {
        QImage pixels; ///< The pixels, in Format_RGB32 and in ordinary memory.
        ScrollRing ring{};
    };

    /// Returns the window's frame, which keeps its contents until the window is resized.
    virtual Frame &frame() = 0;
    /// Copies a finished part of the frame to the display.
    virtual void update(const QRect &area) = 0;
    /// Shows everything that update() has copied. On a double-buffered display, none of it is
    /// visible before this call.
    virtual void present() = 0;

    /// Returns the rotation that makes the picture upright, if the kernel knows how the panel is
    /// mounted.
    virtual Rotation mounting() const = 0;
    /// Turns the display on or off. It affects the whole screen that the window is on.
    virtual void setPowered(bool isPowered) = 0;
    /// Says why the window's screen has no working display, or returns an empty string if it has
    /// one. The window gets an expose event whenever this changes.
    virtual QString error() const = 0;

protected:
    ~DirectOutput() = default;
};

} // namespace tactus
