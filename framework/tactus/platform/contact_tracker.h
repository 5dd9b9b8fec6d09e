#pragma once

#include <tactus/events/event_system.h>
#include <tactus/platform/input_event.h>
#include <tactus/platform/touch_settings.h>

namespace tactus {

/// Tracks the fingers and mouse buttons that are down, called contacts, and writes their changes
/// into the event system's input. Positions are in scene coordinates.
class ContactTracker {
public:
    /// Any fingers beyond this many are ignored.
    static constexpr int kMaxFingers = 64;

    ContactTracker(EventSystem &events, const TouchSettings &settings);

    void touch(const InputEvent &event, QPointF position);
    void mouse(const InputEvent &event, QPointF position);
    void cancelAll();

    /// Returns when the next resting contact is due to be cancelled, or std::nullopt if nothing is
    /// down.
    std::optional<Duration> nextExpiry() const;
    void cancelExpired();

private:
    struct Contact {
        int device;
        int number; ///< The number that the device gave the contact.
        int pointerId;
        QPointF position;
        QPointF restingAt; ///< The contact is resting as long as it stays near this point.
        Duration restingSince; ///< This is the clock's time, not an event's.
    };

    struct Lift {
        QPointF position;
        Duration time;
    };

    void pressFinger(const InputEvent &event, QPointF position);
    void move(Contact &contact, QPointF position);
    void lift(const Contact &contact, Duration time);
    template <typename Predicate>
    void cancelIf(Predicate predicate);
    bool isBounce(QPointF position, Duration time) const;
    Duration expiry(const Contact &contact) const;
    Contact *findPointer(int pointerId);

    EventSystem &m_events;
    const TouchSettings &m_settings;
    std::vector<Contact> m_contacts;
    std::vector<Lift> m_lifts;
};

} // namespace tactus
