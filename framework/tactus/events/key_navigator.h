#pragma once

#include <tactus/core/clock.h>

#include <QPoint>

namespace tactus {

class EventSystem;

/// Turns held keys into Move, Submit and Cancel events for the selected node. Moves repeat.
class KeyNavigator {
public:
    explicit KeyNavigator(EventSystem &events) : m_events(events) { }

    void process();
    /// When a held arrow is due to move again.
    std::optional<Duration> nextRepeat() const;

private:
    QPoint heldAxes() const;
    bool continuesLastMove() const;
    /// Sends a Move, and returns whether a handler used it.
    bool move();

    EventSystem &m_events;
    std::optional<Duration> m_lastMoveTime;
    QPoint m_lastAxes;
    int m_moveCount = 0;
};

} // namespace tactus
