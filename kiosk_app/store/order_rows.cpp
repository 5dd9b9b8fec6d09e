#include <store/order_rows.h>

#include <store/high_water.h>

#include <QJsonArray>
#include <QJsonDocument>

namespace kiosk::order_rows {
namespace {

Money moneyOf(const QVariant &minor)
{
    return {minor.toLongLong()};
}

QString jsonText(const QJsonArray &array)
{
    return QString::fromUtf8(QJsonDocument(array).toJson(QJsonDocument::Compact));
}

QJsonArray jsonArray(const QVariant &text)
{
    return QJsonDocument::fromJson(text.toByteArray()).array();
}

void insertLine(Database &database, const Order &order, int position)
{
    const OrderLine &line = order.lines[position];
    QJsonArray options;
    for (const OrderedOption &option : line.options)
        options.append(QJsonArray{option.name, option.price.minor, option.key});
    QJsonArray taxes;
    for (qsizetype at = 0; at < line.rates.size(); ++at)
        taxes.append(
            QJsonArray{positionOf(line.rates[at], order.totals), line.taxShares[at].minor});
    database.run("INSERT INTO order_lines VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {order.id, order.revision, position, line.parent ? *line.parent : QVariant(),
                  line.itemKey, line.name, line.variant, line.category, line.quantity,
                  line.unitPrice.minor, line.discount.minor, jsonText(options), jsonText(taxes)});
}

void insertRevision(Database &database, const Order &order)
{
    for (int position = 0; position < order.lines.size(); ++position)
        insertLine(database, order, position);
    for (int position = 0; position < order.totals.taxes.size(); ++position) {
        const auto &[rate, net, tax] = order.totals.taxes.at(position);
        database.run("INSERT INTO order_taxes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     {order.id, order.revision, position, rate.name, rate.partsPerMillion,
                      rate.isIncluded, rate.rounding == tactus::TaxRounding::Down,
                      rate.roundsEachLine, net.minor, tax.minor});
    }
}

OrderLine lineOf(const QSqlRecord &row, const QList<TaxTotal> &taxes)
{
    OrderLine line;
    line.itemKey = row.value("item_key").toString();
    line.name = row.value("name").toString();
    line.variant = row.value("variant").toString();
    line.category = row.value("category").toString();
    line.quantity = row.value("quantity").toInt();
    line.unitPrice = moneyOf(row.value("unit_price"));
    line.discount = moneyOf(row.value("discount"));
    if (!row.isNull("parent"))
        line.parent = row.value("parent").toInt();
    for (const QJsonValue option : jsonArray(row.value("options")))
        line.options.append({option[0].toString(), {option[1].toInteger()}, option[2].toString()});
    for (const QJsonValue tax : jsonArray(row.value("taxes"))) {
        line.rates << taxes.value(tax[0].toInt()).rate;
        line.taxShares << Money{tax[1].toInteger()};
    }
    return line;
}

Payment paymentOf(const Database &database, const QSqlRecord &row)
{
    return {QUuid::fromRfc4122(row.value("uuid").toByteArray()),
            database.term<Tender>(row.value("tender")),
            database.term<PaymentState>(row.value("state")),
            momentOf(row.value("at")),
            moneyOf(row.value("amount")),
            moneyOf(row.value("rounding")),
            moneyOf(row.value("tendered")),
            QUuid::fromRfc4122(row.value("refund_of").toByteArray())};
}

Order orderOf(const Database &database, const QSqlRecord &row)
{
    Order order;
    order.id = row.value("id").toLongLong();
    order.token = QUuid::fromRfc4122(row.value("token").toByteArray());
    order.day = row.value("day").toDate();
    order.bookedDay = row.value("booked_day").toDate();
    order.number = row.value("number").toInt();
    order.revision = row.value("revision").toInt();
    order.status = database.term<OrderStatus>(row.value("status"));
    order.placedAt = momentOf(row.value("placed_at"));
    order.expiresAt = momentOf(row.value("expires_at"));
    order.dining = database.term<Dining>(row.value("dining"));
    order.language = row.value("language").toString();
    order.currencyCode = row.value("currency").toString();
    order.totals.subtotal = moneyOf(row.value("subtotal"));
    order.totals.total = moneyOf(row.value("total"));
    return order;
}

/// Returns whether the order's lines and taxes add up to its totals. SQLite cannot detect a flipped
/// bit in an amount, but this can.
bool addsUp(const Order &order)
{
    // We add unsigned numbers, which wrap around. With Money, a corrupt amount would throw on
    // overflow.
    quint64 sum = 0;
    for (const OrderLine &line : order.lines)
        sum += quint64(line.unitPrice.minor) * line.quantity - line.discount.minor;
    if (sum != quint64(order.totals.subtotal.minor))
        return false;
    for (const TaxTotal &tax : order.totals.taxes)
        sum += tax.rate.isIncluded ? 0 : tax.tax.minor;
    return sum == quint64(order.totals.total.minor);
}

QList<qint64> idsOf(Database &database, const char *sql, const QVariantList &values)
{
    QList<qint64> ids;
    database.forEach(sql, values, [&](const QSqlRecord &row) { ids << row.value(0).toLongLong(); });
    return ids;
}

} // namespace

void insert(Database &database, Order &order)
{
    const HighWater used = HighWater::of(database);
    const int last =
        database.value("SELECT max(number) FROM orders WHERE day = ?", {order.day}).toInt();
    order.id = used.orderId + 1;
    order.number = std::max(last, used.day == order.day ? used.number : 0) + 1;
    database.run("INSERT INTO orders VALUES (?, ?, ?, ?, 0, ?, ?, ?, 'Open', NULL, ?, ?, ?, ?, ?)",
                 {order.id, order.token.toRfc4122(), order.day, order.number, order.bookedDay,
                  order.placedAt.toMSecsSinceEpoch(), order.expiresAt.toMSecsSinceEpoch(),
                  termName(order.dining), order.language, order.currencyCode,
                  order.totals.subtotal.minor, order.totals.total.minor});
    insertRevision(database, order);
}

void amend(Database &database, Order &order)
{
    database.run("UPDATE orders SET revision = ?, dining = ?, subtotal = ?, total = ? WHERE id = ?",
                 {++order.revision, termName(order.dining), order.totals.subtotal.minor,
                  order.totals.total.minor, order.id});
    insertRevision(database, order);
}

void updateState(Database &database, const Order &order)
{
    database.run("UPDATE orders SET status = ?, expires_at = ? WHERE id = ?",
                 {termName(order.status), order.expiresAt.toMSecsSinceEpoch(), order.id});
    // The day is written only if it has changed, because setting it to the same value would still
    // rewrite a page of its index.
    database.run("UPDATE orders SET booked_day = ? WHERE id = ? AND booked_day != ?",
                 {order.bookedDay, order.id, order.bookedDay});
}

void putLastPayment(Database &database, const Order &order, int hour)
{
    const Payment &payment = order.payments.last();
    database.run("INSERT INTO payments VALUES (?, ?, ?, ?, ?, NULL, ?, ?, ?, ?, ?, ?) "
                 "ON CONFLICT (order_id, position) DO UPDATE "
                 "SET state = excluded.state, at = excluded.at, hour = excluded.hour",
                 {order.id, order.payments.size() - 1, payment.uuid.toRfc4122(),
                  payment.refundOf.isNull() ? QVariant() : payment.refundOf.toRfc4122(),
                  termName(payment.tender), termName(payment.state), payment.at.toMSecsSinceEpoch(),
                  hour, payment.amount.minor, payment.rounding.minor, payment.tendered.minor});
}

void postponeExpiry(Database &database, std::chrono::milliseconds delay)
{
    database.run("UPDATE orders SET expires_at = expires_at + ? WHERE status = 'Open'",
                 {qint64(delay.count())});
}

std::optional<Order> read(Database &database, qint64 id, const QDateTime &now)
{
    std::optional<Order> found;
    database.forEach("SELECT * FROM orders WHERE id = ?", {id},
                     [&](const QSqlRecord &row) { found = orderOf(database, row); });
    if (!found)
        return std::nullopt;
    QList<TaxTotal> &taxes = found->totals.taxes;
    database.forEach(
        "SELECT * FROM order_taxes WHERE order_id = ? AND revision = ? ORDER BY position",
        {id, found->revision}, [&](const QSqlRecord &row) { taxes << taxTotalOf(row); });
    database.forEach(
        "SELECT * FROM order_lines WHERE order_id = ? AND revision = ? ORDER BY position",
        {id, found->revision}, [&](const QSqlRecord &row) { found->lines << lineOf(row, taxes); });
    database.forEach("SELECT * FROM payments WHERE order_id = ? ORDER BY position", {id},
                     [&](const QSqlRecord &row) { found->payments << paymentOf(database, row); });
    if (!addsUp(*found))
        throw database.damage(QString("order %1 does not add up").arg(id));
    if (found->status == OrderStatus::Open && found->expiresAt <= now)
        found->status = OrderStatus::Expired;
    return found;
}

Order readListed(Database &database, qint64 id, const QDateTime &now)
{
    std::optional<Order> order = read(database, id, now);
    if (!order)
        throw database.damage(QString("order %1 is missing").arg(id));
    return std::move(*order);
}

QUuid firstToken(Database &database)
{
    return QUuid::fromRfc4122(database.value("SELECT token FROM orders ORDER BY id").toByteArray());
}

qint64 withToken(Database &database, const QUuid &token)
{
    return database.value("SELECT id FROM orders WHERE token = ?", {token.toRfc4122()})
        .toLongLong();
}

qint64 withNumber(Database &database, QDate day, int number)
{
    return database.value("SELECT max(id) FROM orders WHERE day = ? AND number = ?", {day, number})
        .toLongLong();
}

qint64 openWithNumber(Database &database, int number)
{
    return database
        .value("SELECT id FROM orders WHERE status = 'Open' AND number = ? "
               "ORDER BY expires_at DESC LIMIT 1",
               {number})
        .toLongLong();
}

QList<qint64> open(Database &database, const QDateTime &now, int limit)
{
    // The + in ORDER BY makes SQLite use the index of open orders, and not scan all orders by id.
    return idsOf(
        database,
        "SELECT id FROM orders WHERE status = 'Open' AND expires_at > ? ORDER BY +id LIMIT ?",
        {now.toMSecsSinceEpoch(), limit});
}

QList<qint64> overdue(Database &database, const QDateTime &now)
{
    return idsOf(database, "SELECT id FROM orders WHERE status = 'Open' AND expires_at <= ?",
                 {now.toMSecsSinceEpoch()});
}

QList<qint64> recent(Database &database, int limit)
{
    return idsOf(database, "SELECT id FROM orders ORDER BY id DESC LIMIT ?", {limit});
}

void forEachBooked(Database &database, QDate firstDay, QDate lastDay,
                   const std::function<void(qint64)> &visit)
{
    database.forEach(
        "SELECT id FROM orders WHERE booked_day BETWEEN ? AND ? ORDER BY booked_day, id",
        {firstDay, lastDay}, [&](const QSqlRecord &row) { visit(row.value(0).toLongLong()); });
}

QDateTime nextExpiry(Database &database)
{
    const QVariant next =
        database.value("SELECT min(expires_at) FROM orders WHERE status = 'Open'");
    return next.isNull() ? QDateTime() : momentOf(next);
}

Difference missingFrom(Database &backup, Database &database)
{
    Difference missing;
    const QByteArray states =
        "SELECT token, status, total, currency, printf('%s %d %s', status, revision, "
        "(SELECT group_concat(state) FROM payments WHERE order_id = id)) AS state FROM orders "
        "WHERE ";
    database.forEach(states + "status != 'Expired'", {}, [&](const QSqlRecord &row) {
        if (backup.value("SELECT state FROM (" + states + "token = ?)", {row.value(0)})
            == row.value(4))
            return;
        ++missing.orders;
        if (row.value(1) == termName(OrderStatus::Paid)) {
            OrderTally &paid = missing.paidByCurrency[row.value(3).toString()];
            paid = {paid.orders + 1, paid.amount + moneyOf(row.value(2))};
        }
    });
    return missing;
}

TaxTotal taxTotalOf(const QSqlRecord &row)
{
    using enum tactus::TaxRounding;
    return {{row.value("name").toString(), row.value("parts_per_million").toInt(),
             row.value("included").toBool(), row.value("rounds_down").toBool() ? Down : Nearest,
             row.value("rounds_each_line").toBool()},
            moneyOf(row.value("net")),
            moneyOf(row.value("tax"))};
}

} // namespace kiosk::order_rows
