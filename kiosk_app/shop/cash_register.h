#pragma once

#include <shop/order_book.h>

namespace kiosk {

/// Takes payments for orders, and refunds them. Each call is given the order as the cashier has
/// `seen` it, and is refused if the order has been amended since then.
class CashRegister : public QObject {
    Q_OBJECT

public:
    CashRegister(OrderBook &orders, const LiveCatalog &catalog, ShopClock &clock, EventLog &log);

    /// Returns the order's total, rounded for payment in cash.
    Money cashDue(const Order &order) const;
    /// Records a cash payment, and emits drawerRequested(). Call Order::change() on the result to
    /// get the change that is due.
    OrderResult takeCash(const Order &seen, Money tendered);

    /// Marks the order as being paid by card. Call it before the amount is entered on a separate
    /// card terminal. From then on the order cannot expire or be paid in cash, even after a
    /// restart, until you call recordTerminalPayment() or cancelTerminalPayment().
    OrderResult startTerminalPayment(const Order &seen);
    OrderResult recordTerminalPayment(const Order &seen);
    OrderResult cancelTerminalPayment(const Order &seen);

    bool canVoid(const Order &order) const { return whyNotVoid(order) == Refusal::None; }
    /// Voids an order. If it was paid, this also records a refund, and emits drawerRequested() if
    /// the refund is in cash.
    OrderResult voidOrder(const Order &seen);
    /// Opens the drawer without a sale. If that cannot be logged, it returns false and the drawer
    /// stays shut.
    bool openDrawer();

signals:
    void drawerRequested();

private:
    using Outcome = OrderBook::Outcome;

    Refusal whyNotVoid(const Order &order) const;
    Payment terminalAttempt(const Order &order) const;
    Outcome settle(Order &order, EventKind event) const;
    Outcome done(const Order &order, EventKind event) const;

    OrderBook &m_orders;
    const LiveCatalog &m_catalog;
    ShopClock &m_clock;
    EventLog &m_log;
};

} // namespace kiosk
