#include <tactus/widgets/scrolling/pinch.h>

#include <tactus/events/event_system.h>

namespace tactus {

const PointerEvent *Pinch::finger(int id) const
{
    const EventSystem *events = EventSystem::of(node());
    const PointerEvent *state = events ? events->pointer(id) : nullptr;
    return state && state->dragTarget == &node() ? state : nullptr;
}

bool Pinch::isPinching(int id) const
{
    return m_start && (m_fingers[0] == id || m_fingers[1] == id);
}

void Pinch::onInitDrag(PointerEvent &event)
{
    // Pointer ids are reused. This one may still be listed for a finger that lifted without moving,
    // because such a finger sends no EndDrag.
    const bool replacesOne = isPinching(event.id);
    if (replacesOne)
        m_start.reset();
    std::erase(m_fingers, event.id);
    if (event.isFinger() && canBeginWith(event))
        m_fingers.push_back(event.id);
    if (replacesOne)
        TACTUS_EMIT(finished(false));
    else if (m_start && finger(m_fingers[0]) && finger(m_fingers[1]))
        event.preventClick();
}

DragBid Pinch::bidForDrag(const PointerEvent &event) const
{
    if (!event.isFinger() || !canBeginWith(event))
        return DragBid::Decline;
    // A single finger gets the lowest bid. We keep it if no other node wants it, since a second
    // finger may still land.
    const auto isPartner = [&](int id) { return id != event.id && finger(id); };
    return std::ranges::any_of(m_fingers, isPartner) ? DragBid::Take : DragBid::LastResort;
}

void Pinch::start(const PointerEvent &moved)
{
    std::erase_if(m_fingers, [this](int id) { return !finger(id); });
    if (m_fingers.size() < 2)
        return;
    const auto before = [&](int id) {
        return finger(id)->position - (id == moved.id ? moved.delta : QPointF());
    };
    const QLineF line(before(m_fingers[0]), before(m_fingers[1]));
    if (line.length() < 1)
        return;
    for (const int id : std::vector(m_fingers))
        takePress(id);
    // Taking a press calls its Up handlers, and one of them may have ended the gesture.
    if (m_fingers.size() < 2)
        return;
    m_start = line;
    m_rotation = 0;
    TACTUS_EMIT(started());
}

void Pinch::onDrag(PointerEvent &event)
{
    event.preventClick();
    if (m_start && !(finger(m_fingers[0]) && finger(m_fingers[1])))
        finish(false);
    if (!m_start)
        start(event);
    if (!isPinching(event.id) || !finger(m_fingers[0]) || !finger(m_fingers[1]))
        return;
    const QLineF now(finger(m_fingers[0])->position, finger(m_fingers[1])->position);
    // Add the smallest turn since the last angle, so that the rotation can grow past 180 degrees.
    m_rotation += std::remainder(now.angleTo(*m_start) - m_rotation, 360);
    emit changed({std::max<qreal>(now.length(), 1) / m_start->length(), m_rotation,
                  now.center() - m_start->center(), now.center()});
}

void Pinch::onEndDrag(PointerEvent &event)
{
    if (isPinching(event.id))
        finish(event.cancelled);
}

void Pinch::onDragLost()
{
    m_fingers.clear();
    finish(true);
}

void Pinch::finish(bool cancelled)
{
    if (std::exchange(m_start, {}))
        TACTUS_EMIT(finished(cancelled));
}

} // namespace tactus
