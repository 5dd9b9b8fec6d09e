#pragma once

#include <shop/orders/till.h>

#include <tactus/layout/linear_layout.h>

namespace kiosk {

/// A cart's taxes and total, as its ticket will show them.
class CartTotals : public tactus::Column {
    Q_OBJECT
public:
    CartTotals(const Till &till, const Cart &cart);

private:
    void showTotals(const Shop &shop, const Totals &totals);
};

} // namespace kiosk
