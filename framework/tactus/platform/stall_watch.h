#pragma once

#include <tactus/core/clock.h>

#include <QObject>

namespace tactus {

/// Notices when the GUI thread has been too busy to read input, whatever kept it busy. A press that
/// was made in that time was aimed at a screen that may have changed since.
class StallWatch : public QObject {
public:
    explicit StallWatch(const Clock &clock);

    /// The thread is starting on a piece of work, and so has finished the previous one.
    void noteWork(Duration now);
    /// The thread has finished its work, and may now sleep or leave the event loop.
    void noteIdle();
    /// When the last stall ended, if that was so recent that its input may still be arriving.
    std::optional<Duration> recentStallEnd() const;

private:
    bool eventFilter(QObject *watched, QEvent *event) override;

    const Clock &m_clock;
    std::optional<Duration> m_workStart;
    std::optional<Duration> m_stallEnd;
};

} // namespace tactus
