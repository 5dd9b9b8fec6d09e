#include <tactus/events/key_navigator.h>

#include <tactus/events/event_system.h>

namespace tactus {
namespace {

constexpr Duration kFirstRepeatDelay = 500ms;
constexpr Duration kRepeatInterval = 100ms;

} // namespace

void KeyNavigator::process()
{
    const std::optional<Duration> due = nextRepeat();
    if (!due)
        m_moveCount = 0;
    else if (m_events.now() >= *due && move())
        return;

    const NavigationKeys keys = m_events.input().newKeys();
    Event event;
    if (keys & NavigationKey::Submit)
        m_events.send(m_events.selected(), EventType::Submit, event);
    if (keys & NavigationKey::Cancel)
        m_events.send(m_events.selected(), EventType::Cancel, event);
}

std::optional<Duration> KeyNavigator::nextRepeat() const
{
    if (heldAxes().isNull())
        return std::nullopt;
    if (!m_lastMoveTime)
        return Duration::min();
    const bool isFirstRepeat = continuesLastMove() && m_moveCount == 1;
    return *m_lastMoveTime + (isFirstRepeat ? kFirstRepeatDelay : kRepeatInterval);
}

QPoint KeyNavigator::heldAxes() const
{
    const NavigationKeys keys = m_events.input().heldKeys();
    return {keys.testFlag(NavigationKey::Right) - keys.testFlag(NavigationKey::Left),
            keys.testFlag(NavigationKey::Up) - keys.testFlag(NavigationKey::Down)};
}

bool KeyNavigator::continuesLastMove() const
{
    return QPoint::dotProduct(heldAxes(), m_lastAxes) > 0;
}

bool KeyNavigator::move()
{
    const QPoint axes = heldAxes();
    m_moveCount = continuesLastMove() ? m_moveCount + 1 : 1;
    m_lastAxes = axes;
    m_lastMoveTime = m_events.now();

    m_events.scene().sync(); // As for a raycast, handlers may rely on current geometry.
    MoveEvent event;
    if (axes.y() != 0)
        event.direction = axes.y() > 0 ? Direction::Up : Direction::Down;
    else
        event.direction = axes.x() > 0 ? Direction::Right : Direction::Left;
    m_events.send(m_events.selected(), EventType::Move, event);
    return event.used;
}

} // namespace tactus
