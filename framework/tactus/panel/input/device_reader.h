#pragma once

#include <tactus/panel/input/device_report.h>

#include <functional>
#include <set>
#include <thread>

namespace tactus::panel {

/// Reads all input devices through libinput, including those that are plugged in later.
///
/// It runs on its own thread, so that a slow device does not delay the first frame, and the
/// kernel's event queues do not overflow while the GUI thread is busy.
class DeviceReader {
public:
    /// `onReports` is called on the reader's thread.
    explicit DeviceReader(std::function<void(DeviceReports)> onReports);
    ~DeviceReader();
    Q_DISABLE_COPY_MOVE(DeviceReader)

private:
    void run();

    std::function<void(DeviceReports)> m_onReports;
    int m_stopEvent;
    std::thread m_thread;
};

/// Removes the touch, motion and button reports of `devices` from `reports`, and puts one
/// Interrupted report for each device at the front.
///
/// When the kernel has dropped events or a device is unplugged, libinput invents a release wherever
/// each finger was last seen. Passing those on would turn a swipe into a tap.
void interruptDevices(const std::set<qint64> &devices, DeviceReports &reports);

} // namespace tactus::panel
