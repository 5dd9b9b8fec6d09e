#pragma once

#include <tactus/events/event.h>

class QInputMethodEvent;

namespace tactus {

/// A raw input event from a touchscreen, mouse or keyboard, in the same form on every platform.
struct InputEvent {
    enum class Kind : quint8 {
        TouchDown,
        TouchMove,
        TouchUp,
        /// Cancels all of the device's contacts. It is also sent when the device is unplugged.
        TouchCancel,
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
    Duration time{}; ///< This comes from the device's timestamps, but never goes back or wraps.
    int device = 0; ///< Devices are numbered from 1, in the order of their first events.
    int contact = 0; ///< The device's own number for the finger.
    QPointF position{}; ///< The position in the QWindow's coordinates, before rotation and scale.

    PointerButton button = PointerButton::Left;
    Qt::MouseButtons heldButtons{}; ///< The buttons that are held after the event.
    QPointF wheel{}; ///< How far the wheel turned, in notches.

    int key = 0;
    Qt::KeyboardModifiers modifiers{};
    QString text{};
    quint32 scanCode = 0;
    bool isRepeat = false;
    /// What the platform's input method composed. It travels as a KeyDown of Qt::Key_unknown, whose
    /// `text` is what was committed, so that filters treat it as the typing that it is.
    std::shared_ptr<QInputMethodEvent> composition{};

    /// The event was made while the program was frozen, and has waited in a queue since.
    bool isStale = false;

    bool isTouch() const { return kind <= Kind::TouchCancel; }
    /// These three functions cover both fingers and the mouse.
    bool isPress() const { return kind == Kind::TouchDown || kind == Kind::MouseDown; }
    bool isMove() const { return kind == Kind::TouchMove || kind == Kind::MouseMove; }
    bool isRelease() const { return kind == Kind::TouchUp || kind == Kind::MouseUp; }
    bool isKey() const { return kind == Kind::KeyDown || kind == Kind::KeyUp; }
};

} // namespace tactus
