#include <shop/ticket_queue.h>

namespace kiosk {

TicketQueue::TicketQueue(Store &store, const LiveCatalog &catalog, ShopClock &clock, EventLog &log)
    : m_store(store), m_catalog(catalog), m_clock(clock), m_log(log)
{
    connect(&store, &Store::faultChanged, this, &TicketQueue::changed);
    connect(&store, &Store::written, this, [this] {
        if (std::exchange(m_hasChanged, false))
            emit changed();
    });
}

void TicketQueue::follow(Database &database, EventKind event, const Order &order)
{
    m_hasChanged = true;
    const TicketSettings &settings = m_catalog->tickets;
    const auto addIf = [&](bool isWanted, TicketKind kind) {
        if (isWanted)
            ticket_rows::add(database, order, kind, m_clock.now());
    };
    const auto kitchenMayHaveIt = [&] {
        return ticket_rows::mayHavePrinted(database, order.id, TicketKind::Kitchen);
    };
    const bool isCookedAtOnce = settings.kitchenTicket == KitchenTicket::WhenPlaced;
    switch (event) {
    case EventKind::Placed:
        addIf(settings.printsOrderTickets, TicketKind::Order);
        [[fallthrough]];
    case EventKind::RangUp:
        return addIf(isCookedAtOnce, TicketKind::Kitchen);
    case EventKind::Amended: {
        const QList<TicketKind> dropped = ticket_rows::dropPending(database, order.id);
        return addIf(isCookedAtOnce || dropped.contains(TicketKind::Kitchen) || kitchenMayHaveIt(),
                     TicketKind::Kitchen);
    }
    case EventKind::TookCash:
    case EventKind::TookTerminalPayment:
        addIf(settings.printsReceipts, TicketKind::Receipt);
        return addIf(settings.kitchenTicket != KitchenTicket::Never
                         && !ticket_rows::has(database, order.id, TicketKind::Kitchen),
                     TicketKind::Kitchen);
    case EventKind::Voided:
    case EventKind::Expired:
        ticket_rows::dropPending(database, order.id);
        return addIf(kitchenMayHaveIt(), TicketKind::Cancellation);
    default:
        return;
    }
}

bool TicketQueue::reprint(const Order &order)
{
    return reprint(order, order.payment() ? TicketKind::Receipt : TicketKind::Order);
}

bool TicketQueue::reprintForKitchen(const Order &order)
{
    return reprint(order, order.isCancelled() ? TicketKind::Cancellation : TicketKind::Kitchen);
}

bool TicketQueue::reprint(const Order &order, TicketKind kind)
{
    m_hasChanged = true;
    return m_store.write([&](Database &database) {
        ticket_rows::add(database, order, kind, m_clock.now());
        m_log.record(database, EventKind::Reprinted, order.id, termName(kind));
    });
}

TicketCounts TicketQueue::counts()
{
    TicketCounts counts;
    m_store.read([&](Database &database) { counts = ticket_rows::count(database); });
    return counts;
}

QList<Ticket> TicketQueue::unconfirmed()
{
    QList<Ticket> tickets;
    m_store.read([&](Database &database) { tickets = ticket_rows::held(database, m_clock.now()); });
    return tickets;
}

void TicketQueue::dropStale()
{
    const QDateTime now = m_clock.now();
    const QDateTime limit = now.addSecs(-std::chrono::seconds(kOrderTicketLifetime).count());
    QList<Ticket> stale;
    m_store.read(
        [&](Database &database) { stale = ticket_rows::orderTicketsBefore(database, limit, now); });
    if (stale.isEmpty())
        return;
    m_hasChanged = true;
    m_store.write([&](Database &database) {
        for (const Ticket &ticket : std::as_const(stale)) {
            ticket_rows::advance(database, ticket.id, Step::Drop, now);
            m_log.record(database, EventKind::DroppedTicket, ticket.order.id,
                         termName(ticket.kind));
        }
    });
}

std::optional<Ticket> TicketQueue::next()
{
    dropStale();
    std::optional<Ticket> ticket;
    // Nothing is printed while the store cannot be written, because the ticket could not be marked
    // as printed.
    if (!m_store.fault())
        m_store.read(
            [&](Database &database) { ticket = ticket_rows::next(database, m_clock.now()); });
    return ticket;
}

bool TicketQueue::advance(qint64 ticketId, Step step)
{
    m_hasChanged = true;
    bool wasPending = false;
    return m_store.write([&](Database &database) {
        wasPending = ticket_rows::advance(database, ticketId, step, m_clock.now());
    }) && wasPending;
}

} // namespace kiosk
