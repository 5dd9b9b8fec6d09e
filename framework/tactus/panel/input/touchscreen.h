#pragma once

#include <tactus/panel/input/device_report.h>

#include <qpa/qwindowsysteminterface.h>

namespace tactus::panel {

/// Converts a position in fractions of the touchscreen to a point on the desktop. The result is
/// always within the primary screen.
QPointF onPrimaryScreen(QPointF fractions);

/// Collects the touch reports of one device into frames, and sends each frame to Qt as a touch
/// event.
class Touchscreen {
public:
    explicit Touchscreen(const QPointingDevice &device) : m_device(device) { }

    /// Handles a TouchDown, TouchMove, TouchUp or TouchFrame report. Reports for a slot that is not
    /// down are ignored.
    void handle(const DeviceReport &report);
    /// Releases every contact. Their slots are then ignored until they go down again.
    void releaseAll(quint32 time);

private:
    void sendFrame(quint32 time);

    const QPointingDevice &m_device;
    QList<QWindowSystemInterface::TouchPoint> m_points;
};

} // namespace tactus::panel
