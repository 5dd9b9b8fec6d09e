#pragma once

#include <catalog/catalog.h>
#include <orders/order.h>

#include <tactus/layout/linear_layout.h>

namespace kiosk {

/// Shows the outcome of an order that is no longer open.
class OutcomePanel : public tactus::Column {
    Q_OBJECT
public:
    /// `isNews` means that the outcome has only just happened. Only then does the panel ask the
    /// cashier to hand money over, so that nobody does it twice.
    OutcomePanel(const Catalog &catalog, const Order &order, bool isNews);

signals:
    void finished();
};

} // namespace kiosk
