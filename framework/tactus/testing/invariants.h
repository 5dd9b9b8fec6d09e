#pragma once

#include <tactus/events/event_system.h>

namespace tactus::test {

/// Checks the events that an event system delivers: each press, hover and drag must end exactly
/// once, and a cancelled press must never click or drop. Make it while no pointer is down or
/// hovering.
class Invariants : public QObject {
    Q_OBJECT

public:
    explicit Invariants(EventSystem &events);

    /// Describes the first violation. It is empty if there has been none.
    const QString &fault() const { return m_fault; }
    /// Checks that nothing is still pressed, hovered or dragged. Call it when no finger or button
    /// is down and the mouse has left.
    void expectRest();

private:
    void check(Node *node, EventType type, const Event &event);
    /// Stops expecting end events for handlers that have been disabled, since those may not get
    /// them.
    void excuseDisabledHandlers();
    void watch(Node &node);
    void blame(const Node &node, const QString &problem);

    EventSystem &m_events;
    /// The open presses, hovers and drags of each node, keyed by pointer and opening event. The
    /// value says whether the closing event is still required.
    std::map<const Node *, std::map<std::pair<int, EventType>, bool>> m_open;
    std::map<int, std::pair<Duration, QPointF>> m_cancelledPress;
    QString m_fault;
};

} // namespace tactus::test
