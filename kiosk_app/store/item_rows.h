// These functions read and write the items' stable keys and the sold-out marks. The caller supplies
// the transaction, and catches StoreFault.
#pragma once

#include <catalog/item_keys.h>
#include <store/database.h>

#include <QSet>

namespace kiosk::item_rows {

QList<KnownItem> known(Database &database);
/// Stores `after`, writing only the rows that differ from `before`. An item that has left the menu
/// is kept for as long as it is marked as sold out.
void replaceKnown(Database &database, const QList<KnownItem> &before,
                  const QList<KnownItem> &after);

QSet<QString> soldOut(Database &database);
void setSoldOut(Database &database, const QString &key, bool isSoldOut);

} // namespace kiosk::item_rows
