// Widgets that show the totals of a cart or an order.
#pragma once

#include <catalog/cart.h>
#include <orders/order.h>

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/label.h>

namespace kiosk {

/// The taxes and the total, as a ticket shows them.
class TotalsTable : public tactus::Column {
    Q_OBJECT
public:
    /// This table updates itself whenever the cart changes.
    TotalsTable(const Cart &cart);
    TotalsTable(const Catalog &catalog, const Order &order);

private:
    void show(const Catalog &catalog, const Totals &totals, const QString &currencyCode);
};

/// Explains that tax has been added, if a cart's total is more than the sum of its lines. It is
/// hidden otherwise.
class AddedTaxNote : public tactus::Label {
    Q_OBJECT
public:
    AddedTaxNote(const Cart &cart);
};

} // namespace kiosk
