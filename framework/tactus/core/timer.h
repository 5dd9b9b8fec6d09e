#pragma once

#include <tactus/core/clock.h>
#include <tactus/core/export.h>

#include <functional>
#include <vector>

namespace tactus {

/// Connects a set of timers to a clock, or to none. Each node has a scope, which has a clock only
/// while the node is active.
class TACTUS_EXPORT TimeScope {
public:
    explicit TimeScope(Clock *clock = nullptr) : m_clock(clock) { }
    ~TimeScope();
    Q_DISABLE_COPY_MOVE(TimeScope)

    Clock *clock() const { return m_clock; }
    /// Changes the clock. Running timers stop, except those from `startWhileActive`, which wait for
    /// the next clock. Timers that were waiting for a clock start counting.
    void setClock(Clock *clock);

private:
    friend class Timer;

    Clock *m_clock;
    std::vector<Timer *> m_timers;
};

/// Runs a callback later. A timer that is started while its scope has no clock begins counting when
/// the scope gets one. The callback may restart, stop or destroy the timer.
class TACTUS_EXPORT Timer {
public:
    using Callback = std::function<void()>;

    explicit Timer(TimeScope &scope);
    ~Timer();
    Q_DISABLE_COPY_MOVE(Timer)

    void start(Duration delay, Callback callback);
    /// Calls back after `firstDelay`, and then once per `interval`. If the program stalls, the
    /// calls that it missed are skipped.
    void startRepeating(Duration firstDelay, Duration interval, Callback callback);
    /// Repeats whenever the node is active: hiding the node pauses this timer, and showing the node
    /// starts a new interval. It suits a lamp that blinks or a clock that ticks.
    void startWhileActive(Duration interval, Callback callback);
    /// Calls back on every frame until stopped. If `end` is given, one call comes exactly that long
    /// from now.
    void startFrames(Callback callback, std::optional<Duration> end = {});
    void stop();

    bool isRunning() const { return m_isRunning; }
    /// The time since the timer began counting, or zero if it is not counting.
    Duration elapsed() const;

private:
    friend class Clock;
    friend class TimeScope;

    enum class Mode : quint8 { Once, Repeating, WhileActive, Frames };

    Clock *clock() const { return m_scope ? m_scope->m_clock : nullptr; }
    void startAs(Mode mode, std::optional<Duration> delay, Callback callback);
    void forgetRunningCall();
    void begin();
    Duration nextFrameDeadline() const;
    void enqueue(Duration deadline);
    void dequeue();
    void fire();

    TimeScope *m_scope;
    Callback m_callback;
    std::optional<Duration> m_delay;
    Duration m_interval{};
    Duration m_startTime{};
    std::optional<Clock::Queue::iterator> m_entry;
    Clock::Queue::node_type m_spareEntry; // This is reused, so that restarting does not allocate.
    /// While the callback runs, this points to a flag that is cleared if the timer is restarted or
    /// destroyed.
    bool *m_callIsCurrent = nullptr;
    Mode m_mode = Mode::Once;
    bool m_isRunning = false;
};

} // namespace tactus
