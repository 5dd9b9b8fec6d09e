#pragma once

#include <catalog/live_catalog.h>
#include <store/store.h>

namespace kiosk {

/// Returns the computer's date and time. Tests replace it.
using WallClock = std::function<QDateTime()>;

/// Supplies the date and time at which orders and payments are recorded. It never goes back to
/// before the newest of them.
///
/// It follows the computer's clock as long as that is plausible, which means at most ten minutes
/// before the newest record and at most 400 days after it. This matters because a board without a
/// clock battery often starts in 1970, or at the time of its last shutdown.
class ShopClock : public QObject {
    Q_OBJECT

public:
    ShopClock(Store &store, const LiveCatalog &catalog, tactus::Clock &clock, WallClock wallClock);

    tactus::Clock &steadyClock() const { return *m_time.clock(); }
    QDateTime now();
    QDate today() { return m_catalog->businessDay(now()); }
    QDateTime computerTime() const { return m_wallClock(); }
    QDateTime lastBooking() const { return momentOf(m_lastBooking); }

    /// Returns whether the computer's clock is implausible, so that staff should be asked for the
    /// time.
    bool isInDoubt() const { return m_source == Source::Counted || m_source == Source::None; }
    /// Returns false if the computer's clock has been implausible ever since the start, and staff
    /// have not entered the time. No order or payment is accepted meanwhile.
    bool isKnown() const { return m_source != Source::None; }
    /// Returns false if the computer's clock shows a date from before this program existed.
    bool couldBeRight() const;

    /// Sets the time that staff have entered. It counts on from `moment` until the computer's clock
    /// is next set or the kiosk restarts. It returns false if the change cannot be logged.
    bool setTime(const QDateTime &moment);
    void noteBooking(const QDateTime &moment);

signals:
    void doubtChanged();

private:
    enum class Source : quint8 {
        Computer,
        /// The computer's clock was set to an implausible time, so we count on from the last good
        /// reading.
        Counted,
        Staff,
        None,
    };

    void load();
    bool isBelievable(qint64 moment) const;
    void setSource(Source source);

    Store &m_store;
    const LiveCatalog &m_catalog;
    WallClock m_wallClock;
    Source m_source = Source::None;
    // These are in milliseconds. An offset is a clock's reading minus that of the steady clock.
    qint64 m_lastBooking = 0;
    qint64 m_computerOffset = 0;
    qint64 m_offset = 0;
    tactus::TimeScope m_time;
    tactus::Timer m_announce{m_time};
    tactus::Timer m_watch{m_time};
};

} // namespace kiosk
