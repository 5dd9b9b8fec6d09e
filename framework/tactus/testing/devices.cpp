#include <tactus/testing/devices.h>

#include <tactus/testing/stage.h>

#include <QTouchEvent>

namespace tactus::test {

Finger::Finger(Touchscreen &screen, int contact, QPointF position)
    : m_screen(&screen), m_contact(contact), m_position(position)
{
}

void Finger::moveTo(const Target &target, Duration duration)
{
    Stage &stage = m_screen->m_stage;
    const QPointF from = m_position;
    const QPointF to = target.resolve(stage.scene());
    Duration passed{};
    do {
        const Duration step = std::min<Duration>(16ms, duration - passed);
        passed += step;
        if (step > Duration())
            stage.advance(step);
        const qreal progress = passed == duration ? 1 : qreal(passed.count()) / duration.count();
        m_position = from + (to - from) * progress;
        m_screen->report(m_contact, QEventPoint::Updated, m_position);
    } while (passed < duration);
}

void Finger::lift()
{
    m_screen->report(m_contact, QEventPoint::Released, m_position);
}

void Finger::liftAt(const Target &target)
{
    m_position = target.resolve(m_screen->m_stage.scene());
    lift();
}

Touchscreen::Touchscreen(Stage &stage, QInputDevice::DeviceType type) : m_stage(stage), m_type(type)
{
}

Touchscreen::~Touchscreen()
{
    if (!m_contacts.empty())
        m_stage.reportFingerDown(m_pressedAt[m_contacts.begin()->first]);
}

Finger Touchscreen::press(const Target &target, std::optional<int> contact)
{
    int lowestFree = 0;
    while (m_contacts.contains(lowestFree))
        ++lowestFree;
    const Finger finger(*this, contact.value_or(lowestFree), target.reach(m_stage.scene()));
    m_pressedAt[finger.m_contact] = target.caller();
    report(finger.m_contact, QEventPoint::Pressed, finger.m_position);
    return finger;
}

void Touchscreen::cancel()
{
    m_contacts.clear();
    QTouchEvent event(QEvent::TouchCancel, device());
    m_stage.send(event);
}

void Touchscreen::unplug()
{
    m_contacts.clear();
    m_device.reset();
    m_stage.window().renderNow();
}

void Touchscreen::report(int contact, QEventPoint::State state, QPointF position)
{
    const bool wasEmpty = m_contacts.empty();
    m_contacts[contact] = m_stage.window().mapFromScene(position);
    QList<QEventPoint> points;
    for (const auto &[id, at] : m_contacts)
        points.append(QEventPoint(id, id == contact ? state : QEventPoint::Stationary, at, at));
    if (state == QEventPoint::Released)
        m_contacts.erase(contact);

    const QEvent::Type type = m_contacts.empty() ? QEvent::TouchEnd
        : wasEmpty                               ? QEvent::TouchBegin
                                                 : QEvent::TouchUpdate;
    QTouchEvent event(type, device(), Qt::NoModifier, points);
    m_stage.send(event);
}

const QPointingDevice *Touchscreen::device()
{
    if (!m_device) {
        m_device = std::make_unique<QPointingDevice>(
            QStringLiteral("Test touchscreen"), qint64(quintptr(this)), m_type,
            QPointingDevice::PointerType::Finger, QInputDevice::Capability::Position, 10, 0);
    }
    return m_device.get();
}

void MouseDevice::moveTo(const Target &target)
{
    m_position = m_stage.window().mapFromScene(target.resolve(m_stage.scene()));
    report(QEvent::MouseMove, Qt::NoButton);
}

void MouseDevice::press(Qt::MouseButton button)
{
    m_buttons |= button;
    report(QEvent::MouseButtonPress, button);
}

void MouseDevice::release(Qt::MouseButton button)
{
    m_buttons &= ~button;
    report(QEvent::MouseButtonRelease, button);
}

void MouseDevice::click(const Target &target, Qt::MouseButton button)
{
    moveTo(target.reach(m_stage.scene()));
    press(button);
    m_stage.advance(Stage::kTapTime);
    release(button);
    m_stage.advance(Stage::kTapTime);
}

void MouseDevice::wheel(QPointF notches)
{
    QWheelEvent event(m_position, m_position, {},
                      (notches * QWheelEvent::DefaultDeltasPerStep).toPoint(), m_buttons,
                      Qt::NoModifier, Qt::NoScrollPhase, false);
    m_stage.send(event);
}

void MouseDevice::wheel(const Target &target, QPointF notches)
{
    moveTo(target);
    wheel(notches);
}

void MouseDevice::report(QEvent::Type type, Qt::MouseButton button)
{
    QMouseEvent event(type, m_position, m_position, button, m_buttons, Qt::NoModifier);
    m_stage.send(event);
}

void KeyboardDevice::press(int key, Qt::KeyboardModifiers modifiers, const QString &text)
{
    QKeyEvent event(QEvent::KeyPress, key, modifiers, text);
    m_stage.send(event);
}

void KeyboardDevice::release(int key, Qt::KeyboardModifiers modifiers)
{
    QKeyEvent event(QEvent::KeyRelease, key, modifiers);
    m_stage.send(event);
}

void KeyboardDevice::tap(int key, Qt::KeyboardModifiers modifiers, const QString &text)
{
    press(key, modifiers, text);
    m_stage.advance(50ms);
    release(key, modifiers);
    m_stage.advance(100ms);
}

void KeyboardDevice::type(const QString &text)
{
    for (const char32_t character : text.toUcs4()) {
        if (character == U'\n')
            tap(Qt::Key_Return);
        else
            tap(int(QChar::toUpper(character)), {}, QString::fromUcs4(&character, 1));
    }
}

void KeyboardDevice::scan(const QString &code)
{
    for (const char32_t character : (code + u'\r').toUcs4()) {
        const int key = character == U'\r' ? int(Qt::Key_Return) : int(QChar::toUpper(character));
        const Qt::KeyboardModifiers shift =
            QChar::isUpper(character) ? Qt::ShiftModifier : Qt::NoModifier;
        press(key, shift, QString::fromUcs4(&character, 1));
        release(key, shift);
        m_stage.advance(5ms);
    }
}

} // namespace tactus::test
