#pragma once

#include <catalog/terms.h>

#include <QDateTime>
#include <QUuid>

namespace kiosk {

struct OrderedOption {
    QString name;
    Money price;
    QString key = {}; ///< The option's stable key. See Availability::keyOf().

    bool operator==(const OrderedOption &) const = default;
};

struct OrderLine {
    QString name;
    QString variant;
    QString category;
    int quantity = 0;
    Money unitPrice; ///< The price of one, including its options.
    QList<OrderedOption> options;
    QList<TaxRate> rates;
    QString itemKey = {}; ///< The item's stable key. See Availability::keyOf().
    std::optional<int> parent = {}; ///< The position of the line that this one is part of, if any.
    Money discount = {};
    QList<Money> taxShares = {}; ///< The line's share of the order's tax, for each of `rates`.

    Money total() const { return unitPrice * quantity - discount; }

    bool operator==(const OrderLine &) const = default;
};

/// One attempt to take payment for an order, or to refund it. The amounts of a refund are negative.
struct Payment {
    QUuid uuid = QUuid::createUuid();
    Tender tender = Tender::Cash;
    PaymentState state = PaymentState::Approved;
    QDateTime at = {};
    Money amount = {}; ///< The part of the order's total that this pays.
    Money rounding = {}; ///< What cash rounding added to `amount`.
    Money tendered = {};
    QUuid refundOf = {}; ///< For a refund, the `uuid` of the original payment.

    bool operator==(const Payment &) const = default;
};

/// An order as it was placed or last amended. Later changes to the shop never alter its names,
/// prices or tax rates.
struct Order {
    qint64 id = 0; ///< The id is never reused, unlike `number`.
    QUuid token; ///< The Cart::token() of the cart that the order came from.
    QDate day; ///< The business day on which the order was placed.
    /// The business day whose report includes the order. Once the order is paid, that is the day of
    /// the payment.
    QDate bookedDay;
    int number = 0; ///< The number for the customer, which starts from 1 each day.
    int revision = 0; ///< How many times the order has been amended.
    OrderStatus status = OrderStatus::Open;
    QDateTime placedAt;
    QDateTime expiresAt;
    Dining dining = Dining::EatIn;
    QString language; ///< The language that the customer chose.
    QString currencyCode;
    QList<OrderLine> lines;
    Totals totals;
    QList<Payment> payments; ///< All payment attempts and refunds, oldest first.

    /// Sets the lines, and computes the totals and each line's share of the tax.
    void setLines(QList<OrderLine> newLines);
    int itemCount() const;
    bool isCancelled() const
    {
        return status == OrderStatus::Voided || status == OrderStatus::Expired;
    }
    /// Returns the payment that paid for the order, if any. It is still returned after a paid order
    /// has been voided.
    std::optional<Payment> payment() const;
    /// Returns whether a card payment has been started, and its outcome has not been recorded yet.
    bool isAtTerminal() const;
    /// Returns the total plus any cash rounding.
    Money charged() const { return totals.total + payment().value_or(Payment{{}}).rounding; }
    Money change() const { return payment() ? payment()->tendered - charged() : Money{}; }

    /// Returns the text of the order's QR code. It has only digits, so that any scanner can type
    /// it, and is too long to be mistaken for a product's barcode.
    QString code() const;
    /// Extracts the day and the order number from a code(). It returns std::nullopt for any other
    /// text.
    static std::optional<std::pair<QDate, int>> parseCode(const QString &text);

    bool operator==(const Order &) const = default;
};

/// Returns the index of `rate` in `totals.taxes`, which must contain it.
qsizetype positionOf(const TaxRate &rate, const Totals &totals);

} // namespace kiosk
