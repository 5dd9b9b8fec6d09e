#pragma once

#include <tactus/core/clock.h>
#include <tactus/core/export.h>

namespace tactus {

/// The physics of scrolling along one axis, in pixels and seconds.
///
/// All motion is that of a critically damped spring, which is worked out exactly, so the path does
/// not depend on the frame rate. A fling is a weak spring whose target is where it will coast to.
class TACTUS_EXPORT ScrollAxis {
public:
    /// From 0 to `maximum()`, or a little outside while pulled or thrown past an end.
    qreal position() const { return m_position; }
    qreal maximum() const { return m_maximum; }
    qreal viewport() const { return m_viewport; }
    /// Where it will come to rest if left alone.
    qreal destination() const { return bounded(m_isMoving ? m_target : m_position); }
    qreal bounded(qreal position) const { return std::clamp<qreal>(position, 0, m_maximum); }
    bool isMoving() const { return m_isMoving; }
    /// Whether there is more to see on the side that the sign of `way` points to.
    bool canMove(qreal way) const { return bounded(destination() + way) != destination(); }
    /// How far it has still to go, out past an end and back included.
    qreal remaining() const;

    void setLengths(qreal viewport, qreal content);
    /// About how long a spring takes. With zero it arrives at once, and never passes an end.
    void setSpringTime(Duration time);
    /// The content has grown by `distance` ahead of what shows. Any motion carries on.
    void shift(qreal distance);

    void stop();
    void jumpTo(qreal position);
    /// Follows a finger: exactly between the ends, and ever less beyond them.
    void dragBy(qreal distance);
    /// Where a fling would end if there were no ends.
    qreal reach(qreal velocity) const;
    void fling(qreal velocity);
    /// Comes to rest at `target`, without passing it.
    void springTo(qreal target, qreal velocity = 0);
    void advance(Duration time);

private:
    void start(qreal target, qreal velocity, qreal rate);
    void bounceIfOutside();
    qreal overshoot() const { return m_position - bounded(m_position); }

    qreal m_position = 0;
    qreal m_maximum = 0;
    qreal m_viewport = 0;
    qreal m_target = 0;
    qreal m_velocity = 0;
    qreal m_rate = 0;
    qreal m_springRate = 0;
    bool m_isMoving = false;
};

} // namespace tactus
