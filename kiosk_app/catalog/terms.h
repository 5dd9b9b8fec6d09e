#pragma once

#include <tactus/pos/tax.h>

#include <QMetaEnum>

// The database and the exports store these enumerators by name, so renaming one changes their
// format.
namespace kiosk {
Q_NAMESPACE

using tactus::Currency;
using tactus::Money;
using tactus::TaxRate;
using tactus::TaxTotal;
using tactus::Totals;

enum class Dining { EatIn, TakeAway };
Q_ENUM_NS(Dining)

enum class OrderStatus { Open, Paid, Voided, Expired };
Q_ENUM_NS(OrderStatus)

enum class Tender { Cash, Terminal };
Q_ENUM_NS(Tender)

enum class PaymentState {
    /// The card terminal may be taking the money. Nothing else can be done with the order
    /// meanwhile.
    Started,
    Approved,
    Cancelled,
};
Q_ENUM_NS(PaymentState)

enum class TicketKind {
    Order, ///< The ticket that the customer takes to the counter.
    Receipt,
    Kitchen,
    Cancellation, ///< The ticket that tells the kitchen to stop preparing an order.
};
Q_ENUM_NS(TicketKind)

/// The kinds of event that the event log records.
enum class EventKind {
    Placed,
    Expired,
    Amended,
    StartedTerminalPayment,
    CancelledTerminalPayment,
    Unlocked,
    WrongPin,
    Locked,
    PinChanged,
    RangUp,
    TookCash,
    TookTerminalPayment,
    Voided,
    Reprinted,
    OpenedDrawer,
    SoldOut,
    BackOnSale,
    Calibrated,
    Cleaned,
    Restored,
    SetTime,
    DroppedTicket,
    StoreNotice,
};
Q_ENUM_NS(EventKind)

template <typename Term>
QString termName(Term term)
{
    return QString::fromLatin1(QMetaEnum::fromType<Term>().valueToKey(int(term)));
}

} // namespace kiosk
