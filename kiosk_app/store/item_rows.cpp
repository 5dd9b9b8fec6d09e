#include <store/item_rows.h>

namespace kiosk::item_rows {

QList<KnownItem> known(Database &database)
{
    QList<KnownItem> items;
    database.forEach("SELECT * FROM items", {}, [&](const QSqlRecord &row) {
        const auto text = [&row](int column) { return row.value(column).toString(); };
        items.append({text(0), text(1), text(2), text(3), text(4), text(5), text(6), text(7),
                      text(8), row.value(9).toLongLong(), text(10)});
    });
    return items;
}

void replaceKnown(Database &database, const QList<KnownItem> &before, const QList<KnownItem> &after)
{
    QHash<QString, const KnownItem *> stale;
    for (const KnownItem &item : before)
        stale.insert(item.nameKey, &item);
    QSet<QString> keptKeys = soldOut(database);
    for (const KnownItem &item : after) {
        keptKeys.remove(item.key);
        if (const KnownItem *old = stale.take(item.nameKey); old && *old == item)
            continue;
        database.run("INSERT OR REPLACE INTO items VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     {item.nameKey, item.key, item.name, item.variant, item.category, item.sku,
                      item.barcode, item.picture, item.description, item.price, item.previous});
    }
    for (const KnownItem *item : std::as_const(stale)) {
        // A price or a place in the list identifies an item only from one menu to the next, so we
        // clear both for an item that is kept longer.
        database.run(keptKeys.contains(item->key)
                         ? "UPDATE items SET price = -1, previous = name_key WHERE name_key = ?"
                         : "DELETE FROM items WHERE name_key = ?",
                     {item->nameKey});
    }
}

QSet<QString> soldOut(Database &database)
{
    QSet<QString> keys;
    database.forEach("SELECT key FROM sold_out", {},
                     [&](const QSqlRecord &row) { keys << row.value(0).toString(); });
    return keys;
}

void setSoldOut(Database &database, const QString &key, bool isSoldOut)
{
    database.run(isSoldOut ? "INSERT OR IGNORE INTO sold_out VALUES (?)"
                           : "DELETE FROM sold_out WHERE key = ?",
                 {key});
}

} // namespace kiosk::item_rows
