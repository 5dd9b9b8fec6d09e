// These functions read and write the table of print jobs. A job is pending until it has been
// printed or dropped. The caller supplies the transaction, and catches StoreFault.
#pragma once

#include <orders/ticket.h>
#include <store/database.h>

namespace kiosk::ticket_rows {

/// Queues a ticket, and marks it as a copy if it may have printed before. If the same ticket is
/// pending already, none is added, but a held one is released.
void add(Database &database, const Order &order, TicketKind kind, const QDateTime &now);
/// Returns whether any revision of the order has a ticket of this kind that is pending or printed.
bool has(Database &database, qint64 orderId, TicketKind kind);
bool mayHavePrinted(Database &database, qint64 orderId, TicketKind kind);
/// Drops the pending tickets of an order, and returns their kinds.
QList<TicketKind> dropPending(Database &database, qint64 orderId);

TicketCounts count(Database &database);
/// Returns the next ticket to print, taking kitchen tickets first and otherwise the oldest. Held
/// tickets are skipped.
std::optional<Ticket> next(Database &database, const QDateTime &now);
QList<Ticket> held(Database &database, const QDateTime &now);
/// Returns the customers' tickets that were queued before `moment`, and are still pending and not
/// held.
QList<Ticket> orderTicketsBefore(Database &database, const QDateTime &moment, const QDateTime &now);

/// The steps by which a pending ticket's state changes.
enum class Step {
    Begin,
    Finish, ///< The printer has confirmed that it printed.
    TakeBackAttempt,
    Hold,
    Confirm, ///< Staff have confirmed that it came out.
    Release,
    Drop,
};
/// Applies `step` to a ticket. It returns false if the ticket is not pending.
bool advance(Database &database, qint64 ticketId, Step step, const QDateTime &now);
/// Returns whether the most recently started ticket never finished, so that part of it may still be
/// in the printer.
bool wasInterrupted(Database &database);
/// Drops every pending ticket. It is used on a restored database, whose tickets are long out of
/// date.
void dropAll(Database &database);

} // namespace kiosk::ticket_rows
