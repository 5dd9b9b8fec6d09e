#include <tactus/widgets/scrolling/swipe.h>

#include <tactus/widgets/scrolling/axes.h>

namespace tactus {
namespace {

/// The speed from which a stroke counts as a flick, as a distance per second.
constexpr Length kSlowestFlick = 100_mm;
/// A flick has to be at least this long, because a hasty tap can be just as fast.
constexpr Length kShortestFlick = 8_mm;

} // namespace

bool Swipe::acceptsDrag(const PointerEvent &event) const
{
    return !m_finger && canBeginWith(event)
        && m_orientations & axes::nearest(event.position - event.pressPosition);
}

void Swipe::onBeginDrag(PointerEvent &event)
{
    if (!acceptsDrag(event))
        return;
    m_finger = event.id;
    m_axis = axes::nearest(event.position - event.pressPosition);
    m_start = event.position - event.delta;
    m_velocity.restart(event.clickTime);
    takePress(event.id);
}

void Swipe::onDrag(PointerEvent &event)
{
    if (m_finger != event.id)
        return;
    m_velocity.add(event.delta, event.time);
    TACTUS_EMIT(moved(axes::pointOn(m_axis, axes::along(m_axis, event.position - m_start))));
}

void Swipe::onEndDrag(PointerEvent &event)
{
    if (m_finger != event.id)
        return;
    m_finger.reset();
    const StyleSheet &sheet = node().styleSheet();
    const qreal travel = axes::along(m_axis, event.position - event.pressPosition);
    const qreal speed = axes::along(m_axis, m_velocity.velocityAt(event.time));
    const bool isFlick = std::abs(speed) >= sheet.pixels(kSlowestFlick);
    const qreal needed =
        std::min(sheet.pixels(m_distance), isFlick ? sheet.pixels(kShortestFlick) : kUnbounded);
    const bool turnedBack = isFlick && speed * travel < 0;
    if (event.cancelled || !canBeginWith(event) || turnedBack || std::abs(travel) < needed)
        TACTUS_EMIT(cancelled());
    else if (m_axis == Qt::Horizontal)
        TACTUS_EMIT(swiped(travel < 0 ? Direction::Left : Direction::Right));
    else
        TACTUS_EMIT(swiped(travel < 0 ? Direction::Up : Direction::Down));
}

void Swipe::onDragLost()
{
    if (std::exchange(m_finger, {}))
        TACTUS_EMIT(cancelled());
}

} // namespace tactus
