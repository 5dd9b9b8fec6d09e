#pragma once

#include <QInputDevice>
#include <QPointF>

namespace tactus::panel {

/// One event from libinput, copied into a plain value so that it can be passed between threads.
struct DeviceReport {
    enum class Kind : quint8 {
        Added,
        Removed,
        /// The device's touches and buttons must be cancelled, because it has detected a palm, has
        /// lost events, or is being unplugged.
        Interrupted,
        TouchDown,
        TouchMove,
        TouchUp,
        TouchFrame, ///< Ends a group of touch reports that happened at the same time.
        PointerMove, ///< The pointer moved by `position`, in pixels.
        /// The pointer moved to `position`. Touchscreens that report themselves as mice send this.
        PointerJump,
        Button,
        /// The wheel turned by `position`, in 120ths of a notch. Positive values are towards the
        /// user and to the right.
        Wheel,
        Key,
    };

    Kind kind;
    qint64 device; ///< The device number of its node under /dev/input.
    quint32 time = 0; ///< The kernel's timestamp, in milliseconds.
    int code = 0; ///< The touch's slot, or the kernel's code for the key or button.
    bool isDown = false;
    /// The position as fractions of the touchscreen's size, unless the Kind says otherwise.
    QPointF position{};

    // These two are set only in an Added report.
    QString name{};
    QInputDevice::DeviceType type{};
};

using DeviceReports = std::vector<DeviceReport>;

} // namespace tactus::panel
