#pragma once

#include <tactus/panel/input/device_report.h>
#include <tactus/panel/input/keyboard.h>
#include <tactus/panel/input/touchscreen.h>

#include <QPointingDevice>
#include <QTimer>

#include <deque>

namespace tactus::panel {

/// Converts device reports to Qt input events, on the GUI thread. Each event names its device and
/// carries the kernel's timestamp.
class InputDevices : public QObject {
public:
    /// If `quitsByKeys` is true, Ctrl+Alt+Backspace quits the application.
    explicit InputDevices(bool quitsByKeys = false);

    void handle(const DeviceReports &reports);

private:
    struct Device {
        explicit Device(const DeviceReport &added);

        QPointingDevice handle;
        Touchscreen touchscreen{handle};
        std::optional<Keyboard> keyboard;
        Qt::MouseButtons buttons;
        quint32 lastTime = 0;
    };

    void handle(Device &device, const DeviceReport &report);
    void countMice() const;
    void interrupt(Device &device);
    void moveMouse(Device &device, QPointF position);
    void setButton(Device &device, Qt::MouseButton button, bool isDown);
    void handleKey(Device &device, const DeviceReport &report);
    void repeatKey();

    bool m_quitsByKeys;
    std::deque<DeviceReport> m_queue;
    std::optional<KeyLayout> m_layout;
    /// The pointers are shared because an event handler may run a nested event loop, during which
    /// its device can be unplugged.
    std::map<qint64, std::shared_ptr<Device>> m_devices;
    QPointF m_mouse; ///< The mouse's position on the desktop.

    struct Repeat {
        qint64 device;
        Keyboard::Stroke stroke;
        quint32 time;
    };
    std::optional<Repeat> m_repeat;
    QTimer m_repeatTimer;
};

} // namespace tactus::panel
