// This file computes a day's report, with the database doing the sums.
#include <store/order_rows.h>

namespace kiosk::order_rows {
namespace {

constexpr int kHoursInDay = 24;

void countInto(OrderTally &tally, const QSqlRecord &group, Money rounding = {})
{
    tally.orders += group.value("orders").toInt();
    tally.amount = tally.amount + Money{group.value("total").toLongLong()} + rounding;
}

void countSales(DayReport &report, const QSqlRecord &group, Tender tender)
{
    const Money rounding{group.value("rounding").toLongLong()};
    countInto(report.sales, group);
    countInto(tender == Tender::Cash ? report.cash : report.terminal, group, rounding);
    report.rounding = report.rounding + rounding;
    for (HourTally &hour : report.hours) {
        if (hour.hour == group.value("hour").toInt())
            countInto(hour.sales, group);
    }
}

void countGroup(DayReport &report, const Database &database, const QSqlRecord &group)
{
    switch (database.term<OrderStatus>(group.value("status"))) {
    case OrderStatus::Paid:
        if (group.value("paid") != group.value("total"))
            throw database.damage("the payments of a day differ from its sales");
        return countSales(report, group, database.term<Tender>(group.value("tender")));
    case OrderStatus::Open:
        return countInto(group.value("overdue").toBool() ? report.expired : report.open, group);
    case OrderStatus::Expired:
        return countInto(report.expired, group);
    case OrderStatus::Voided:
        if (!group.isNull("tender"))
            countInto(report.voidedAfterPayment, group);
        return countInto(report.voided, group);
    }
}

} // namespace

DayReport dayReport(Database &database, QDate day, const QString &currencyCode, QTime dayStart,
                    const QDateTime &now)
{
    DayReport report;
    report.day = day;
    report.currencyCode = currencyCode;
    for (int hour = 0; hour < kHoursInDay; ++hour)
        report.hours.append(HourTally{(dayStart.hour() + hour) % kHoursInDay, {}});

    database.forEach("SELECT currency, status, tender, hour, expires_at <= ? AS overdue, "
                     "count(*) AS orders, sum(total) AS total, sum(rounding) AS rounding, "
                     "sum(amount) AS paid FROM orders LEFT JOIN payments "
                     "ON order_id = id AND state = 'Approved' AND refund_of IS NULL "
                     "WHERE booked_day = ? GROUP BY 1, 2, 3, 4, 5",
                     {now.toMSecsSinceEpoch(), day}, [&](const QSqlRecord &group) {
                         if (group.value("currency") == currencyCode)
                             countGroup(report, database, group);
                         else
                             report.otherCurrencies << group.value("currency").toString();
                     });
    report.otherCurrencies.removeDuplicates();

    database.forEach("SELECT parts_per_million, name, included, rounds_down, rounds_each_line, "
                     "sum(net) AS net, sum(tax) AS tax FROM orders AS o "
                     "JOIN order_taxes AS t ON order_id = id AND t.revision = o.revision "
                     "WHERE booked_day = ? AND currency = ? AND status = 'Paid' "
                     "GROUP BY 1, 2, 3 ORDER BY 1, 2, 3",
                     {day, currencyCode},
                     [&](const QSqlRecord &group) { report.taxes << taxTotalOf(group); });
    return report;
}

} // namespace kiosk::order_rows
