#pragma once

#include <tactus/core/clock.h>
#include <tactus/core/export.h>

#include <QPointF>

#include <array>

namespace tactus {

/// Works out how fast a finger is going from the times of its events, which may be equal, come in
/// bursts after a stall, or run backwards.
class TACTUS_EXPORT VelocityTracker {
public:
    /// Forgets all movement before `time`.
    void restart(Duration time);
    void add(QPointF delta, Duration time);
    /// In pixels a second. Zero if the finger had come to rest by `time`.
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
