#pragma once

#include <orders/log_entry.h>
#include <shop/shop_clock.h>

namespace kiosk {

/// The append-only log of what has happened in the shop.
class EventLog {
public:
    EventLog(Store &store, ShopClock &clock) : m_store(store), m_clock(clock) { }

    /// Records an event in a transaction of its own, for events that change nothing else. It
    /// returns false if the event could not be stored.
    bool record(EventKind kind, const QString &detail = {});
    /// Records an event inside the caller's transaction, together with the change that it
    /// describes.
    void record(Database &database, EventKind kind, qint64 orderId, const QString &detail = {});
    /// Returns the events of a business day that staff caused or should know about, oldest first.
    QList<LogEntry> staffLog(QDate day);

private:
    Store &m_store;
    ShopClock &m_clock;
};

} // namespace kiosk
