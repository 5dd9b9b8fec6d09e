#include <tactus/widgets/scrolling/pinch.h>

#include <tactus/events/event_system.h>

namespace tactus {

bool Pinch::isDown(const Contact &contact) const
{
    return EventSystem::of(node())->pointer(contact.id) == contact.event
        && contact.event->dragTarget == &node();
}

bool Pinch::isPinching(int id) const
{
    return m_start && (m_contacts[0].id == id || m_contacts[1].id == id);
}

void Pinch::onInitDrag(PointerEvent &event)
{
    // The number may be that of a finger that lifted without having moved.
    const bool replacesOne = isPinching(event.id);
    if (replacesOne)
        m_start.reset();
    std::erase_if(m_contacts, [&](const Contact &contact) { return contact.id == event.id; });
    if (event.isFinger() && canBeginWith(event))
        m_contacts.push_back({event.id, &event});
    if (replacesOne)
        emit finished(false);
    else if (m_start && isDown(m_contacts[0]) && isDown(m_contacts[1]))
        event.canClick = false;
}

bool Pinch::acceptsDrag(const PointerEvent &event) const
{
    if (!event.isFinger() || !canBeginWith(event))
        return false;
    if (std::ranges::count_if(m_contacts, [this](const Contact &one) { return isDown(one); }) > 1)
        return true;
    // A finger that nothing else wants is kept, since a second may yet land.
    const EventSystem &events = *EventSystem::of(node());
    Node *outer = &node();
    do
        outer = events.nearestHandler(outer->parentNode(), EventType::Drag);
    while (outer && !events.acceptsDrag(*outer, event));
    return !outer;
}

void Pinch::start(const PointerEvent &moved)
{
    std::erase_if(m_contacts, [this](const Contact &contact) { return !isDown(contact); });
    if (m_contacts.size() < 2)
        return;
    const auto before = [&](const Contact &contact) {
        return contact.event->position - (contact.id == moved.id ? moved.delta : QPointF());
    };
    const QLineF line(before(m_contacts[0]), before(m_contacts[1]));
    if (line.length() < 1)
        return;
    const QPointer<Pinch> alive(this);
    for (const Contact &contact : std::vector(m_contacts)) {
        contact.event->useDragThreshold = false;
        takePress(*contact.event);
        if (!alive || m_contacts.empty())
            return;
    }
    m_start = line;
    m_rotation = 0;
    emit started();
}

void Pinch::onDrag(PointerEvent &event)
{
    event.canClick = false;
    const QPointer<Pinch> alive(this);
    if (m_start && !(isDown(m_contacts[0]) && isDown(m_contacts[1])))
        finish(false);
    if (alive && !m_start)
        start(event);
    if (!alive || !isPinching(event.id))
        return;
    const QLineF now = fingers();
    // By the shortest way from the last angle, so that it counts on past half a turn.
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
    m_contacts.clear();
    finish(true);
}

void Pinch::finish(bool cancelled)
{
    if (std::exchange(m_start, {}))
        emit finished(cancelled);
}

} // namespace tactus
