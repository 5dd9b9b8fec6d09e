#pragma once

#include <tactus/events/event.h>

namespace tactus {

/// One thing that an input device did, with the differences between platforms taken out.
struct InputEvent {
    enum class Kind : quint8 {
        TouchDown,
        TouchMove,
        TouchUp,
        TouchCancel, ///< Of every contact of the device, which may also have gone away.
        MouseDown,
        MouseMove,
        MouseUp,
        MouseLeave,
        Wheel,
        KeyDown,
        KeyUp,
        FocusLost,
    };

    Kind kind;
    Duration time{}; ///< From the device's timestamps. Never goes back, and never wraps.
    int device = 0; ///< Numbered from 1, as the window first hears from each.
    int contact = 0; ///< The device's own number for the finger.
    QPointF position{}; ///< In the QWindow's coordinates, before rotation and scale.

    PointerButton button = PointerButton::Left;
    Qt::MouseButtons heldButtons{}; ///< After the event.
    QPointF wheel{}; ///< In notches.

    int key = 0;
    Qt::KeyboardModifiers modifiers{};
    QString text{};
    quint32 scanCode = 0;
    bool isRepeat = false;

    bool isTouch() const { return kind <= Kind::TouchCancel; }
    /// Of a finger or a mouse button, like the next two.
    bool isPress() const { return kind == Kind::TouchDown || kind == Kind::MouseDown; }
    bool isMove() const { return kind == Kind::TouchMove || kind == Kind::MouseMove; }
    bool isRelease() const { return kind == Kind::TouchUp || kind == Kind::MouseUp; }
    bool isKey() const { return kind == Kind::KeyDown || kind == Kind::KeyUp; }
};

} // namespace tactus
