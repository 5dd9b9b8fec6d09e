#include <store/ticket_rows.h>

#include <store/facts.h>
#include <store/order_rows.h>

namespace kiosk::ticket_rows {
namespace {

// This must be spelled exactly as in the partial index of pending jobs, or SQLite will not use that
// index.
const QByteArray kIsPending = "state IN ('Waiting', 'Unconfirmed')";
const QByteArray kMayHavePrinted = "(attempts > 0 OR is_copy OR state = 'Printed')";

QList<Ticket> pendingTickets(Database &database, const char *condition, const QVariantList &values,
                             const QDateTime &now)
{
    QList<Ticket> tickets;
    database.forEach(
        "SELECT * FROM print_jobs INDEXED BY pending_print_jobs WHERE " + kIsPending + " AND "
            + condition,
        values, [&](const QSqlRecord &row) {
            tickets.append(
                {row.value("id").toLongLong(), database.term<TicketKind>(row.value("kind")),
                 order_rows::readListed(database, row.value("order_id").toLongLong(), now),
                 row.value("is_copy").toBool(), row.value("attempts").toInt()});
            tickets.last().isChange =
                database
                    .value("SELECT 1 FROM print_jobs WHERE order_id = ? AND kind = ? AND revision "
                           "< ? AND "
                               + kMayHavePrinted,
                           {row.value("order_id"), row.value("kind"), row.value("revision")})
                    .toBool();
        });
    return tickets;
}

const char *changesOf(Step step)
{
    switch (step) {
    case Step::Begin:
        return "state = 'Unconfirmed', attempts = attempts + 1";
    case Step::TakeBackAttempt:
        return "state = iif(attempts > 1, state, 'Waiting'), attempts = max(attempts - 1, 0)";
    case Step::Finish:
    case Step::Confirm:
        return "state = 'Printed', is_held = 0";
    case Step::Hold:
        return "state = 'Unconfirmed', is_held = 1";
    case Step::Release:
        return "state = 'Waiting', is_held = 0, is_copy = 1, attempts = 0";
    case Step::Drop:
        break;
    }
    return "state = 'Dropped', is_held = 0";
}

} // namespace

void add(Database &database, const Order &order, TicketKind kind, const QDateTime &now)
{
    const QByteArray same =
        " FROM print_jobs WHERE order_id = ? AND revision = ? AND kind = ? AND ";
    const QVariantList key{order.id, order.revision, termName(kind)};
    if (const QVariant pending =
            database.value("SELECT iif(is_held, id, 0)" + same + kIsPending, key);
        !pending.isNull()) {
        if (const qint64 heldId = pending.toLongLong(); heldId > 0)
            advance(database, heldId, Step::Release, now);
        return;
    }
    const bool isCopy = database.value("SELECT 1" + same + kMayHavePrinted, key).toBool();
    database.run("INSERT INTO print_jobs VALUES (NULL, ?, ?, ?, ?, ?, 'Waiting', 0, ?, 0)",
                 key
                     + QVariantList{Ticket::isForKitchen(kind) ? "Kitchen" : "Counter",
                                    now.toMSecsSinceEpoch(), isCopy});
}

bool has(Database &database, qint64 orderId, TicketKind kind)
{
    return database
        .value("SELECT 1 FROM print_jobs WHERE order_id = ? AND kind = ? AND state != 'Dropped'",
               {orderId, termName(kind)})
        .toBool();
}

bool mayHavePrinted(Database &database, qint64 orderId, TicketKind kind)
{
    return database
        .value("SELECT 1 FROM print_jobs WHERE order_id = ? AND kind = ? AND " + kMayHavePrinted,
               {orderId, termName(kind)})
        .toBool();
}

QList<TicketKind> dropPending(Database &database, qint64 orderId)
{
    QList<TicketKind> kinds;
    const QByteArray pending = " WHERE order_id = ? AND " + kIsPending;
    database.forEach(
        "SELECT kind FROM print_jobs" + pending, {orderId},
        [&](const QSqlRecord &row) { kinds << database.term<TicketKind>(row.value(0)); });
    database.run("UPDATE print_jobs SET " + (changesOf(Step::Drop) + pending), {orderId});
    return kinds;
}

bool wasInterrupted(Database &database)
{
    return !facts::value(database, "printing").isEmpty();
}

void dropAll(Database &database)
{
    // These tickets may have printed after the backup was made, so any reprint has to be marked as
    // a copy.
    database.run("UPDATE print_jobs SET is_copy = 1, " + QByteArray(changesOf(Step::Drop))
                 + " WHERE " + kIsPending);
}

TicketCounts count(Database &database)
{
    TicketCounts counts;
    database.forEach("SELECT sum(NOT is_held), sum(is_held) FROM print_jobs WHERE " + kIsPending,
                     {}, [&](const QSqlRecord &row) {
                         counts = {row.value(0).toInt(), row.value(1).toInt()};
                     });
    return counts;
}

std::optional<Ticket> next(Database &database, const QDateTime &now)
{
    const QList<Ticket> first = pendingTickets(
        database, "NOT is_held ORDER BY destination != 'Kitchen', id LIMIT 1", {}, now);
    return first.isEmpty() ? std::nullopt : std::optional(first.first());
}

QList<Ticket> held(Database &database, const QDateTime &now)
{
    return pendingTickets(database, "is_held ORDER BY id LIMIT 50", {}, now);
}

QList<Ticket> orderTicketsBefore(Database &database, const QDateTime &moment, const QDateTime &now)
{
    return pendingTickets(database, "kind = 'Order' AND NOT is_held AND queued_at < ?",
                          {moment.toMSecsSinceEpoch()}, now);
}

bool advance(Database &database, qint64 ticketId, Step step, const QDateTime &now)
{
    if (step == Step::Begin || step == Step::Finish)
        facts::set(database, "printing", step == Step::Begin ? QString::number(ticketId) : "");
    if (step == Step::Release)
        database.run("UPDATE print_jobs SET queued_at = ? WHERE id = ?",
                     {now.toMSecsSinceEpoch(), ticketId});
    return database.run("UPDATE print_jobs SET " + QByteArray(changesOf(step))
                            + " WHERE id = ? AND " + kIsPending,
                        {ticketId})
        > 0;
}

} // namespace kiosk::ticket_rows
