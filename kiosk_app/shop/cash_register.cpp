#include <shop/cash_register.h>

namespace kiosk {

CashRegister::CashRegister(OrderBook &orders, const LiveCatalog &catalog, ShopClock &clock,
                           EventLog &log)
    : m_orders(orders), m_catalog(catalog), m_clock(clock), m_log(log)
{
}

Money CashRegister::cashDue(const Order &order) const
{
    const bool isOwnCurrency = order.currencyCode == m_catalog->currency.code;
    return roundForCash(order.totals.total, isOwnCurrency ? m_catalog->cashStep : Money{1});
}

CashRegister::Outcome CashRegister::done(const Order &order, EventKind event) const
{
    return {Refusal::None, event, m_catalog->format(order.charged(), order.currencyCode)};
}

/// Approves the order's last payment, and marks the order as paid.
CashRegister::Outcome CashRegister::settle(Order &order, EventKind event) const
{
    Payment &payment = order.payments.last();
    payment.state = PaymentState::Approved;
    payment.at = m_clock.now();
    order.status = OrderStatus::Paid;
    order.bookedDay = m_catalog->businessDay(payment.at);
    return done(order, event);
}

OrderResult CashRegister::takeCash(const Order &seen, Money tendered)
{
    OrderResult result = m_orders.change(seen, [&](Order &order) -> Outcome {
        if (const Refusal refusal = whyNotOpen(order); refusal != Refusal::None)
            return {refusal};
        const Money due = cashDue(order);
        if (tendered.minor < due.minor)
            return {Refusal::TooLittleCash};
        const Money total = order.totals.total;
        order.payments.append({.amount = total, .rounding = due - total, .tendered = tendered});
        return settle(order, EventKind::TookCash);
    });
    if (result)
        emit drawerRequested();
    return result;
}

Payment CashRegister::terminalAttempt(const Order &order) const
{
    return {.tender = Tender::Terminal,
            .state = PaymentState::Started,
            .at = m_clock.now(),
            .amount = order.totals.total,
            .tendered = order.totals.total};
}

OrderResult CashRegister::startTerminalPayment(const Order &seen)
{
    return m_orders.change(seen, [&](Order &order) -> Outcome {
        if (const Refusal refusal = whyNotOpen(order); refusal != Refusal::None)
            return {refusal};
        order.payments << terminalAttempt(order);
        order.expiresAt = m_clock.now().addYears(100);
        return done(order, EventKind::StartedTerminalPayment);
    });
}

OrderResult CashRegister::recordTerminalPayment(const Order &seen)
{
    return m_orders.change(seen, [&](Order &order) -> Outcome {
        if (const Refusal refusal = whyNotOpen(order); refusal == Refusal::None)
            order.payments << terminalAttempt(order);
        else if (refusal != Refusal::AtTerminal)
            return {refusal};
        return settle(order, EventKind::TookTerminalPayment);
    });
}

OrderResult CashRegister::cancelTerminalPayment(const Order &seen)
{
    return m_orders.change(seen, [&](Order &order) -> Outcome {
        if (!order.isAtTerminal())
            return {order.status == OrderStatus::Open ? Refusal::Changed : whyNotOpen(order)};
        order.payments.last().state = PaymentState::Cancelled;
        order.expiresAt = m_clock.now().addSecs(m_catalog->unpaidLifetime.count() * 60);
        return done(order, EventKind::CancelledTerminalPayment);
    });
}

Refusal CashRegister::whyNotVoid(const Order &order) const
{
    if (order.status != OrderStatus::Paid)
        return whyNotOpen(order);
    return order.bookedDay == m_clock.today() ? Refusal::None : Refusal::DayIsOver;
}

OrderResult CashRegister::voidOrder(const Order &seen)
{
    OrderResult result = m_orders.change(seen, [&](Order &order) -> Outcome {
        if (!canVoid(order))
            return {whyNotVoid(order)};
        order.status = OrderStatus::Voided;
        if (const std::optional<Payment> paid = order.payment()) {
            order.payments.append({.tender = paid->tender,
                                   .at = m_clock.now(),
                                   .amount = -paid->amount,
                                   .rounding = -paid->rounding,
                                   .tendered = -order.charged(),
                                   .refundOf = paid->uuid});
        }
        return done(order, EventKind::Voided);
    });
    if (result && result.order.payment() && result.order.payment()->tender == Tender::Cash)
        emit drawerRequested();
    return result;
}

bool CashRegister::openDrawer()
{
    if (!m_log.record(EventKind::OpenedDrawer))
        return false;
    emit drawerRequested();
    return true;
}

} // namespace kiosk
