// Stand-ins for hardware. Each sends the Qt events that the real thing would, stamped from the
// stage's clock, and then lets the window paint.
#pragma once

#include <tactus/testing/target.h>

#include <QEventPoint>
#include <QPointingDevice>

namespace tactus::test {

class Stage;
class Touchscreen;

/// One contact with a touchscreen, from its press until `lift()`.
class Finger {
public:
    /// In the scene.
    QPointF position() const { return m_position; }

    /// With a `duration`, in even steps of a frame each, while the clock advances.
    void moveTo(const Target &target, Duration duration = {});
    void moveBy(QPointF offset, Duration duration = {}) { moveTo(m_position + offset, duration); }
    void lift();
    /// Lifts somewhere new, with no move before it.
    void liftAt(const Target &target);

private:
    friend class Touchscreen;

    Finger(Touchscreen &screen, int contact, QPointF position);

    Touchscreen *m_screen;
    int m_contact;
    QPointF m_position;
};

class Touchscreen {
public:
    explicit Touchscreen(Stage &stage,
                         QInputDevice::DeviceType type = QInputDevice::DeviceType::TouchScreen);
    /// Fails the test, at the line of the press, if a finger is still down.
    ~Touchscreen();
    Q_DISABLE_COPY_MOVE(Touchscreen)

    /// With the lowest contact number that is free, unless one is given. See `Target::reach`.
    Finger press(const Target &target, std::optional<int> contact = {});
    /// What a palm, or a compositor's gesture, causes.
    void cancel();
    /// Destroys the device without a word. The next press plugs in a new one.
    void unplug();
    int fingersDown() const { return int(m_contacts.size()); }

private:
    friend class Finger;

    void report(int contact, QEventPoint::State state, QPointF position);
    const QPointingDevice *device();

    Stage &m_stage;
    QInputDevice::DeviceType m_type;
    std::unique_ptr<QPointingDevice> m_device;
    std::map<int, QPointF> m_contacts; // In the window's coordinates.
    std::map<int, Caller> m_pressedAt;
};

class MouseDevice {
public:
    explicit MouseDevice(Stage &stage) : m_stage(stage) { }

    void moveTo(const Target &target);
    void press(Qt::MouseButton button = Qt::LeftButton);
    void release(Qt::MouseButton button = Qt::LeftButton);
    /// Takes as long as `Stage::tap`.
    void click(const Target &target, Qt::MouseButton button = Qt::LeftButton);
    /// Positive notches are up and left.
    void wheel(QPointF notches);
    void wheel(const Target &target, QPointF notches);

private:
    void report(QEvent::Type type, Qt::MouseButton button);

    Stage &m_stage;
    QPointF m_position; // In the window's coordinates.
    Qt::MouseButtons m_buttons;
};

class KeyboardDevice {
public:
    explicit KeyboardDevice(Stage &stage) : m_stage(stage) { }

    void press(int key, Qt::KeyboardModifiers modifiers = {}, const QString &text = {});
    void release(int key, Qt::KeyboardModifiers modifiers = {});
    /// Presses and releases at a person's pace: 150 ms in all.
    void tap(int key, Qt::KeyboardModifiers modifiers = {}, const QString &text = {});
    void type(const QString &text);
    /// As a barcode scanner does: a key every 5 ms, and then Enter.
    void scan(const QString &code);

private:
    Stage &m_stage;
};

} // namespace tactus::test
