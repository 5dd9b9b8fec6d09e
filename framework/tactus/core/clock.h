#pragma once

#include <tactus/core/export.h>

#include <QTimer>

#include <chrono>
#include <map>
#include <optional>

namespace tactus {

// These are named one by one, since a using-directive would bring all of std::chrono with them.
using std::chrono_literals::operator""h;
using std::chrono_literals::operator""min;
using std::chrono_literals::operator""s;
using std::chrono_literals::operator""ms;
using std::chrono_literals::operator""us;
using std::chrono_literals::operator""ns;

/// A span of time, or a moment as the time since its clock began.
/// `Duration::max()` means never.
using Duration = std::chrono::microseconds;

/// The moment that comes `span` after `moment`. A sum that is too large gives `Duration::max()`.
constexpr Duration timeAfter(Duration moment, Duration span)
{
    const bool overflows = moment > Duration() && span > Duration::max() - moment;
    return overflows || span == Duration::max() ? Duration::max() : moment + span;
}

class Timer;

/// The one source of time for timers and animation. It never goes back, and it has to outlive
/// the timers that use it.
class TACTUS_EXPORT Clock {
public:
    Clock() = default;
    virtual ~Clock();
    Q_DISABLE_COPY_MOVE(Clock)

    virtual Duration now() const = 0;

    /// When the next timer is due. The result is empty if none is, as on an idle kiosk.
    std::optional<Duration> nextDeadline() const;
    /// Whether a timer is waiting for the next frame.
    bool isAnimating() const;

    /// Animations step on multiples of this interval, so that they all share the same frames.
    void setFrameInterval(Duration interval) { m_frameInterval = interval; }
    Duration frameInterval() const { return m_frameInterval; }
    Duration nextFrame() const { return (now() / m_frameInterval + 1) * m_frameInterval; }

protected:
    /// Fires the timers that are due by `now()`, earliest first, then in the order they started.
    void fireDueTimers();
    /// Fires the animation timers now, without waiting for the next frame.
    void fireFrameTimers();
    virtual void onNextDeadlineChanged() { }

private:
    friend class Timer;
    using Queue = std::multimap<Duration, Timer *>;

    static Qt::HANDLE currentThreadId();

    const Qt::HANDLE m_thread = currentThreadId();
    Queue m_queue;
    Duration m_frameInterval{16'667};
};

/// A clock that follows real time, driven by Qt's event loop. It keeps a QTimer running only while
/// a Timer is waiting.
class TACTUS_EXPORT SystemClock final : public Clock {
public:
    SystemClock();

    Duration now() const override;

private:
    void onNextDeadlineChanged() override;
    void wake();

    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    QTimer m_alarm;
    std::optional<Duration> m_alarmTime;
};

/// A clock for tests, whose time moves only when `advance` is called.
class TACTUS_EXPORT VirtualClock final : public Clock {
public:
    explicit VirtualClock(Duration start = {}) : m_now(start) { }

    Duration now() const override { return m_now; }

    /// Moves time forward. Each timer fires at its exact time, and animations end up at the new
    /// time.
    void advance(Duration span);

private:
    Duration m_now;
};

} // namespace tactus
