#pragma once

#include <catalog/catalog.h>
#include <orders/order.h>

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/text_entry/money_pad.h>

namespace kiosk {

/// Takes the payment for an open order: the cashier enters the cash, or chooses the card terminal.
class PaymentPanel : public tactus::Column {
    Q_OBJECT

public:
    PaymentPanel(const Catalog &catalog, const Order &order, Money due);

    bool hasAmount() const { return m_pad->amount() > 0; }

signals:
    void cashTaken(kiosk::Money tendered);
    void terminalChosen();

private:
    void askAboutCash(Money tendered, const QString &sum);

    const tactus::MoneyPad *m_pad = nullptr;
};

} // namespace kiosk
