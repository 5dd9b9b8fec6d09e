#include <tactus/panel/input/input_devices.h>

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPointer>
#include <QScreen>
#include <QWindow>
#include <QtGui/private/qguiapplication_p.h>
#include <QtGui/private/qinputdevicemanager_p_p.h>
#include <qpa/qplatformscreen.h>

#include <linux/input-event-codes.h>

namespace tactus::panel {
namespace {

using Now = QWindowSystemInterface::SynchronousDelivery;

constexpr std::chrono::milliseconds kRepeatDelay(400);
constexpr std::chrono::milliseconds kRepeatInterval(40);
constexpr int kMaxTouches = 64;
constexpr std::array<std::pair<int, Qt::MouseButton>, 3> kButtons{
    {{BTN_LEFT, Qt::LeftButton}, {BTN_RIGHT, Qt::RightButton}, {BTN_MIDDLE, Qt::MiddleButton}}};

/// Clamps a mouse movement to the screen that `to` is on or, if it is on none, to the screen that
/// `from` is on.
QPointF keptOnScreens(QPointF from, QPointF to)
{
    const QPlatformScreen *primary = QGuiApplication::primaryScreen()->handle();
    QRect screen = primary->screenForPosition(to.toPoint())->geometry();
    if (!screen.contains(to.toPoint()))
        screen = primary->screenForPosition(from.toPoint())->geometry();
    return {std::clamp<qreal>(to.x(), screen.left(), screen.right()),
            std::clamp<qreal>(to.y(), screen.top(), screen.bottom())};
}

/// Sends a key straight to the focus window. Going through QWindowSystemInterface would lose which
/// device it came from.
void sendKey(QEvent::Type type, const Keyboard::Stroke &stroke, const QInputDevice &device,
             quint32 time, bool isRepeat = false)
{
    if (QWindow *window = QGuiApplication::focusWindow()) {
        QKeyEvent event(type, stroke.key, stroke.modifiers, stroke.scanCode, stroke.symbol, 0,
                        stroke.text, isRepeat, 1, &device);
        event.setTimestamp(time);
        QCoreApplication::sendEvent(window, &event);
    }
}

} // namespace

InputDevices::Device::Device(const DeviceReport &added)
    : handle(added.name, added.device, added.type,
             added.type == QInputDevice::DeviceType::TouchScreen
                 ? QPointingDevice::PointerType::Finger
                 : QPointingDevice::PointerType::Generic,
             QInputDevice::Capability::Position, kMaxTouches, int(kButtons.size()))
{
    QWindowSystemInterface::registerInputDevice(&handle);
}

InputDevices::InputDevices(bool quitsByKeys) : m_quitsByKeys(quitsByKeys)
{
    m_repeatTimer.callOnTimeout([this] { repeatKey(); });
}

void InputDevices::handle(const DeviceReports &reports)
{
    // A handler may run a nested event loop, during which more reports arrive. Putting them all
    // through one queue keeps them in order.
    m_queue.insert(m_queue.end(), reports.begin(), reports.end());
    while (!m_queue.empty()) {
        const DeviceReport report = std::move(m_queue.front());
        m_queue.pop_front();
        if (report.kind == DeviceReport::Kind::Added)
            m_devices[report.device] = std::make_shared<Device>(report);
        else if (const auto known = m_devices.find(report.device); known != m_devices.end())
            handle(*std::shared_ptr(known->second), report);
        if (report.kind == DeviceReport::Kind::Added || report.kind == DeviceReport::Kind::Removed)
            countMice();
    }
}

void InputDevices::handle(Device &device, const DeviceReport &report)
{
    using Kind = DeviceReport::Kind;
    device.lastTime = report.time ? report.time : device.lastTime;
    switch (report.kind) {
    case Kind::Added:
        break;
    case Kind::Removed:
        m_devices.erase(report.device);
        [[fallthrough]];
    case Kind::Interrupted:
        interrupt(device);
        break;
    case Kind::TouchDown:
    case Kind::TouchMove:
    case Kind::TouchUp:
    case Kind::TouchFrame:
        device.touchscreen.handle(report);
        break;
    case Kind::PointerMove:
        moveMouse(device, keptOnScreens(m_mouse, m_mouse + report.position));
        break;
    case Kind::PointerJump:
        moveMouse(device, onPrimaryScreen(report.position));
        break;
    case Kind::Button:
        for (const auto &[code, button] : kButtons) {
            if (code == report.code)
                setButton(device, button, report.isDown);
        }
        break;
    case Kind::Wheel:
        QWindowSystemInterface::handleWheelEvent(nullptr, device.lastTime, &device.handle, m_mouse,
                                                 m_mouse, {}, -report.position.toPoint());
        QWindowSystemInterface::flushWindowSystemEvents();
        break;
    case Kind::Key:
        handleKey(device, report);
        break;
    }
}

/// Tells Qt how many mice there are, because eglfs draws a cursor only while Qt knows of one.
void InputDevices::countMice() const
{
    const auto mice = std::ranges::count_if(m_devices, [](const auto &entry) {
        return entry.second->handle.type() == QInputDevice::DeviceType::Mouse;
    });
    QInputDeviceManagerPrivate::get(QGuiApplicationPrivate::inputDeviceManager())
        ->setDeviceCount(QInputDeviceManager::DeviceTypePointer, int(mice));
}

void InputDevices::interrupt(Device &device)
{
    // If Qt delivered the cancel, it would drop the touches of every device until a new touch
    // began. So we send the cancel to the windows ourselves, and give Qt ordinary releases, which
    // the windows then ignore.
    QList<QPointer<QWindow>> windows;
    std::ranges::copy(QGuiApplication::allWindows(), std::back_inserter(windows));
    for (const QPointer<QWindow> &window : std::as_const(windows)) {
        QTouchEvent cancel(QEvent::TouchCancel, &device.handle);
        cancel.setTimestamp(device.lastTime);
        if (window)
            QCoreApplication::sendEvent(window, &cancel);
    }
    device.touchscreen.releaseAll(device.lastTime);
    for (const auto &[code, button] : kButtons)
        setButton(device, button, false);
}

void InputDevices::moveMouse(Device &device, QPointF position)
{
    m_mouse = position;
    QWindowSystemInterface::handleMouseEvent<Now>(nullptr, device.lastTime, &device.handle, m_mouse,
                                                  m_mouse, device.buttons, Qt::NoButton,
                                                  QEvent::MouseMove);
}

void InputDevices::setButton(Device &device, Qt::MouseButton button, bool isDown)
{
    if (device.buttons.testFlag(button) == isDown)
        return;
    device.buttons.setFlag(button, isDown);
    QWindowSystemInterface::handleMouseEvent<Now>(
        nullptr, device.lastTime, &device.handle, m_mouse, m_mouse, device.buttons, button,
        isDown ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease);
}

void InputDevices::handleKey(Device &device, const DeviceReport &report)
{
    // The layout is compiled at the first key, because that takes some milliseconds and most panels
    // never get a key.
    if (!m_layout)
        m_layout.emplace();
    if (!m_layout->keymap())
        return;
    if (!device.keyboard)
        device.keyboard.emplace(*m_layout);

    if (!report.isDown) {
        if (const std::optional<Keyboard::Stroke> stroke = device.keyboard->release(report.code)) {
            if (m_repeat && m_repeat->stroke.scanCode == stroke->scanCode)
                m_repeatTimer.stop();
            sendKey(QEvent::KeyRelease, *stroke, device.handle, report.time);
        }
        return;
    }
    const Keyboard::Stroke stroke = device.keyboard->press(report.code);
    if (m_quitsByKeys && report.code == KEY_BACKSPACE
        && stroke.modifiers == (Qt::ControlModifier | Qt::AltModifier)) {
        QCoreApplication::exit();
        return;
    }
    if (stroke.repeats) {
        m_repeat = {report.device, stroke, report.time};
        m_repeatTimer.start(kRepeatDelay);
    }
    sendKey(QEvent::KeyPress, stroke, device.handle, report.time);
}

void InputDevices::repeatKey()
{
    const auto known = m_devices.find(m_repeat->device);
    if (known == m_devices.end()) {
        m_repeatTimer.stop();
        return;
    }
    m_repeat->time += m_repeatTimer.interval();
    m_repeatTimer.start(kRepeatInterval);
    sendKey(QEvent::KeyPress, m_repeat->stroke, std::shared_ptr(known->second)->handle,
            m_repeat->time, true);
}

} // namespace tactus::panel
