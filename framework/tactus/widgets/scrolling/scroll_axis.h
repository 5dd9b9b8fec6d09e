#pragma once

#include <tactus/core/clock.h>
#include <tactus/core/export.h>

namespace tactus {

/// The physics of scrolling along one axis, in pixels and seconds.
///
/// All motion is modelled as a critically damped spring. The equation is solved exactly, so the
/// path does not depend on the frame rate. A fling is a weak spring whose target is the point at
/// which the content will stop.
class TACTUS_EXPORT ScrollAxis {
public:
    /// The scroll position, from 0 to `maximum()`. It lies outside that range during overscroll.
    qreal position() const { return m_position; }
    qreal maximum() const { return m_maximum; }
    qreal viewport() const { return m_viewport; }
    /// Returns the position at which the content will come to rest if nothing disturbs it.
    qreal destination() const { return bounded(m_isMoving ? m_target : m_position); }
    qreal bounded(qreal position) const { return std::clamp<qreal>(position, 0, m_maximum); }
    bool isMoving() const { return m_isMoving; }
    /// Whether the content can scroll further forwards (`way` > 0) or backwards (`way` < 0).
    bool canMove(qreal way) const { return bounded(destination() + way) != destination(); }
    /// Estimates the distance that is still to be travelled, including any bounce at an end.
    qreal remaining() const;

    void setLengths(qreal viewport, qreal content);
    /// Sets roughly how long a spring takes to settle. With zero, it arrives at once and there is
    /// no overscroll.
    void setSpringTime(Duration time);
    /// Adjusts for `distance` of content that was inserted before the visible part. Any motion
    /// carries on.
    void shift(qreal distance);

    void stop();
    void jumpTo(qreal position);
    /// Moves with a finger. The content follows exactly within its range, and resists more and more
    /// as it is pulled past an end.
    void dragBy(qreal distance);
    /// Returns where a fling at `velocity` would stop if the content were endless.
    qreal reach(qreal velocity) const;
    void fling(qreal velocity);
    /// Animates to `target` without overshooting it.
    void springTo(qreal target, qreal velocity = 0);
    /// Changes where the current motion ends, or the position if nothing is moving.
    void retarget(qreal target) { (m_isMoving ? m_target : m_position) = bounded(target); }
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
