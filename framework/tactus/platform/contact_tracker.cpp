#include <tactus/platform/contact_tracker.h>

#include <QLineF>

namespace tactus {

ContactTracker::ContactTracker(EventSystem &events, const TouchSettings &settings)
    : m_events(events), m_settings(settings)
{
}

template <typename Predicate>
void ContactTracker::cancelIf(Predicate predicate)
{
    InputSource &input = m_events.input();
    std::erase_if(m_contacts, [&](const Contact &contact) {
        if (!predicate(contact))
            return false;
        if (contact.pointerId >= 0)
            input.addTouch({contact.pointerId, Touch::Phase::Cancelled, contact.position});
        else
            input.changeMouse().buttons[-1 - contact.pointerId].wasCancelled = true;
        return true;
    });
}

void ContactTracker::touch(const InputEvent &event, QPointF position)
{
    if (event.kind == InputEvent::Kind::TouchCancel) {
        cancelIf([&](const Contact &contact) { return contact.device == event.device; });
        return;
    }
    const auto isThisFinger = [&](const Contact &contact) {
        return contact.pointerId >= 0 && contact.device == event.device
            && contact.number == event.contact;
    };
    if (event.kind == InputEvent::Kind::TouchDown) {
        cancelIf(isThisFinger);
        pressFinger(event, position);
    } else if (const auto live = std::ranges::find_if(m_contacts, isThisFinger);
               live != m_contacts.end()) {
        // If the release is at a new position, send a move first, so that a flick does not count as
        // a tap.
        move(*live, position);
        if (event.kind == InputEvent::Kind::TouchUp) {
            m_events.input().addTouch({live->pointerId, Touch::Phase::Ended, position});
            lift(*live, event.time);
        }
    }
}

void ContactTracker::pressFinger(const InputEvent &event, QPointF position)
{
    int id = 0;
    while (findPointer(id))
        ++id;
    if (id >= kMaxFingers)
        return;
    m_contacts.push_back({event.device, event.contact, id, position, position, m_events.now()});
    m_events.input().addTouch({id, Touch::Phase::Began, position, isBounce(position, event.time)});
}

void ContactTracker::mouse(const InputEvent &event, QPointF position)
{
    Mouse &mouse = m_events.input().changeMouse();
    mouse.position = position;
    mouse.wheel = event.wheel;
    const int id = pointerIdOf(event.button);
    const bool presses = event.kind == InputEvent::Kind::MouseDown;
    const bool releases = event.kind == InputEvent::Kind::MouseUp;

    // Cancel any button whose release was lost: either the mouse no longer reports it as held, or
    // it is being pressed again.
    cancelIf([&](const Contact &contact) {
        constexpr std::array kQtButtons{Qt::LeftButton, Qt::RightButton, Qt::MiddleButton};
        if (contact.pointerId == id && (presses || releases))
            return presses;
        return contact.pointerId < 0 && !(event.heldButtons & kQtButtons[-1 - contact.pointerId]);
    });
    for (Contact &contact : m_contacts) {
        if (contact.pointerId < 0)
            move(contact, position);
    }

    Mouse::Button &button = mouse.buttons[size_t(event.button)];
    if (presses) {
        m_contacts.push_back({event.device, 0, id, position, position, m_events.now()});
        button.wentDown = true;
        // Mouse presses are debounced too, because some touchscreens report themselves as mice.
        button.isBounce = isBounce(position, event.time);
    } else if (const Contact *held = releases ? findPointer(id) : nullptr) {
        button.wentUp = true;
        lift(*held, event.time);
    }
}

void ContactTracker::move(Contact &contact, QPointF position)
{
    if (std::exchange(contact.position, position) == position)
        return;
    // A phantom touch trembles by a pixel or two, and must still count as resting.
    if (QLineF(contact.restingAt, position).length() >= m_events.dragThresholdInPixels()) {
        contact.restingAt = position;
        contact.restingSince = m_events.now();
    }
    if (contact.pointerId >= 0)
        m_events.input().addTouch({contact.pointerId, Touch::Phase::Moved, position});
}

void ContactTracker::lift(const Contact &contact, Duration time)
{
    std::erase_if(m_lifts,
                  [&](const Lift &old) { return time - old.time >= m_settings.bounceTime; });
    if (std::ssize(m_lifts) >= kMaxFingers)
        m_lifts.erase(m_lifts.begin());
    m_lifts.push_back({contact.position, time});
    m_contacts.erase(m_contacts.begin() + (&contact - m_contacts.data()));
}

bool ContactTracker::isBounce(QPointF position, Duration time) const
{
    const qreal reach = m_events.scene().styleSheet().pixels(m_settings.bounceDistance);
    return std::ranges::any_of(m_lifts, [&](const Lift &lift) {
        return time - lift.time < m_settings.bounceTime
            && QLineF(lift.position, position).length() <= reach;
    });
}

void ContactTracker::cancelAll()
{
    cancelIf([](const Contact &) { return true; });
}

Duration ContactTracker::expiry(const Contact &contact) const
{
    const PointerEvent *pointer = m_events.pointer(contact.pointerId);
    const bool isExtended = pointer && pointer->restLimit && pointer->pressTarget;
    return timeAfter(contact.restingSince, isExtended ? *pointer->restLimit : m_settings.restLimit);
}

std::optional<Duration> ContactTracker::nextExpiry() const
{
    std::optional<Duration> earliest;
    for (const Contact &contact : m_contacts)
        earliest = std::min(earliest.value_or(Duration::max()), expiry(contact));
    return earliest;
}

void ContactTracker::cancelExpired()
{
    cancelIf([this](const Contact &contact) { return expiry(contact) <= m_events.now(); });
}

ContactTracker::Contact *ContactTracker::findPointer(int pointerId)
{
    const auto found = std::ranges::find(m_contacts, pointerId, &Contact::pointerId);
    return found == m_contacts.end() ? nullptr : &*found;
}

} // namespace tactus
