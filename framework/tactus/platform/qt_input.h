#pragma once

#include <tactus/platform/input_filter.h>
#include <tactus/platform/stall_watch.h>

class QInputDevice;
class QInputEvent;
class QKeyEvent;
class QMouseEvent;
class QTouchEvent;
class QTransform;
class QWheelEvent;
class QWindow;

namespace tactus {

/// Turns Qt's input events into InputEvents. It drops touchpad contacts, mouse events that Qt
/// synthesized from touches, and updates for fingers that did not move. Unplugging a device
/// produces a TouchCancel.
class QtInput : public QObject {
    Q_OBJECT

public:
    using Kind = InputEvent::Kind;

    QtInput(const QWindow &window, const Clock &clock, FilterChain &filters)
        : m_window(window), m_clock(clock), m_filters(filters)
    {
    }

    /// Translates `event` and feeds it to the filters. Returns false if it is not an input event.
    /// Pass `toWindow` to map the event's global positions if the platform sent it to another
    /// window, or to the wrong part of this one.
    bool translate(const QEvent &event, const QTransform *toWindow = nullptr);
    /// Cancels the contacts of every device.
    void cancelContacts();
    /// Reports an event that has no timestamp, such as a lost focus or a mouse that left.
    void report(Kind kind, int device = 0);
    /// The clock's time at which the last event arrived.
    Duration lastArrival() const { return m_clockAtLastEvent; }
    /// The window has finished with an event that it passed to `translate`.
    void noteHandled();
    /// Stops using the clock, which may go before this object does.
    void shutDown() { m_stalls.reset(); }

private:
    struct Device {
        using Contact = std::pair<int, QPointF>;

        const QInputDevice *handle; ///< This identifies the device, and is never dereferenced.
        int number;
        std::optional<quint32> lastStamp{};
        Duration lastTime{};
        Duration lastMadeAt{}; ///< When its latest event was made, by the clock.
        std::vector<Contact> contacts{};
        std::optional<QPointF> mousePosition{};
    };

    Device &deviceOf(const QInputEvent &event);
    void forget(const QInputDevice *handle);
    InputEvent begin(Kind kind, const QInputEvent &event);
    Duration advanceTime(Duration now, std::optional<Duration> stamped);

    bool isInCorner(QPointF local, QPointF global) const;
    void translateTouch(const QTouchEvent &event, const QTransform *toWindow);
    void translateMouse(Kind kind, const QMouseEvent &event, const QTransform *toWindow);
    void translateWheel(const QWheelEvent &event);
    void translateKey(Kind kind, const QKeyEvent &event);
    void translateComposition(const QInputMethodEvent &event);

    const QWindow &m_window;
    const Clock &m_clock;
    FilterChain &m_filters;
    std::optional<StallWatch> m_stalls{std::in_place, m_clock};
    std::vector<Device> m_devices;
    int m_lastDeviceNumber = 0;
    Duration m_time{};
    Duration m_clockAtLastEvent{};
};

} // namespace tactus
