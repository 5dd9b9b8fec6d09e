#include <tactus/widgets/button.h>

#include <tactus/scene/scene.h>

#include <QMetaMethod>

namespace tactus {

void Button::activate()
{
    const Duration now = scene()->clock().now();
    if (m_lastClickTime && now - *m_lastClickTime < m_coolDown)
        return;
    m_lastClickTime = now;
    emit clicked();
}

void Button::onClick(PointerEvent &event)
{
    if (event.button != PointerButton::Left || m_pressIsSpent || !isInteractable())
        return;
    const bool completesPair =
        std::exchange(m_lastClickCount, event.clickCount) + 1 == event.clickCount
        && event.clickCount % 2 == 0;
    if (completesPair && isSignalConnected(QMetaMethod::fromSignal(&Button::doubleClicked)))
        emit doubleClicked();
    else
        click();
}

void Button::onHoldStarted(PointerEvent &event)
{
    m_pressIsSpent = false;
    if (event.clickCount == 1)
        m_lastClickCount = 0;
    if (!event.canClick)
        return;

    static const QMetaMethod longPress = QMetaMethod::fromSignal(&Button::longPressed);
    if (m_autoRepeat) {
        m_holdTimer.startRepeating(m_autoRepeat->delay, m_autoRepeat->interval, [this] {
            m_pressIsSpent = true;
            click();
        });
    } else if (isSignalConnected(longPress)) {
        m_holdTimer.start(m_longPressTime, [this] {
            m_pressIsSpent = true;
            emit longPressed();
        });
    }
}

} // namespace tactus
