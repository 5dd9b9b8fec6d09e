#include <tactus/core/feed_hub.h>

#include <tactus/core/feed.h>
#include <tactus/core/guarded_call.h>

#include <QCoreApplication>

namespace tactus {
namespace {

void startFeedHub()
{
    FeedHub::start();
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(startFeedHub)

FeedHub &FeedHub::instance()
{
    static auto *const hub = new FeedHub;
    return *hub;
}

void FeedHub::start()
{
    FeedHub &hub = instance();
    {
        const QMutexLocker lock(&hub.m_mutex);
        hub.m_receiver = std::make_unique<QObject>();
    }
    hub.m_ownClock = std::make_unique<SystemClock>();
    hub.chooseClock();
    qAddPostRoutine(stop);
}

void FeedHub::stop()
{
    FeedHub &hub = instance();
    hub.m_time.setClock(nullptr);
    hub.m_ownClock.reset();
    const QMutexLocker lock(&hub.m_mutex);
    hub.m_receiver.reset();
    hub.m_isWaking = false;
}

void FeedHub::add(std::shared_ptr<FeedMailbox> mailbox)
{
    const QMutexLocker lock(&m_mutex);
    m_queued.push_back(std::move(mailbox));
    if (m_queued.size() == 1)
        wake();
}

void FeedHub::wake()
{
    if (m_receiver && !std::exchange(m_isWaking, true)) {
        const auto onWoken = [this] {
            m_mutex.lock();
            m_isWaking = false;
            m_mutex.unlock();
            deliverWhenDue();
        };
        QMetaObject::invokeMethod(m_receiver.get(), onWoken, Qt::QueuedConnection);
    }
}

bool FeedHub::hasQueued()
{
    const QMutexLocker lock(&m_mutex);
    return !m_queued.empty() || !m_due.empty();
}

void FeedHub::deliverWhenDue()
{
    if (!m_time.clock() || m_wait.isRunning() || !hasQueued())
        return;
    if (const Duration wait = m_nextDelivery - m_time.clock()->now(); wait > Duration())
        m_wait.start(wait, [this] { deliverNow(); });
    else
        deliverNow();
}

void FeedHub::deliverNow()
{
    if (!m_time.clock() || !hasQueued())
        return;
    m_wait.stop();
    m_nextDelivery = m_time.clock()->nextFrame();
    m_mutex.lock();
    m_due.insert(m_due.end(), m_queued.begin(), m_queued.end());
    m_queued.clear();
    m_mutex.unlock();

    const CallScope scope;
    while (!m_due.empty()) {
        const std::shared_ptr<FeedMailbox> mailbox = std::move(m_due.front());
        m_due.pop_front();
        if (mailbox->feed)
            mailbox->feed->deliver();
    }
}

void FeedHub::addClock(Clock &clock)
{
    m_windowClocks.push_back(&clock);
    chooseClock();
}

void FeedHub::removeClock(Clock &clock)
{
    if (const auto found = std::ranges::find(m_windowClocks, &clock); found != m_windowClocks.end())
        m_windowClocks.erase(found);
    chooseClock();
}

void FeedHub::chooseClock()
{
    Clock *clock = m_windowClocks.empty() ? m_ownClock.get() : m_windowClocks.back();
    if (clock == m_time.clock())
        return;
    m_wait.stop();
    m_time.setClock(clock);
    m_nextDelivery = {};
    const QMutexLocker lock(&m_mutex);
    if (!m_queued.empty())
        wake();
}

FeedHub::Quality &FeedHub::worstRead()
{
    thread_local Quality worst = Quality::Fresh;
    return worst;
}

} // namespace tactus
