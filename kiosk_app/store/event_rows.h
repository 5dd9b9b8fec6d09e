// These functions read and write the event log's table. The caller supplies the transaction, and
// catches StoreFault.
#pragma once

#include <orders/log_entry.h>
#include <store/database.h>

namespace kiosk::event_rows {

/// Adds an event to the log. `day` is the business day on which it happened.
void append(Database &database, const LogEntry &event, QDate day);
/// Returns the events that staff caused or should know about, oldest first. That is every kind
/// except Placed and Expired.
QList<LogEntry> staffLog(Database &database, QDate firstDay, QDate lastDay);
/// Returns the time of the latest order, payment or manual setting of the clock. It is invalid if
/// there has been none.
QDateTime lastBooking(Database &database);

} // namespace kiosk::event_rows
