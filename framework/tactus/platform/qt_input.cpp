#include <tactus/platform/qt_input.h>

#include <QInputDevice>
#include <QThread>
#include <QTouchEvent>
#include <QTransform>
#include <QWindow>

namespace tactus {
namespace {

constexpr Duration kTimestampError = 20ms;

} // namespace

bool QtInput::translate(const QEvent &event, const QTransform *toWindow)
{
    switch (event.type()) {
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
    case QEvent::TouchCancel:
        translateTouch(static_cast<const QTouchEvent &>(event), toWindow);
        return true;
    case QEvent::MouseButtonPress:
        translateMouse(Kind::MouseDown, static_cast<const QMouseEvent &>(event), toWindow);
        return true;
    case QEvent::MouseMove:
        translateMouse(Kind::MouseMove, static_cast<const QMouseEvent &>(event), toWindow);
        return true;
    case QEvent::MouseButtonRelease:
        translateMouse(Kind::MouseUp, static_cast<const QMouseEvent &>(event), toWindow);
        return true;
    case QEvent::Wheel:
        translateWheel(static_cast<const QWheelEvent &>(event));
        return true;
    case QEvent::KeyPress:
        translateKey(Kind::KeyDown, static_cast<const QKeyEvent &>(event));
        return true;
    case QEvent::KeyRelease:
        translateKey(Kind::KeyUp, static_cast<const QKeyEvent &>(event));
        return true;
    case QEvent::InputMethod:
        translateComposition(static_cast<const QInputMethodEvent &>(event));
        return true;
    default:
        return false;
    }
}

void QtInput::noteHandled()
{
    // Inside an event loop, the watch sees for itself when the thread is done.
    if (m_stalls && thread()->loopLevel() == 0)
        m_stalls->noteIdle();
}

void QtInput::cancelContacts()
{
    for (const Device &device : std::vector(m_devices))
        report(Kind::TouchCancel, device.number);
}

void QtInput::report(Kind kind, int device)
{
    m_filters.feed({.kind = kind, .time = advanceTime(m_clock.now(), {}), .device = device});
}

QtInput::Device &QtInput::deviceOf(const QInputEvent &event)
{
    const QInputDevice *handle = event.device();
    const auto known = std::ranges::find(m_devices, handle, &Device::handle);
    if (known != m_devices.end())
        return *known;
    if (handle)
        connect(handle, &QObject::destroyed, this, [this, handle] { forget(handle); });
    return m_devices.emplace_back(Device{handle, ++m_lastDeviceNumber});
}

void QtInput::forget(const QInputDevice *handle)
{
    const auto gone = std::ranges::find(m_devices, handle, &Device::handle);
    const int number = gone->number;
    m_devices.erase(gone);
    if (m_stalls)
        report(Kind::TouchCancel, number);
}

InputEvent QtInput::begin(Kind kind, const QInputEvent &event)
{
    Device &device = deviceOf(event);
    const auto stamp = quint32(event.timestamp());
    const auto step = qint32(
        stamp - device.lastStamp.value_or(stamp)); // This stays right when the timestamp wraps.
    const Duration now = m_clock.now();
    m_stalls->noteWork(now);
    // Only after a stall is it worth working out when the event was really made.
    const std::optional<Duration> stallEnd = m_stalls->recentStallEnd();
    const bool isDated = stallEnd && device.lastStamp && stamp != 0 && step >= 0;
    device.lastMadeAt = isDated ? std::min(now, device.lastMadeAt + step * 1ms) : now;
    device.lastStamp = stamp;
    device.lastTime =
        advanceTime(now, step > 0 ? std::optional(device.lastTime + step * 1ms) : std::nullopt);
    return {.kind = kind,
            .time = device.lastTime,
            .device = device.number,
            .isStale = isDated && device.lastMadeAt < *stallEnd - kTimestampError};
}

/// Returns the time for a new event. If its timestamp is missing, unchanged or goes backwards, the
/// clock supplies the time that has passed.
Duration QtInput::advanceTime(Duration now, std::optional<Duration> stamped)
{
    const Duration passed = now - std::exchange(m_clockAtLastEvent, now);
    m_time = std::max(m_time, stamped.value_or(m_time + passed));
    return m_time;
}

/// Whether a position is in a corner of the window. Some controllers report every release at (0,
/// 0), which rotation can move to any corner, so such releases use the previous position instead.
/// That does no harm to a real release in a corner, whose previous position was nearby.
bool QtInput::isInCorner(QPointF local, QPointF global) const
{
    const auto isAtEdge = [](qreal position, int length) {
        return position <= 0 || position >= length - 1;
    };
    return global.isNull()
        || (isAtEdge(local.x(), m_window.width()) && isAtEdge(local.y(), m_window.height()));
}

void QtInput::translateTouch(const QTouchEvent &event, const QTransform *toWindow)
{
    if (event.type() == QEvent::TouchCancel) {
        m_filters.feed(begin(Kind::TouchCancel, event));
        return;
    }
    if (event.deviceType() == QInputDevice::DeviceType::TouchPad)
        return;
    const auto positionOf = [&event, toWindow](const QEventPoint &point) {
        if (toWindow)
            return toWindow->map(point.globalPosition());
        // For events from the platform, scenePosition() is global, so we use position(). Events
        // that are made in code have only a scenePosition().
        return event.spontaneous() ? point.position() : point.scenePosition();
    };
    // Go by each point's state and not by the event's type, because after a lost release Qt sends
    // no more TouchBegin or TouchEnd.
    InputEvent touch = begin(Kind::TouchMove, event);
    std::vector<Device::Contact> &known = deviceOf(event).contacts;
    QVarLengthArray<std::tuple<Kind, int, QPointF>, 16> changes;
    // Report presses last, so that a finger which bounces within one event lifts before it lands
    // again.
    for (const bool presses : {false, true}) {
        for (const QEventPoint &point : event.points()) {
            std::pair contact(point.id(), positionOf(point));
            const bool isLifting = point.state() == QEventPoint::Released;
            if (isLifting && isInCorner(contact.second, point.globalPosition())) {
                const auto last = std::ranges::find(known, point.id(), &Device::Contact::first);
                if (last != known.end())
                    contact = *last;
            }
            if (presses != (point.state() == QEventPoint::Pressed))
                continue;
            if (presses || isLifting || std::ranges::count(known, contact) == 0) {
                const Kind kind = presses ? Kind::TouchDown
                    : isLifting           ? Kind::TouchUp
                                          : Kind::TouchMove;
                changes.append({kind, contact.first, contact.second});
            }
        }
    }
    known.clear();
    for (const QEventPoint &point : event.points())
        known.emplace_back(point.id(), positionOf(point));

    for (const auto &change : changes) {
        std::tie(touch.kind, touch.contact, touch.position) = change;
        m_filters.feed(touch);
    }
}

void QtInput::translateMouse(Kind kind, const QMouseEvent &event, const QTransform *toWindow)
{
    if (event.source() != Qt::MouseEventNotSynthesized)
        return;
    InputEvent mouse = begin(kind, event);
    mouse.position = toWindow ? toWindow->map(event.globalPosition()) : event.position();
    std::optional<QPointF> &last = deviceOf(event).mousePosition;
    if (kind == Kind::MouseUp && last && isInCorner(mouse.position, event.globalPosition()))
        mouse.position = *last;
    last = mouse.position;
    mouse.heldButtons = event.buttons();
    if (event.button() == Qt::RightButton)
        mouse.button = PointerButton::Right;
    else if (event.button() == Qt::MiddleButton)
        mouse.button = PointerButton::Middle;
    else if (event.button() != Qt::LeftButton)
        mouse.kind = Kind::MouseMove;
    m_filters.feed(mouse);
}

void QtInput::translateWheel(const QWheelEvent &event)
{
    InputEvent wheel = begin(Kind::Wheel, event);
    wheel.position = event.position();
    wheel.heldButtons = event.buttons();
    wheel.wheel = QPointF(event.angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    m_filters.feed(wheel);
}

void QtInput::translateKey(Kind kind, const QKeyEvent &event)
{
    if (kind == Kind::KeyUp && event.isAutoRepeat())
        return;
    InputEvent key = begin(kind, event);
    key.key = event.key();
    key.modifiers = event.modifiers();
    key.text = event.text();
    key.scanCode = event.nativeScanCode();
    key.isRepeat = event.isAutoRepeat();
    m_filters.feed(key);
}

void QtInput::translateComposition(const QInputMethodEvent &event)
{
    // A recording has a limit on the length of its lines.
    constexpr qsizetype kMaxKeyText = 256;
    const InputEvent key{.kind = Kind::KeyDown,
                         .time = advanceTime(m_clock.now(), {}),
                         .key = Qt::Key_unknown,
                         .text = event.commitString().left(kMaxKeyText),
                         .composition = std::shared_ptr<QInputMethodEvent>(event.clone())};
    m_filters.feed(key);
    m_filters.feed({.kind = Kind::KeyUp, .time = key.time, .key = key.key});
}

} // namespace tactus
