#pragma once

#include <shop/menu.h>

#include <QAbstractListModel>

namespace kiosk {

/// Holds a copy of its item, so a new menu cannot change what a customer has chosen.
struct CartLine {
    Item item;
    int quantity = 0;

    Money total() const { return item.price * quantity; }
};

/// What one customer has chosen: a row for each item, in the order of adding. A call that is
/// refused, or that changes nothing, emits nothing. Totals are up to date when rows report a
/// change.
class Cart : public QAbstractListModel {
    Q_OBJECT
public:
    static constexpr int kMaxQuantity = 99;
    static constexpr int kMaxLines = 100;
    enum Role { QuantityRole = Qt::UserRole, TotalMinorRole };

    using QAbstractListModel::QAbstractListModel;

    const QList<CartLine> &lines() const { return m_lines; }
    bool isEmpty() const { return m_lines.isEmpty(); }
    /// -1 if the item is not in the cart.
    int rowOf(const Item &item) const;
    int quantityOf(const Item &item) const;
    int itemCount() const;
    Money total() const;

    bool canAdd(const Item &item, int quantity = 1) const;
    /// Adds all of `quantity`, or returns false if that would pass a limit.
    bool add(const Item &item, int quantity = 1);
    /// Zero removes the line. Returns false for a row or a quantity that is out of range.
    bool setQuantity(int row, int quantity);
    bool remove(int row) { return setQuantity(row, 0); }
    void clear();

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

signals:
    void itemCountChanged(int count);
    void totalChanged(kiosk::Money total);

private:
    void announceTotals();

    QList<CartLine> m_lines;
    int m_announcedCount = 0;
    Money m_announcedTotal;
};

} // namespace kiosk
