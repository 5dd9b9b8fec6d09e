#pragma once

#include <tactus/core/clock.h>

#include <functional>
#include <vector>

namespace tactus {

/// The clock that a set of timers runs on, if any. Each node has one, with a clock while active.
class TimeScope {
public:
    explicit TimeScope(Clock *clock = nullptr) : m_clock(clock) { }
    ~TimeScope();
    Q_DISABLE_COPY_MOVE(TimeScope)

    Clock *clock() const { return m_clock; }
    /// Stops the timers that were running, and starts those that were waiting for a clock.
    void setClock(Clock *clock);

private:
    friend class Timer;

    Clock *m_clock;
    std::vector<Timer *> m_timers;
};

/// Calls back later. Started while its scope has no clock, it begins counting when one arrives.
/// The callback may restart, stop or destroy the timer.
class Timer {
public:
    using Callback = std::function<void()>;

    explicit Timer(TimeScope &scope);
    ~Timer();
    Q_DISABLE_COPY_MOVE(Timer)

    void start(Duration delay, Callback callback);
    /// Beats that a stall missed are dropped, not caught up.
    void startRepeating(Duration firstDelay, Duration interval, Callback callback);
    /// Calls back on every frame until stopped, and on the moment `end` from now, if one is given.
    void startFrames(Callback callback, std::optional<Duration> end = {});
    void stop();

    bool isRunning() const { return m_isRunning; }
    /// The time since it began counting. Zero unless it is running.
    Duration elapsed() const;

private:
    friend class Clock;
    friend class TimeScope;

    Clock *clock() const { return m_scope ? m_scope->m_clock : nullptr; }
    void begin();
    Duration nextFrameDeadline() const;
    void enqueue(Duration deadline);
    void dequeue();
    void fire();

    TimeScope *m_scope;
    Callback m_callback;
    std::optional<Duration> m_delay;
    std::optional<Duration> m_interval;
    Duration m_startTime{};
    std::optional<Clock::Queue::iterator> m_entry;
    Clock::Queue::node_type m_spareEntry; // Reused, so that restarting does not allocate.
    bool m_isFrame = false;
    bool m_isRunning = false;
};

} // namespace tactus
