#pragma once

#include <tactus/events/event_system.h>

namespace tactus::test {

/// Watches all that an event system delivers, starting from rest: each press, hover and drag ends
/// exactly once, and nothing that was cancelled clicks or drops.
class Invariants : public QObject {
    Q_OBJECT

public:
    explicit Invariants(EventSystem &events);

    /// The first that was seen. Empty while all is well.
    const QString &fault() const { return m_fault; }
    /// For when no finger or button is down, and the mouse is away.
    void expectRest();

private:
    void check(Node *node, EventType type, const Event &event);
    /// A handler that was disabled has been told so, and may or may not get the end.
    void excuseDisabledHandlers();
    void watch(Node &node);
    void blame(const Node &node, const QString &problem);

    EventSystem &m_events;
    /// For each node, by pointer and opening event: whether the end is still owed.
    std::map<const Node *, std::map<std::pair<int, EventType>, bool>> m_open;
    std::map<int, std::pair<Duration, QPointF>> m_cancelledPress;
    QString m_fault;
};

} // namespace tactus::test
