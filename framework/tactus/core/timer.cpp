#include <tactus/core/timer.h>

#include <tactus/core/guarded_call.h>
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
        for (Timer *timer : m_timers) {
            const bool resumes = timer->m_isRunning && timer->m_mode == Timer::Mode::WhileActive;
            timer->stop();
            timer->m_isRunning = resumes;
        }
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
    forgetRunningCall();
    if (m_scope)
        std::erase(m_scope->m_timers, this);
}

void Timer::start(Duration delay, Callback callback)
{
    startAs(Mode::Once, delay, std::move(callback));
}

void Timer::startRepeating(Duration firstDelay, Duration interval, Callback callback)
{
    m_interval = std::max<Duration>(interval, 1ms);
    startAs(Mode::Repeating, firstDelay, std::move(callback));
}

void Timer::startWhileActive(Duration interval, Callback callback)
{
    m_interval = std::max<Duration>(interval, 1ms);
    startAs(Mode::WhileActive, m_interval, std::move(callback));
}

void Timer::startFrames(Callback callback, std::optional<Duration> end)
{
    startAs(Mode::Frames, end, std::move(callback));
}

void Timer::startAs(Mode mode, std::optional<Duration> delay, Callback callback)
{
    if (clock() && clock()->m_thread != Clock::currentThreadId()) {
        qCWarning(logGeneral,
                  "Timer::start was refused: it was called on another thread than its clock's.");
        return;
    }
    forgetRunningCall();
    m_mode = mode;
    m_delay = delay;
    m_callback = std::move(callback);
    begin();
}

void Timer::forgetRunningCall()
{
    if (m_callIsCurrent)
        *std::exchange(m_callIsCurrent, nullptr) = false;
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
    enqueue(m_mode == Mode::Frames ? nextFrameDeadline()
                                   : timeAfter(m_startTime, m_delay.value_or(Duration())));
}

Duration Timer::nextFrameDeadline() const
{
    const Duration frame = clock()->nextFrame();
    const Duration end = timeAfter(m_startTime, m_delay.value_or(Duration::max()));
    return end > clock()->now() ? std::min(frame, end) : frame;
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
    if (m_mode == Mode::Once)
        stop();
    else if (m_mode == Mode::Frames)
        enqueue(nextFrameDeadline());
    else
        enqueue(timeAfter(clock()->now(), m_interval));
    // The previous call may still be running a nested event loop. The callback is never re-entered.
    if (m_callIsCurrent != nullptr)
        return;

    // The callback is moved out while it runs, because it may replace itself or destroy the timer.
    bool isCurrent = true;
    m_callIsCurrent = &isCurrent;
    Callback callback = std::move(m_callback);
    callGuarded("A timer", callback);
    if (isCurrent) {
        m_callIsCurrent = nullptr;
        m_callback = std::move(callback);
    }
} // NOLINT(clang-analyzer-core.StackAddressEscape): forgetRunningCall() has cleared the pointer.

} // namespace tactus
