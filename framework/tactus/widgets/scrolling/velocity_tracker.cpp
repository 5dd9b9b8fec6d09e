#include <tactus/widgets/scrolling/velocity_tracker.h>

namespace tactus {
namespace {

constexpr Duration kVelocityWindow = 100ms;
constexpr Duration kRestingTime = 70ms;
/// Events that are closer together than this were probably read in one batch, so their timestamps
/// say nothing about the finger's speed.
constexpr Duration kBurstTime = 4ms;

} // namespace

void VelocityTracker::restart(Duration time)
{
    m_ring[0] = {{}, time};
    m_count = 1;
}

void VelocityTracker::add(QPointF delta, Duration time)
{
    if (time < recent(0).time)
        restart(time);
    const Sample next{recent(0).position + delta, time};
    // The events of a burst share one sample, so that they do not push older samples out of the
    // ring.
    if (m_count < 2 || time / kBurstTime != recent(0).time / kBurstTime)
        ++m_count;
    m_ring[(m_count - 1) % m_ring.size()] = next;
}

QPointF VelocityTracker::velocityAt(Duration time) const
{
    const Sample &last = recent(0);
    if (time - last.time > kRestingTime)
        return {};
    const Sample *first = &last;
    for (size_t age = 1; age < std::min(m_count, m_ring.size()); ++age) {
        if (last.time - recent(age).time > kVelocityWindow && last.time - first->time >= kBurstTime)
            break;
        first = &recent(age);
    }
    const std::chrono::duration<qreal> span = last.time - first->time;
    return span < kBurstTime ? QPointF() : (last.position - first->position) / span.count();
}

} // namespace tactus
