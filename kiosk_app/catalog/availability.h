#pragma once

#include <catalog/cart.h>

#include <QSet>

namespace kiosk {

/// Tells which items and options can be sold right now. It accepts items from any catalog, so an
/// item that has been removed from the menu counts as sold out in a cart that still holds it.
class Availability : public QObject {
    Q_OBJECT

public:
    /// Returns a key made from the item's category, name and size. It changes when the item is
    /// renamed, and items with the same names share it.
    static QString nameKeyOf(const Item &item);
    static QString nameKeyOf(const Option &option);

    /// Returns the stable key of an item or option, which stays the same when it is renamed.
    template <typename Thing>
    QString keyOf(const Thing &thing) const
    {
        const QString nameKey = nameKeyOf(thing);
        return m_keysByName.value(nameKey, nameKey);
    }

    /// Returns whether staff have marked it as sold out, or it is no longer on the menu.
    bool isSoldOut(const QString &key) const
    {
        return m_soldOut.contains(key) || (!m_onMenu.isEmpty() && !m_onMenu.contains(key));
    }
    bool isSoldOut(const Item &item) const { return isSoldOut(keyOf(item)); }
    bool isSoldOut(const Option &option) const { return isSoldOut(keyOf(option)); }
    /// Returns whether all of the product's sizes are sold out.
    bool isSoldOut(const Product &product, const Menu &menu) const;
    /// Returns whether the line's item or any of its options is sold out.
    bool isSoldOut(const CartLine &line) const;
    QList<int> soldOutRows(const Cart &cart) const;

signals:
    void changed();

protected:
    /// Maps name keys to stable keys. It also has the names from earlier menus.
    QHash<QString, QString> m_keysByName;
    QSet<QString> m_onMenu; ///< The keys on the current menu. It is empty until a menu is known.
    QSet<QString> m_soldOut;
};

} // namespace kiosk
