#include <tactus/widgets/scrolling/scroll_axis.h>

#include <cmath>
#include <numbers>

namespace tactus {
namespace {

/// The friction of a fling, per second. Its speed after t seconds is scaled by exp(-kCoastRate *
/// t).
constexpr qreal kCoastRate = 2.8;
/// The fraction of a finger's movement that the content follows at the start of an overscroll.
constexpr qreal kGive = 0.5;
/// The longest overscroll from a drag and from a fling, as fractions of the viewport.
constexpr qreal kLongestPull = 0.5;
constexpr qreal kLongestBounce = 0.12;
constexpr qreal kCloseEnough = 0.5;

qreal inSeconds(Duration time)
{
    return std::chrono::duration<qreal>(time).count();
}

} // namespace

qreal ScrollAxis::remaining() const
{
    return m_isMoving ? std::max(std::abs(m_target - m_position), std::abs(m_velocity) / m_rate)
                      : 0;
}

void ScrollAxis::setLengths(qreal viewport, qreal content)
{
    const qreal past = std::max<qreal>(0, overshoot());
    const qreal excess = content - viewport;
    const qreal maximum = excess < kCloseEnough ? 0 : excess;
    m_viewport = viewport;
    if (std::exchange(m_maximum, maximum) == maximum)
        return;
    m_position = std::min(m_position, maximum + past);
    if (m_rate != kCoastRate)
        m_target = bounded(m_target);
}

void ScrollAxis::setSpringTime(Duration time)
{
    m_springRate = time > Duration() ? 4 / inSeconds(time) : 0;
}

void ScrollAxis::shift(qreal distance)
{
    distance = std::max(distance, -bounded(m_position));
    m_position += distance;
    m_target += distance;
    m_maximum += distance;
}

void ScrollAxis::stop()
{
    m_isMoving = false;
    m_velocity = 0;
}

void ScrollAxis::jumpTo(qreal position)
{
    stop();
    m_position = bounded(position);
}

void ScrollAxis::dragBy(qreal distance)
{
    stop();
    const qreal limit = m_viewport * kLongestPull;
    if (m_springRate == 0 || m_maximum == 0 || limit <= 0) {
        jumpTo(m_position + distance);
        return;
    }
    // Work out where the finger would have taken the content without resistance, add the new
    // distance, and then apply the resistance again.
    const qreal slack = std::max(1 - std::abs(overshoot()) / limit, 0.01);
    const qreal free = bounded(m_position) + overshoot() / (kGive * slack) + distance;
    const qreal pull = kGive * (free - bounded(free));
    m_position = bounded(free) + pull / (1 + std::abs(pull) / limit);
}

qreal ScrollAxis::reach(qreal velocity) const
{
    return m_position + velocity / kCoastRate;
}

void ScrollAxis::fling(qreal velocity)
{
    const qreal target = std::round(reach(velocity));
    if (velocity == 0 || m_maximum == 0
        || (overshoot() != 0 && overshoot() * (target - bounded(target)) > 0))
        springTo(m_position);
    else
        start(target, (target - m_position) * kCoastRate, kCoastRate);
}

void ScrollAxis::springTo(qreal target, qreal velocity)
{
    target = bounded(target);
    const qreal distance = target - m_position;
    if (m_springRate == 0 || std::abs(distance) < kCloseEnough) {
        jumpTo(target);
        return;
    }
    // This is the spring rate at which the current velocity would coast exactly to the target.
    const qreal natural = (velocity == 0 ? m_velocity : velocity) / distance;
    const bool coasts = velocity != 0 && natural > 2 * kCoastRate && natural < m_springRate;
    start(target, distance * std::clamp<qreal>(natural, 0, m_springRate),
          coasts ? natural : m_springRate);
}

void ScrollAxis::start(qreal target, qreal velocity, qreal rate)
{
    m_target = target;
    m_velocity = velocity;
    m_rate = rate;
    m_isMoving = true;
}

void ScrollAxis::advance(Duration time)
{
    if (!m_isMoving)
        return;
    const qreal seconds = inSeconds(time);
    const qreal decay = std::exp(-m_rate * seconds);
    const qreal drift = m_velocity + m_rate * (m_position - m_target);
    m_position = m_target + (m_position - m_target + drift * seconds) * decay;
    m_velocity = (m_velocity - m_rate * drift * seconds) * decay;
    bounceIfOutside();
    if (m_isMoving && remaining() < kCloseEnough)
        jumpTo(m_target);
}

void ScrollAxis::bounceIfOutside()
{
    if (overshoot() * (m_target - bounded(m_target)) <= 0)
        return;
    const qreal end = bounded(m_position);
    if (m_springRate == 0) {
        jumpTo(end);
        return;
    }
    const qreal fastest = m_viewport * kLongestBounce * m_springRate * std::numbers::e;
    m_position = end;
    start(end, std::clamp(m_velocity, -fastest, fastest), m_springRate);
}

} // namespace tactus
