#pragma once

#include <tactus/core/clock.h>
#include <tactus/core/export.h>

#include <QPointF>

#include <array>

namespace tactus {

/// Estimates a finger's velocity from its recent moves. It copes with timestamps that are equal,
/// that come in bursts after a stall, or that run backwards.
class TACTUS_EXPORT VelocityTracker {
public:
    /// Forgets all movement before `time`.
    void restart(Duration time);
    void add(QPointF delta, Duration time);
    /// Returns the velocity in pixels per second, or zero if the finger had stopped by `time`.
    QPointF velocityAt(Duration time) const;

private:
    struct Sample {
        QPointF position;
        Duration time{};
    };

    const Sample &recent(size_t age) const { return m_ring[(m_count - 1 - age) % m_ring.size()]; }

    std::array<Sample, 32> m_ring;
    size_t m_count = 1;
};

} // namespace tactus
