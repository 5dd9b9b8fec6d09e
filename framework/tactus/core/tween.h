#pragma once

#include <tactus/core/export.h>
#include <tactus/core/timer.h>

#include <QEasingCurve>

namespace tactus {

/// One of Qt's built-in curves, such as `Easing::OutCubic`.
using Easing = QEasingCurve::Type;

/// The curve's value at `progress`, which runs from 0 to 1.
TACTUS_EXPORT qreal ease(Easing easing, qreal progress);

/// A number that is animated towards a target. If its scope loses the clock, it stops where it is.
class TACTUS_EXPORT Tween {
public:
    /// `onChange` runs whenever `value()` has changed. It may restart or reset the tween, and
    /// remove the node that owns it.
    Tween(TimeScope &scope, Timer::Callback onChange, Easing easing = Easing::Linear);

    qreal value() const { return m_value; }
    qreal target() const { return m_target; }
    bool isRunning() const { return m_timer.isRunning(); }

    /// Animates from the current value to `target`. `onArrival` is called after exactly `duration`,
    /// or at once if that is zero. It is not called if the animation is replaced or stopped first.
    void runTo(qreal target, Duration duration, Timer::Callback onArrival = {});
    /// Stops any animation, and jumps to `value`.
    void reset(qreal value = 0);

private:
    void step();
    void arrive();
    void setValue(qreal value);

    Timer m_timer;
    Timer::Callback m_onChange;
    Timer::Callback m_onArrival;
    Duration m_duration{};
    qreal m_start = 0;
    qreal m_target = 0;
    qreal m_value = 0;
    Easing m_easing;
};

} // namespace tactus
