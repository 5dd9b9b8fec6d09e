#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// Moves what a still page shows by a few pixels now and then, so that it does not burn in.
///
/// The page grows past the window's edge on one side at a time. Moving it as a whole would
/// uncover a strip on the other side.
class TACTUS_EXPORT PixelShift {
public:
    explicit PixelShift(Clock &clock) : m_time(&clock) { }

    /// Shifts `page`, which has to fill its parent, once in each `interval`. Zero is never.
    void start(Node &page, Duration interval);
    void stop() { m_timer.stop(); }

private:
    size_t m_step = 0;
    TimeScope m_time;
    Timer m_timer{m_time};
};

} // namespace tactus
