// These functions read and write the tables of orders and payments. The caller supplies the
// transaction, and catches StoreFault.
#pragma once

#include <orders/day_report.h>
#include <orders/order.h>
#include <store/database.h>

namespace kiosk::order_rows {

/// Stores a new order, and sets its id and its number for the day.
void insert(Database &database, Order &order);
/// Stores the order's lines and taxes as its next revision. The earlier revisions are kept.
void amend(Database &database, Order &order);
/// Stores the order's status, its `bookedDay` and its expiry time.
void updateState(Database &database, const Order &order);
/// Stores the order's last payment, which must be new or have been unfinished until now. `hour` is
/// in the shop's time zone.
void putLastPayment(Database &database, const Order &order, int hour);
/// Moves the expiry time of every open order by `delay`.
void postponeExpiry(Database &database, std::chrono::milliseconds delay);

/// Reads an order. An open order whose time has run out by `now` is returned as expired, even if
/// that has not been stored yet.
std::optional<Order> read(Database &database, qint64 id, const QDateTime &now);
/// Reads an order whose id came from one of the functions below. If it is missing, the database is
/// damaged and this throws.
Order readListed(Database &database, qint64 id, const QDateTime &now);

/// Returns the token of the first order, or a null UUID if there are no orders.
QUuid firstToken(Database &database);

// The next three functions return an order's id, or zero if there is no such order.
qint64 withToken(Database &database, const QUuid &token);
qint64 withNumber(Database &database, QDate day, int number);
/// Finds an open order from any day. If several have this number, it takes the one that expires
/// last.
qint64 openWithNumber(Database &database, int number);
/// Returns the ids of the orders that are still open at `now`, oldest first.
QList<qint64> open(Database &database, const QDateTime &now, int limit);
QList<qint64> overdue(Database &database, const QDateTime &now);
/// Returns the ids of the latest orders, newest first.
QList<qint64> recent(Database &database, int limit);
/// Calls `visit` for each order whose `bookedDay` is in the range, sorted by that day and then
/// oldest first.
void forEachBooked(Database &database, QDate firstDay, QDate lastDay,
                   const std::function<void(qint64 id)> &visit);
/// Returns when the next open order expires. The time is invalid if no order is open.
QDateTime nextExpiry(Database &database);

/// Computes one day's report. It reads only that day's orders, so it stays fast as the database
/// grows.
DayReport dayReport(Database &database, QDate day, const QString &currencyCode, QTime dayStart,
                    const QDateTime &now);

/// Counts the orders that a backup lacks, or has in a different state. Expired orders are not
/// counted.
struct Difference {
    int orders = 0;
    QMap<QString, OrderTally> paidByCurrency = {};
    /// True if the current orders cannot be read, so that any of them may be newer.
    bool isUnknown = false;

    bool isEmpty() const { return orders == 0 && !isUnknown; }
};
Difference missingFrom(Database &backup, Database &database);

/// Reads the rate, net amount and tax from a row that has the columns of order_taxes.
TaxTotal taxTotalOf(const QSqlRecord &row);

} // namespace kiosk::order_rows
