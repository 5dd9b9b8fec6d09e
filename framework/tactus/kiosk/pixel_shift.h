#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// Prevents screen burn-in by moving a static page a few pixels at intervals.
///
/// It does so by stretching the page past an edge of the window. Moving the whole page would
/// uncover a strip at the opposite edge.
class TACTUS_EXPORT PixelShift {
public:
    explicit PixelShift(Clock &clock) : m_time(&clock) { }

    /// Shifts `page` once per `interval`. The page must fill its parent. An interval of zero turns
    /// shifting off.
    void start(Node &page, Duration interval);
    void stop() { m_timer.stop(); }

private:
    size_t m_step = 0;
    TimeScope m_time;
    Timer m_timer{m_time};
};

} // namespace tactus
