#include <tactus/core/clock.h>

#include <tactus/core/timer.h>

#include <algorithm>

namespace tactus {

std::optional<Duration> Clock::nextDeadline() const
{
    return m_queue.empty() ? std::nullopt : std::optional(m_queue.begin()->first);
}

bool Clock::isAnimating() const
{
    return std::any_of(m_queue.begin(), m_queue.upper_bound(nextFrame()),
                       [](const auto &entry) { return entry.second->m_isFrame; });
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
        if (timer->m_isFrame)
            timer->enqueue(time);
    }
    fireDueTimers();
}

SystemClock::SystemClock()
{
    m_elapsed.start();
    m_alarm.setSingleShot(true);
    m_alarm.setTimerType(Qt::PreciseTimer);
    m_alarm.callOnTimeout([this] { wake(); });
}

Duration SystemClock::now() const
{
    return Duration(m_elapsed.nsecsElapsed() / 1000);
}

void SystemClock::onNextDeadlineChanged()
{
    const std::optional<Duration> deadline = nextDeadline();
    if (!deadline) {
        m_alarm.stop();
        m_alarmTime.reset();
    } else if (!m_alarmTime || *deadline < *m_alarmTime) {
        // An alarm that is merely early stays: a deadline that moves with every touch is common.
        m_alarmTime = deadline;
        const auto wait = std::chrono::ceil<std::chrono::milliseconds>(*deadline - now());
        m_alarm.start(std::clamp<std::chrono::milliseconds>(wait, 0ms, 24h));
    }
}

void SystemClock::wake()
{
    m_alarmTime.reset();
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
