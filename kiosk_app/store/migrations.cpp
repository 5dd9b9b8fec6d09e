// This file has the steps that upgrade the order database from each version to the next. A step
// must never call the code that reads or writes the current rows, because that code will change and
// the step must not.
#include <store/schema.h>

#include <tactus/pos/tax.h>

#include <QJsonArray>
#include <QJsonDocument>

namespace kiosk {
namespace {

/// Copies an order's lines from version 1, and computes what that version did not store: each
/// line's item key and its share of the tax.
void copyLinesOfVersion1(Database &database, qint64 orderId)
{
    tactus::Totals totals;
    database.forEach(
        "SELECT name, parts_per_million, included, rounds_down, rounds_each_line, net, tax "
        "FROM order_taxes WHERE order_id = ? ORDER BY position",
        {orderId}, [&](const QSqlRecord &row) {
            using enum tactus::TaxRounding;
            totals.taxes.append(
                {{row.value(0).toString(), row.value(1).toInt(), row.value(2).toBool(),
                  row.value(3).toBool() ? Down : Nearest, row.value(4).toBool()},
                 {row.value(5).toLongLong()},
                 {row.value(6).toLongLong()}});
        });
    QList<tactus::TaxedAmount> amounts;
    QList<QJsonArray> positions;
    QStringList keys;
    database.forEach(
        "SELECT quantity * unit_price, taxes, 'item' || char(9) || category || char(9) || name "
        "|| char(9) || variant FROM old_order_lines WHERE order_id = ? ORDER BY position",
        {orderId}, [&](const QSqlRecord &row) {
            amounts << tactus::TaxedAmount{{row.value(0).toLongLong()}, {}};
            positions << QJsonDocument::fromJson(row.value(1).toByteArray()).array();
            for (const QJsonValue position : positions.constLast()) {
                if (position.toInt(-1) < 0 || position.toInt() >= totals.taxes.size())
                    throw database.damage("a line names a tax that its order lacks");
                amounts.last().rates << totals.taxes[position.toInt()].rate;
            }
            keys << row.value(2).toString().toCaseFolded();
        });
    const QList<QList<tactus::Money>> shares = taxShares(amounts, totals);
    for (int line = 0; line < amounts.size(); ++line) {
        QJsonArray taxes;
        for (const QJsonValue position : positions.at(line))
            taxes.append(QJsonArray{position, shares[line][position.toInt()].minor});
        database.run(
            "INSERT INTO order_lines SELECT order_id, 0, position, NULL, ?, name, variant, "
            "category, quantity, unit_price, 0, options, ? FROM old_order_lines "
            "WHERE order_id = ? AND position = ?",
            {keys[line], QString(QJsonDocument(taxes).toJson(QJsonDocument::Compact)), orderId,
             line});
    }
}

void upgradeFrom1(Database &database)
{
    for (const QByteArray table : {"orders", "order_lines", "order_taxes"})
        database.run("ALTER TABLE " + table + " RENAME TO old_" + table);
    createTables(database);
    for (const char *statement : {
             R"(INSERT INTO orders SELECT id, token, day, number, 0, booked_day, placed_at,
                expires_at, status, NULL, dining, language, currency, subtotal, total
                FROM old_orders)",
             R"(INSERT INTO order_taxes SELECT order_id, 0, position, name, parts_per_million,
                included, rounds_down, rounds_each_line, net, tax FROM old_order_taxes)",
             R"(INSERT INTO payments SELECT id, 0, randomblob(16), NULL, tender, NULL, 'Approved',
                paid_at, paid_hour, total, rounding, tendered
                FROM old_orders WHERE tender IS NOT NULL)",
             // A paid order that was voided has been refunded, so it gets a refund row.
             R"(INSERT INTO payments SELECT p.order_id, 1, randomblob(16), uuid, p.tender, NULL,
                state, coalesce(voided_at, at), hour, -amount, -p.rounding, -amount - p.rounding
                FROM payments AS p JOIN orders AS o ON o.id = p.order_id LEFT JOIN (
                    SELECT order_id, max(at) AS voided_at FROM actions WHERE action = 'Voided'
                    GROUP BY 1) USING (order_id)
                WHERE status = 'Voided')",
             // Version 1 logged only what staff did, so the Placed and Expired events are rebuilt
             // from the orders.
             R"(INSERT INTO events SELECT NULL, at, day, action, order_id,
                iif(order_id IS NULL, NULL, 0),
                CASE WHEN action LIKE 'Took%' THEN 0 WHEN action = 'Voided'
                    THEN (SELECT max(position) FROM payments WHERE order_id = e.order_id) END,
                detail FROM (
                    SELECT id, at, day, action, order_id, detail FROM actions UNION ALL
                    SELECT 0, placed_at, day, 'Placed', id, '' FROM orders WHERE id NOT IN (
                        SELECT order_id FROM actions WHERE action = 'RangUp') UNION ALL
                    SELECT 0, expires_at, day, 'Expired', id, '' FROM orders
                        WHERE status = 'Expired') AS e
                ORDER BY at, id, order_id)",
             R"(INSERT INTO print_jobs SELECT t.id, order_id, 0, kind,
                iif(kind IN ('Kitchen', 'Cancellation'), 'Kitchen', 'Counter'), placed_at,
                CASE WHEN NOT is_waiting THEN 'Printed' WHEN attempts > 0 THEN 'Unconfirmed'
                    ELSE 'Waiting' END,
                0, is_reprint, min(attempts, 1)
                FROM tickets AS t JOIN orders AS o ON o.id = order_id)",
         })
        database.run(statement);
    database.forEach("SELECT id FROM orders", {}, [&](const QSqlRecord &row) {
        copyLinesOfVersion1(database, row.value(0).toLongLong());
    });
    for (const QByteArray table :
         {"tickets", "actions", "old_order_lines", "old_order_taxes", "old_orders"})
        database.run("DROP TABLE " + table);
}

/// The step at index 0 leads from version 1 to version 2.
constexpr void (*kSteps[])(Database &){upgradeFrom1};
static_assert(std::size(kSteps) == kSchemaVersion - 1);

} // namespace

void upgrade(Database &database)
{
    // With foreign keys on, dropping a table would check each of its rows.
    database.run("PRAGMA foreign_keys = OFF");
    for (int version = database.value("PRAGMA user_version").toInt(); version < kSchemaVersion;
         ++version) {
        database.transact([&] {
            kSteps[version - 1](database);
            database.run("PRAGMA user_version = " + QByteArray::number(version + 1));
        });
    }
    database.run("PRAGMA foreign_keys = ON");
}

} // namespace kiosk
