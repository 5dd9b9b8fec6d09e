#pragma once

#include <catalog/menu.h>

namespace kiosk {

/// The details that are stored about an item or option, so that it can be recognised in the next
/// menu even if it has been renamed.
struct KnownItem {
    QString nameKey;
    QString key = {};
    QString name = {};
    QString variant = {};
    QString category = {}; ///< For an option, this is the id of its group.
    QString sku = {};
    QString barcode = {};
    QString picture = {};
    QString description = {};
    qint64 price = 0;
    QString previous = {}; ///< The `nameKey` of the entry above it in the menu.

    bool operator==(const KnownItem &) const = default;
};

/// Returns the items and options of `menu`, each with its stable key.
///
/// An entry with a new name takes over the key of an entry in `known` that has disappeared, if the
/// two are the only ones to share a code, a picture, a description, a price within their category,
/// or a place in the list.
QList<KnownItem> assignKeys(const Menu &menu, const QList<KnownItem> &known);

} // namespace kiosk
