#pragma once

#include <tactus/core/export.h>
#include <tactus/core/timer.h>

#include <QMutex>

#include <deque>

namespace tactus {

class FeedBase;

/// What a feed shares with the threads that post to it.
class FeedMailbox {
public:
    QMutex mutex;
    FeedBase *feed = nullptr; ///< Null once the feed is gone.
    bool isFull = false;
};

/// Delivers the values of all feeds together, at most once in each frame interval.
///
/// It keeps time by the clock of the newest window, so that deliveries fall on that window's
/// frames, and by a clock of its own while there is no window.
class TACTUS_EXPORT FeedHub {
public:
    /// The hub is never destroyed, since a thread may still post while the program ends.
    static FeedHub &instance();

    /// Queues a mailbox that has just been filled. This is the only call for other threads.
    void add(std::shared_ptr<FeedMailbox> mailbox);
    /// Delivers what is queued, now or else when the next frame interval begins.
    void deliverWhenDue();
    /// Delivers what is queued at once. The test kit does so while its clock stands still.
    void deliverNow();

    void addClock(Clock &clock);
    void removeClock(Clock &clock);
    TimeScope &time() { return m_time; }

    /// How far a feed's value can be trusted. It is missing until the first delivery.
    enum class Quality : quint8 { Fresh, Stale, Missing };

    /// Runs `code`, and returns whether it read the value of a feed that is not fresh.
    template <typename Code>
    static bool readsStaleValue(Code code)
    {
        const Quality outer = std::exchange(worstRead(), Quality::Fresh);
        code();
        return std::exchange(worstRead(), outer) != Quality::Fresh;
    }
    /// The worst value that the code within `readsStaleValue` has read so far.
    static Quality &worstRead();
    static void noteRead(Quality quality) { worstRead() = std::max(worstRead(), quality); }

    /// These run as the application object is made and destroyed.
    static void start();
    static void stop();

private:
    FeedHub() = default;

    /// Has the GUI thread call `deliverWhenDue`. The caller holds the lock.
    void wake();
    bool hasQueued();
    void chooseClock();

    QMutex m_mutex; ///< Guards the next three.
    std::vector<std::shared_ptr<FeedMailbox>> m_queued;
    std::unique_ptr<QObject> m_receiver;
    bool m_isWaking = false;

    /// The rest of the delivery that is under way. It is a member so that a receiver that waits in
    /// an event loop does not hold up the other feeds.
    std::deque<std::shared_ptr<FeedMailbox>> m_due;
    std::vector<Clock *> m_windowClocks;
    std::unique_ptr<SystemClock> m_ownClock;
    TimeScope m_time;
    Timer m_wait{m_time};
    Duration m_nextDelivery{};
};

} // namespace tactus
