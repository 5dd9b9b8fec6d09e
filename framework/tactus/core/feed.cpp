#include <tactus/core/feed.h>

#include <tactus/core/feed_hub.h>
#include <tactus/core/guarded_call.h>
#include <tactus/core/revision.h>

#include <QProperty>

namespace tactus {

struct FeedBase::Private {
    std::shared_ptr<FeedMailbox> mailbox = std::make_shared<FeedMailbox>();
    /// Bindings follow this, so the value and its staleness always change together.
    Revision revision;
    /// Only a Source follows this. A function that reads the feed must not run as the feed ends.
    QProperty<bool> isOpen{true};
    std::optional<Timer> staleTimer;
    Duration staleAfter{};
    bool isStale = true;
    bool hasValue = false;
};

FeedBase::FeedBase(Duration staleAfter) : d(std::make_unique<Private>())
{
    d->mailbox->feed = this;
    d->staleAfter = staleAfter;
}

FeedBase::~FeedBase() = default;

void FeedBase::close()
{
    d->mailbox->mutex.lock();
    d->mailbox->feed = nullptr;
    d->mailbox->mutex.unlock();
    d->isOpen = false;
}

const std::shared_ptr<FeedMailbox> &FeedBase::mailbox() const
{
    return d->mailbox;
}

bool FeedBase::postTo(const std::shared_ptr<FeedMailbox> &mailbox,
                      const std::function<void(FeedBase &)> &store)
{
    const QMutexLocker lock(&mailbox->mutex);
    if (!mailbox->feed)
        return false;
    store(*mailbox->feed);
    if (!std::exchange(mailbox->isFull, true))
        FeedHub::instance().add(mailbox);
    return true;
}

void FeedBase::deliver()
{
    {
        const QMutexLocker lock(&d->mailbox->mutex);
        takePosted();
        d->mailbox->isFull = false;
    }
    d->hasValue = true;
    const bool wasStale = std::exchange(d->isStale, false);
    startStaleTimer();

    const QPointer<FeedBase> self(this); // A receiver may delete the feed.
    d->revision.advance();
    if (self && wasStale)
        TACTUS_EMIT(staleChanged(false));
    if (self)
        TACTUS_EMIT(delivered());
}

void FeedBase::startStaleTimer()
{
    if (!d->staleTimer)
        d->staleTimer.emplace(FeedHub::instance().time());
    // This kind of timer outlasts a change of the hub's clock.
    d->staleTimer->startWhileActive(std::max<Duration>(d->staleAfter, 1ms), [this] {
        d->staleTimer->stop();
        d->mailbox->mutex.lock();
        d->isStale = !d->mailbox->isFull; // After a stall, a new value may be waiting.
        d->mailbox->mutex.unlock();
        if (!d->isStale)
            return;
        const QPointer<FeedBase> self(this);
        d->revision.advance();
        if (self)
            TACTUS_EMIT(staleChanged(true));
    });
}

void FeedBase::setStaleAfter(Duration time)
{
    if (checkThread(*this) && std::exchange(d->staleAfter, time) != time && !d->isStale)
        startStaleTimer();
}

bool FeedBase::isStale() const
{
    d->revision.follow();
    return d->isStale;
}

void FeedBase::noteRead() const
{
    if (isStale())
        FeedHub::noteRead(d->hasValue ? FeedHub::Quality::Stale : FeedHub::Quality::Missing);
}

bool FeedBase::isOpen(const FeedBase *feed)
{
    const bool exists = feed && feed->d->isOpen.value();
    if (!exists)
        FeedHub::noteRead(FeedHub::Quality::Stale);
    return exists;
}

} // namespace tactus
