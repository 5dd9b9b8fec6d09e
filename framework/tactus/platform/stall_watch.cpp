#include <tactus/platform/stall_watch.h>

#include <QAbstractEventDispatcher>
#include <QCoreApplication>
#include <QEvent>
#include <QThread>

namespace tactus {
namespace {

/// If one piece of work takes this long, the screen has visibly frozen.
constexpr Duration kShortestStall = 500ms;
/// The input that queued up during a stall arrives within this time of its end.
constexpr Duration kBacklogTime = 250ms;

} // namespace

StallWatch::StallWatch(const Clock &clock) : m_clock(clock)
{
    QCoreApplication::instance()->installEventFilter(this);
    connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock, this,
            &StallWatch::noteIdle);
}

bool StallWatch::eventFilter(QObject *, QEvent *event)
{
    // A window reports its own input. Outside an event loop, nothing would tell us when the work on
    // any other event ends.
    if (!event->isInputEvent() && thread()->loopLevel() > 0)
        noteWork(m_clock.now());
    return false;
}

void StallWatch::noteWork(Duration now)
{
    if (m_workStart && now - *m_workStart >= kShortestStall)
        m_stallEnd = now;
    m_workStart = now;
}

void StallWatch::noteIdle()
{
    if (m_workStart)
        noteWork(m_clock.now());
    m_workStart.reset();
}

std::optional<Duration> StallWatch::recentStallEnd() const
{
    const bool isRecent = m_stallEnd && m_clock.now() - *m_stallEnd < kBacklogTime;
    return isRecent ? m_stallEnd : std::nullopt;
}

} // namespace tactus
