#include <tactus/core/tween.h>

#include <array>
#include <cmath>

namespace tactus {

qreal ease(Easing easing, qreal progress)
{
    // A QEasingCurve allocates memory, so tweens share one of each type.
    static const auto curves = [] {
        std::array<QEasingCurve, QEasingCurve::BezierSpline> all;
        for (size_t type = 0; type < all.size(); ++type)
            all[type].setType(Easing(type));
        return all;
    }();
    const bool isBuiltIn = easing != Easing::Linear && size_t(easing) < curves.size();
    return isBuiltIn ? curves[easing].valueForProgress(progress) : progress;
}

Tween::Tween(TimeScope &scope, Timer::Callback onChange, Easing easing)
    : m_timer(scope), m_onChange(std::move(onChange)), m_easing(easing)
{
}

void Tween::runTo(qreal target, Duration duration, Timer::Callback onArrival)
{
    m_start = m_value;
    m_target = target;
    m_duration = duration;
    m_onArrival = std::move(onArrival);
    if (duration > Duration())
        m_timer.startFrames([this] { step(); }, duration);
    else
        arrive();
}

void Tween::reset(qreal value)
{
    runTo(value, {});
}

void Tween::step()
{
    const qreal progress = qreal(m_timer.elapsed().count()) / qreal(m_duration.count());
    if (progress < 1)
        setValue(std::lerp(m_start, m_target, ease(m_easing, progress)));
    else
        arrive();
}

void Tween::arrive()
{
    m_timer.stop();
    const Timer::Callback onArrival = std::exchange(m_onArrival, {});
    setValue(m_target);
    if (onArrival)
        onArrival();
}

void Tween::setValue(qreal value)
{
    if (std::exchange(m_value, value) != value && m_onChange)
        m_onChange();
}

} // namespace tactus
