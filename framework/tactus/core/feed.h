#pragma once

#include <tactus/core/clock.h>
#include <tactus/core/export.h>

#include <QObject>
#include <QPointer>

#include <functional>
#include <memory>

namespace tactus {

class FeedMailbox;

/// The part of a Feed that does not depend on the type of its values.
class TACTUS_EXPORT FeedBase : public QObject {
    Q_OBJECT

public:
    static constexpr Duration kDefaultStaleTime = 5s;

    ~FeedBase() override;

    /// Whether there has been no value yet, or none for the stale time. Bindings follow this.
    bool isStale() const;
    /// Sets how long a value stays fresh. Pass `Duration::max()` for values that never go stale.
    void setStaleAfter(Duration time);

signals:
    /// Emitted for each delivery, even of an equal value, once `value()` has been updated.
    void delivered();
    void staleChanged(bool isStale);

protected:
    explicit FeedBase(Duration staleAfter);

    const std::shared_ptr<FeedMailbox> &mailbox() const;
    /// Runs `store` under the mailbox's lock, and asks for a delivery. Returns false, and does
    /// neither, if the feed is gone.
    static bool postTo(const std::shared_ptr<FeedMailbox> &mailbox,
                       const std::function<void(FeedBase &)> &store);
    /// Moves the posted value into place. It is called under the mailbox's lock.
    virtual void takePosted() = 0;
    /// Refuses further posts. The subclass calls this while its values still exist.
    void close();
    /// Makes the running binding follow the feed, and tells it if the value is stale.
    void noteRead() const;
    /// Returns whether `feed` still exists, and makes the running binding follow that. A feed that
    /// is gone counts as stale.
    static bool isOpen(const FeedBase *feed);

private:
    friend class FeedHub;
    struct Private;

    void deliver();
    void startStaleTimer();

    const std::unique_ptr<Private> d;
};

/// Carries values from any thread to the screen. However fast they are posted, the latest one is
/// delivered once a frame, and the others are dropped. An idle feed wakes nothing.
///
/// Only `post` and a `Poster` are for other threads. Do everything else on the GUI thread.
template <typename T>
class Feed final : public FeedBase {
public:
    /// Posts to a feed that may be destroyed first. Any thread may copy it and call it.
    class Poster {
    public:
        /// Returns false if the feed is gone.
        bool operator()(T value) const // NOLINT(modernize-use-nodiscard)
        {
            return postTo(m_mailbox, [&value](FeedBase &feed) {
                std::swap(static_cast<Feed &>(feed).m_posted, value);
            });
        }

    private:
        friend class Feed;
        explicit Poster(std::shared_ptr<FeedMailbox> mailbox) : m_mailbox(std::move(mailbox)) { }

        std::shared_ptr<FeedMailbox> m_mailbox;
    };

    explicit Feed(Duration staleAfter = kDefaultStaleTime) : FeedBase(staleAfter) { }
    ~Feed() override { close(); }

    /// Hands over a value, from any thread. It never waits for the GUI thread's work.
    void post(T value) { poster()(std::move(value)); }
    Poster poster() { return Poster(mailbox()); }

    /// The value that was delivered last, or `T()` before the first. Bindings follow this.
    const T &value() const
    {
        noteRead();
        return m_value;
    }

    /// Calls `receive` with the value of each delivery, for as long as `context` lives.
    template <std::invocable<const T &> Receiver>
    QMetaObject::Connection onDelivery(const QObject *context, Receiver receive) const
    {
        return connect(this, &FeedBase::delivered, context,
                       [this, receive = std::move(receive)]() mutable { receive(m_value); });
    }

    /// Returns a function that reads the value, and that repeats its last answer once the feed is
    /// gone. A Source is made from this.
    auto reader() const
    {
        return [feed = QPointer<const Feed>(this), last = std::make_shared<T>(m_value)] {
            if (isOpen(feed))
                *last = feed->value();
            return *last;
        };
    }

private:
    void takePosted() override { std::swap(m_value, m_posted); }

    T m_value{};
    T m_posted{};
};

} // namespace tactus
