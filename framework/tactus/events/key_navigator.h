#pragma once

#include <tactus/core/clock.h>

#include <QPoint>

namespace tactus {

class EventSystem;

/// Turns held keys into Move, with repeat, and into Submit and Cancel for the selected node.
class KeyNavigator {
public:
    explicit KeyNavigator(EventSystem &events) : m_events(events) { }

    void process();
    /// When a held arrow is due to move again.
    std::optional<Duration> nextRepeat() const;

private:
    QPoint heldAxes() const;
    bool continuesLastMove() const;
    /// True if a handler used the move.
    bool move();

    EventSystem &m_events;
    std::optional<Duration> m_lastMoveTime;
    QPoint m_lastAxes;
    int m_moveCount = 0;
};

} // namespace tactus
