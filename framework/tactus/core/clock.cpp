#include <tactus/core/clock.h>

#include <tactus/core/guarded_call.h>
#include <tactus/core/timer.h>

#include <QThread>

#include <algorithm>

namespace tactus {

Qt::HANDLE Clock::currentThreadId()
{
    return QThread::currentThreadId();
}

Clock::~Clock()
{
    // A window that was deleted inside a handler is freed later, so its timers may still be queued.
    while (!m_queue.empty())
        m_queue.begin()->second->dequeue();
}

std::optional<Duration> Clock::nextDeadline() const
{
    if (m_queue.empty() || m_queue.begin()->first == Duration::max())
        return std::nullopt;
    return m_queue.begin()->first;
}

bool Clock::isAnimating() const
{
    return std::any_of(m_queue.begin(), m_queue.upper_bound(nextFrame()), [](const auto &entry) {
        return entry.second->m_mode == Timer::Mode::Frames;
    });
}

void Clock::fireDueTimers()
{
    const Duration time = now();
    while (!m_queue.empty() && m_queue.begin()->first <= time)
        m_queue.begin()->second->fire();
}

void Clock::fireFrameTimers()
{
    const Duration time = now();
    const auto end = m_queue.upper_bound(nextFrame());
    for (auto entry = m_queue.upper_bound(time); entry != end;) {
        Timer *timer = (entry++)->second;
        if (timer->m_mode == Timer::Mode::Frames)
            timer->enqueue(time);
    }
    fireDueTimers();
}

SystemClock::SystemClock()
{
    m_alarm.setSingleShot(true);
    m_alarm.setTimerType(Qt::PreciseTimer);
    m_alarm.callOnTimeout([this] { wake(); });
}

Duration SystemClock::now() const
{
    return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - m_start);
}

void SystemClock::onNextDeadlineChanged()
{
    const std::optional<Duration> deadline = nextDeadline();
    if (!deadline) {
        m_alarm.stop();
        m_alarmTime.reset();
    } else if (!m_alarmTime || *deadline < *m_alarmTime) {
        // An alarm that is too early is left alone. Many deadlines move with every touch, and one
        // needless wake-up costs less than restarting the Qt timer each time.
        m_alarmTime = deadline;
        const auto wait = std::chrono::ceil<std::chrono::milliseconds>(*deadline - now());
        m_alarm.start(std::clamp<std::chrono::milliseconds>(wait, 0ms, 24h));
    }
}

void SystemClock::wake()
{
    m_alarmTime.reset();
    // A timer may delete the window that owns this clock. The scope puts off freeing it.
    const CallScope scope;
    fireDueTimers();
    onNextDeadlineChanged();
}

void VirtualClock::advance(Duration span)
{
    const Duration end = m_now + span;
    for (auto due = nextDeadline(); due && *due <= end; due = nextDeadline()) {
        m_now = std::max(m_now, *due);
        fireDueTimers();
    }
    m_now = std::max(m_now, end);
    fireFrameTimers();
}

} // namespace tactus
