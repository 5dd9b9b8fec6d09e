#include <tactus/core/timer.h>

#include <tactus/core/logging.h>

namespace tactus {

TimeScope::~TimeScope()
{
    for (Timer *timer : m_timers) {
        timer->stop();
        timer->m_scope = nullptr;
    }
}

void TimeScope::setClock(Clock *clock)
{
    if (clock == m_clock)
        return;
    if (m_clock) {
        for (Timer *timer : m_timers)
            timer->stop();
    }
    m_clock = clock;
    for (Timer *timer : m_timers) {
        if (timer->m_isRunning)
            timer->begin();
    }
}

Timer::Timer(TimeScope &scope) : m_scope(&scope)
{
    scope.m_timers.push_back(this);
}

Timer::~Timer()
{
    stop();
    if (m_scope)
        std::erase(m_scope->m_timers, this);
}

void Timer::start(Duration delay, Callback callback)
{
    m_callback = std::move(callback);
    m_delay = delay;
    m_interval.reset();
    m_isFrame = false;
    begin();
}

void Timer::startRepeating(Duration firstDelay, Duration interval, Callback callback)
{
    start(firstDelay, std::move(callback));
    m_interval = std::max<Duration>(interval, 1ms);
}

void Timer::startFrames(Callback callback, std::optional<Duration> end)
{
    m_callback = std::move(callback);
    m_delay = end;
    m_isFrame = true;
    begin();
}

void Timer::stop()
{
    m_isRunning = false;
    if (m_entry) {
        dequeue();
        clock()->onNextDeadlineChanged();
    }
}

Duration Timer::elapsed() const
{
    return m_entry ? clock()->now() - m_startTime : Duration();
}

void Timer::begin()
{
    m_isRunning = true;
    if (!clock())
        return;
    m_startTime = clock()->now();
    enqueue(m_isFrame ? nextFrameDeadline() : m_startTime + m_delay.value_or(Duration()));
}

Duration Timer::nextFrameDeadline() const
{
    const Duration frame = clock()->nextFrame();
    const bool endIsAhead = m_delay && m_startTime + *m_delay > clock()->now();
    return endIsAhead ? std::min(frame, m_startTime + *m_delay) : frame;
}

void Timer::enqueue(Duration deadline)
{
    dequeue();
    Clock::Queue &queue = clock()->m_queue;
    if (m_spareEntry) {
        m_spareEntry.key() = deadline;
        m_entry = queue.insert(std::move(m_spareEntry));
    } else {
        m_entry = queue.emplace(deadline, this);
    }
    clock()->onNextDeadlineChanged();
}

void Timer::dequeue()
{
    if (m_entry)
        m_spareEntry = clock()->m_queue.extract(*std::exchange(m_entry, std::nullopt));
}

void Timer::fire()
{
    if (m_isFrame)
        enqueue(nextFrameDeadline());
    else if (m_interval)
        enqueue(clock()->now() + *m_interval);
    else
        stop();
    callGuarded("A timer", Callback(m_callback)); // A copy: the callback may replace itself.
}

} // namespace tactus
