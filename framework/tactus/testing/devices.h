// These classes simulate input hardware in tests. Each sends the Qt events that the real device
// would, with timestamps from the stage's clock, and then lets the window paint.
#pragma once

#include <tactus/core/export.h>
#include <tactus/testing/target.h>

#include <QEventPoint>
#include <QPointingDevice>

namespace tactus::test {

class Stage;
class Touchscreen;

/// One finger on a Touchscreen, from its press until lift().
class TACTUS_EXPORT Finger {
public:
    /// Returns the finger's position in scene coordinates.
    QPointF position() const { return m_position; }

    /// Moves the finger. If you give a `duration`, it moves in steps of one frame while the clock
    /// advances.
    void moveTo(const Target &target, Duration duration = {});
    void moveBy(QPointF offset, Duration duration = {}) { moveTo(m_position + offset, duration); }
    void lift();
    /// Lifts the finger at a new position, without sending a move first.
    void liftAt(const Target &target);

private:
    friend class Touchscreen;

    Finger(Touchscreen &screen, int contact, QPointF position);

    Touchscreen *m_screen;
    int m_contact;
    QPointF m_position;
};

class TACTUS_EXPORT Touchscreen {
public:
    explicit Touchscreen(Stage &stage,
                         QInputDevice::DeviceType type = QInputDevice::DeviceType::TouchScreen);
    /// Fails the test if a finger is still down, and reports the line that pressed it.
    ~Touchscreen();
    Q_DISABLE_COPY_MOVE(Touchscreen)

    /// Puts a finger down on `target`; see `Target::reach`. It uses the lowest free contact number,
    /// unless you give one.
    Finger press(const Target &target, std::optional<int> contact = {});
    /// Cancels all contacts, as happens when a palm is detected or a compositor takes over a
    /// gesture.
    void cancel();
    /// Destroys the device without releasing or cancelling its contacts. The next press plugs in a
    /// new device.
    void unplug();
    int fingersDown() const { return int(m_contacts.size()); }

private:
    friend class Finger;

    void report(int contact, QEventPoint::State state, QPointF position);
    const QPointingDevice *device();

    Stage &m_stage;
    QInputDevice::DeviceType m_type;
    std::unique_ptr<QPointingDevice> m_device;
    std::map<int, QPointF> m_contacts; // The positions are in the window's coordinates.
    std::map<int, Caller> m_pressedAt;
};

class TACTUS_EXPORT MouseDevice {
public:
    explicit MouseDevice(Stage &stage) : m_stage(stage) { }

    void moveTo(const Target &target);
    void press(Qt::MouseButton button = Qt::LeftButton);
    void release(Qt::MouseButton button = Qt::LeftButton);
    /// Moves to `target` and clicks it. The clock advances as much as for `Stage::tap`.
    void click(const Target &target, Qt::MouseButton button = Qt::LeftButton);
    /// Turns the wheel. Positive notches scroll up and to the left.
    void wheel(QPointF notches);
    void wheel(const Target &target, QPointF notches);

private:
    void report(QEvent::Type type, Qt::MouseButton button);

    Stage &m_stage;
    QPointF m_position; // The position is in the window's coordinates.
    Qt::MouseButtons m_buttons;
};

class TACTUS_EXPORT KeyboardDevice {
public:
    explicit KeyboardDevice(Stage &stage) : m_stage(stage) { }

    void press(int key, Qt::KeyboardModifiers modifiers = {}, const QString &text = {});
    void release(int key, Qt::KeyboardModifiers modifiers = {});
    /// Presses and releases a key at a person's pace. The clock advances by 150 ms.
    void tap(int key, Qt::KeyboardModifiers modifiers = {}, const QString &text = {});
    /// Taps a key for each character, and Enter for a line feed.
    void type(const QString &text);
    /// Types `code` as a barcode scanner does, with a key every 5 ms and then Enter.
    void scan(const QString &code);

private:
    Stage &m_stage;
};

} // namespace tactus::test
