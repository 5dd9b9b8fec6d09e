// These coroutine types let the exchange with a printer be written as sequential code that never
// blocks. This header is not part of the public API.
#pragma once

#include <tactus/core/timer.h>

#include <coroutine>
#include <exception>
#include <utility>

namespace tactus::detail {

/// A coroutine that starts running as soon as it is called. Awaiting it rethrows any exception that
/// it threw. Destroying it cancels its work, and that of any task that it is awaiting.
class [[nodiscard]] Task {
public:
    struct promise_type {
        struct ResumeCaller : std::suspend_always {
            std::coroutine_handle<> await_suspend(std::coroutine_handle<promise_type> self) noexcept
            {
                return self.promise().caller;
            }
        };

        Task get_return_object()
        {
            return Task(std::coroutine_handle<promise_type>::from_promise(*this));
        }
        std::suspend_never initial_suspend() { return {}; }
        ResumeCaller final_suspend() noexcept { return {}; }
        void return_void() { }
        void unhandled_exception() { error = std::current_exception(); }

        std::coroutine_handle<> caller = std::noop_coroutine();
        std::exception_ptr error;
    };

    Task(Task &&other) noexcept : m_handle(std::exchange(other.m_handle, {})) { }
    ~Task()
    {
        if (m_handle)
            m_handle.destroy();
    }

    bool await_ready() const { return m_handle.done(); }
    void await_suspend(std::coroutine_handle<> caller) { m_handle.promise().caller = caller; }
    void await_resume() const
    {
        if (m_handle.promise().error)
            std::rethrow_exception(m_handle.promise().error);
    }

private:
    explicit Task(std::coroutine_handle<promise_type> handle) : m_handle(handle) { }

    std::coroutine_handle<promise_type> m_handle;
};

/// Lets one Task sleep until a deadline, or until ring() is called. The task is always resumed from
/// a timer, so it may safely destroy the socket whose signal rang the alarm.
class Alarm {
public:
    struct Sleep : std::suspend_always {
        Sleep(Alarm &owner, std::optional<Duration> time) : alarm(owner), deadline(time) { }

        void await_suspend(std::coroutine_handle<> task)
        {
            alarm.m_sleeper = task;
            if (deadline)
                alarm.resumeAfter(*deadline - alarm.now());
        }

        Alarm &alarm;
        std::optional<Duration> deadline;
    };

    explicit Alarm(Clock &clock) : m_time(&clock) { }

    Duration now() const { return m_time.clock()->now(); }
    Sleep sleep(std::optional<Duration> deadline = {}) { return {*this, deadline}; }

    /// Wakes the sleeping task early. It does nothing if no task is sleeping.
    void ring()
    {
        if (m_sleeper)
            resumeAfter({});
    }

private:
    void resumeAfter(Duration delay)
    {
        m_timer.start(delay, [this] { std::exchange(m_sleeper, {}).resume(); });
    }

    TimeScope m_time;
    Timer m_timer{m_time};
    std::coroutine_handle<> m_sleeper;
};

} // namespace tactus::detail
