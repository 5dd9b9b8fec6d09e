// This header is not part of the public API.
#pragma once

#include <QRectF>
#include <QStringList>

#include <functional>

class QInputEvent;
class QWindow;

namespace tactus {

/// Routes the input of named devices to one window, whichever window the platform would have sent
/// it to. The routing lasts as long as the claim.
class DeviceClaim {
public:
    /// Receives a claimed event. `area` is the part of the desktop that the device's global
    /// positions are mapped onto.
    using Handler = std::function<void(const QInputEvent &event, const QRectF &area)>;

    DeviceClaim(const QWindow &window, Handler handler);
    ~DeviceClaim();
    Q_DISABLE_COPY_MOVE(DeviceClaim)

    /// See Window::setTouchDevice and Window::setKeyDevices.
    void setTouchDevice(const QString &device);
    void setKeyDevices(const QStringList &devices);

    /// Passes `event` to the newest claim on its device. It returns false if no claim matches.
    static bool forward(const QInputEvent &event);

private:
    static const DeviceClaim *claimOn(const QInputEvent &event);
    void updateRegistration();

    const QWindow &m_window;
    Handler m_handler;
    QStringList m_touchDevices;
    QStringList m_keyDevices;
};

} // namespace tactus
