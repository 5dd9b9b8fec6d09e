#pragma once

#include <shop/event_log.h>
#include <store/ticket_rows.h>

namespace kiosk {

/// Decides which tickets an order gets, and keeps them in the store until they have printed.
class TicketQueue : public QObject {
    Q_OBJECT

public:
    using Step = ticket_rows::Step;

    /// A customer's ticket is dropped if it has not printed within this time. By then the customer
    /// has left, and the next one would get the wrong ticket.
    static constexpr std::chrono::minutes kOrderTicketLifetime{2};

    TicketQueue(Store &store, const LiveCatalog &catalog, ShopClock &clock, EventLog &log);

    /// Queues and drops the tickets that `event` calls for. Call it inside the event's transaction,
    /// with the order as it is after the event.
    void follow(Database &database, EventKind event, const Order &order);
    /// Prints the receipt of a paid order again, or the customer's ticket of an unpaid one.
    bool reprint(const Order &order);
    bool reprintForKitchen(const Order &order);

    TicketCounts counts();
    /// Returns the oldest of the tickets that the printer never confirmed, so that staff can
    /// confirm or release them.
    QList<Ticket> unconfirmed();
    /// Returns the next ticket to print, with kitchen tickets first. It also drops, and logs, any
    /// customer's ticket that is older than kOrderTicketLifetime.
    std::optional<Ticket> next();
    /// Applies `step` to a ticket. It returns false if the ticket is no longer pending, or the step
    /// cannot be stored.
    bool advance(qint64 ticketId, Step step);

signals:
    void changed();

private:
    bool reprint(const Order &order, TicketKind kind);
    void dropStale();

    Store &m_store;
    const LiveCatalog &m_catalog;
    ShopClock &m_clock;
    EventLog &m_log;
    bool m_hasChanged = false;
};

} // namespace kiosk
