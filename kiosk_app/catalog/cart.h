#pragma once

#include <catalog/cart_line.h>
#include <catalog/catalog.h>

#include <QAbstractListModel>
#include <QUuid>

namespace kiosk {

/// A customer's cart, as a list model. Each row is one item with its options, in the order in which
/// they were added.
///
/// Every line has all of its required choices. A call that is refused, or that changes nothing,
/// emits no signal. The totals are already up to date when the model reports a changed row.
class Cart : public QAbstractListModel {
    Q_OBJECT
public:
    static constexpr int kMaxQuantity = 99;
    static constexpr int kMaxLines = 100;

    explicit Cart(Catalog catalog = {}) : m_catalog(std::move(catalog)) { }

    /// Returns the catalog that this cart orders from. It is a snapshot, so saving the shop's files
    /// changes neither it nor the lines.
    const Catalog &catalog() const { return m_catalog; }
    /// Switches to another catalog. The cart must be empty, as a cashier's is between sales.
    void setCatalog(Catalog catalog);

    const QList<CartLine> &lines() const { return m_lines; }
    bool isEmpty() const { return m_lines.isEmpty(); }
    /// Returns how many of `item` the cart holds, over all rows.
    int quantityOf(const Item &item) const;
    int itemCount() const;

    Dining dining() const { return m_dining; }
    void setDining(Dining dining);

    Totals totals() const;
    /// Returns the amount to pay, including any tax that is added on top.
    Money total() const { return totals().total; }

    /// Returns an id that is replaced at every change. It makes placing an order idempotent: the
    /// same cart placed twice gives one order.
    QUuid token() const { return m_token; }

    bool canAdd(const CartLine &line) const;
    /// Adds a line, merging it with any row that has the same item and options. It returns false if
    /// a required choice is missing or a limit would be exceeded.
    bool add(const CartLine &line);
    /// These two overloads use the item's default options, so they refuse an item for which the
    /// customer has to make a choice.
    bool canAdd(const Item &item, int quantity = 1) const;
    bool add(const Item &item, int quantity = 1);
    /// Replaces `row` with an edited line, which is merged and checked as in add().
    bool replace(int row, const CartLine &line);
    /// Sets a row's quantity, where zero removes the row. It returns false if the row or the
    /// quantity is out of range.
    bool setQuantity(int row, int quantity);
    bool remove(int row) { return setQuantity(row, 0); }
    /// Removes all lines. The choice between eating in and taking away is kept.
    void clear();

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

signals:
    /// Emitted after any change, even one that alters the tax but not the total.
    void changed();
    /// Emitted before the catalog is replaced. Drop any ids that refer to the old one.
    void catalogAboutToChange();
    void catalogChanged();

private:
    int rowLike(const CartLine &line) const;
    void removeLines(int first, int last);

    Catalog m_catalog;
    QList<CartLine> m_lines;
    Dining m_dining = Dining::EatIn;
    QUuid m_token = QUuid::createUuid();
};

} // namespace kiosk
