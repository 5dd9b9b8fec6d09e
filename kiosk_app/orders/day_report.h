#pragma once

#include <catalog/terms.h>

#include <QDateTime>

namespace kiosk {

struct OrderTally {
    int orders = 0;
    Money amount;

    bool operator==(const OrderTally &) const = default;
};

struct HourTally {
    int hour = 0; ///< The hour in the shop's time zone, from 0 to 23.
    OrderTally sales;
};

/// The totals of one business day in one currency, which equal the sum of its receipts. Only paid
/// orders count as sales, and each counts on the day on which it was paid.
struct DayReport {
    QDate day;
    QString currencyCode;

    OrderTally sales; ///< The paid orders, with tax and before cash rounding.
    Money rounding;
    OrderTally cash; ///< The cash sales after rounding, which is what went into the drawer.
    OrderTally terminal;
    QList<TaxTotal> taxes; ///< One entry for each rate, from the lowest up.
    QList<HourTally> hours; ///< All 24 hours, beginning at the start of the business day.

    OrderTally open;
    OrderTally expired;
    OrderTally voided;
    OrderTally voidedAfterPayment; ///< These orders are also counted in `voided`.
    /// The currencies of any orders that this report leaves out, because the shop changed its
    /// currency.
    QStringList otherCurrencies;

    Money takings() const { return cash.amount + terminal.amount; }
};

} // namespace kiosk
