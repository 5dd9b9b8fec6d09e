#pragma once

#include <catalog/availability.h>
#include <orders/day_report.h>
#include <shop/ticket_queue.h>

namespace kiosk {

enum class Refusal {
    None,
    EmptyCart,
    TooManyLines,
    SoldOut, ///< The cart has something that is sold out. See Availability::soldOutRows().
    NoSuchOrder,
    AlreadyPaid,
    AlreadyVoided,
    Expired,
    Changed, ///< The order has been amended since the caller read it.
    AtTerminal, ///< A card payment is in progress. See Order::isAtTerminal().
    OtherCurrency,
    TooLittleCash,
    DayIsOver, ///< A paid order can be voided only on the business day of its payment.
    TimeUnknown, ///< The date and time cannot be trusted. See ShopClock::isKnown().
    NotStored, ///< The database could not be written. See Store::fault().
};

struct OrderResult {
    Refusal refusal = Refusal::None;
    Order order = {}; ///< The order's current state, if it exists. It is also set after a refusal.

    explicit operator bool() const { return refusal == Refusal::None; }
};

/// Returns why an order cannot be paid or changed, or Refusal::None if it is waiting to be paid.
Refusal whyNotOpen(const Order &order);

/// Places, finds, amends and expires orders.
///
/// Every change is atomic. When a call returns, either the change is on the disk together with its
/// tickets and its log entry, or nothing has changed.
class OrderBook : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::minutes kKeptOpenTime{5};

    OrderBook(Store &store, const LiveCatalog &catalog, const Availability &availability,
              ShopClock &clock, EventLog &log, TicketQueue &tickets);

    /// Places a customer's order. Placing the same unchanged cart again returns the same order, and
    /// prints no second ticket.
    OrderResult place(const Cart &cart, const QString &language = {});
    /// Places an order for a cashier's sale. It works like place(), but prints no ticket to take to
    /// the counter.
    OrderResult ringUp(const Cart &cart);
    /// Returns whether the order is open, or is one of today's that has expired and can be
    /// reopened.
    bool canAmend(const Order &order);
    /// Replaces the order's lines with those of `cart`. The order keeps its number.
    OrderResult amend(const Order &seen, const Cart &cart);
    /// Adds the lines of `cart` to the order. The lines that it already has keep their prices.
    OrderResult addTo(const Order &seen, const Cart &cart);
    /// Makes sure that an open order does not expire within kKeptOpenTime. Call it while the order
    /// is being paid.
    void keepOpen(qint64 orderId);

    std::optional<Order> order(qint64 id);
    /// Finds an order by its scanned code or its number. A number means today's order, or failing
    /// that an open order from an earlier day.
    std::optional<Order> find(const QString &numberOrCode);
    /// Returns the orders that are waiting to be paid, oldest first.
    QList<Order> openOrders(int limit = 500);
    /// Returns the latest orders, whatever their status, newest first.
    QList<Order> recentOrders(int limit = 50);
    DayReport report(QDate day);

    /// The result of the `edit` function in change(): either a refusal, or the event to log.
    struct Outcome {
        Refusal refusal = Refusal::None;
        EventKind event = EventKind::Amended;
        QString detail = {};
    };
    /// Lets `edit` change the stored order, in one transaction. It is refused if the order has been
    /// amended since it was `seen`. `edit` may set the status and the expiry time, and add or
    /// finish the last payment.
    OrderResult change(const Order &seen, const std::function<Outcome(Order &)> &edit);

signals:
    /// Emitted when an order has been placed, amended, paid or voided, or has expired.
    void changed();

private:
    QDateTime now();
    QDateTime expiryFrom(const QDateTime &moment) const;
    OrderResult insert(const Cart &cart, const QString &language, EventKind event);
    OrderResult setLines(const Order &seen, const Cart &cart, const QList<OrderLine> &kept);
    void expireOrders();
    void announce();

    Store &m_store;
    const LiveCatalog &m_catalog;
    const Availability &m_availability;
    ShopClock &m_clock;
    EventLog &m_log;
    TicketQueue &m_tickets;
    QHash<qint64, Order> m_openOrders; ///< A cache of the last result of openOrders().
    /// The shop's time minus the steady clock's, in milliseconds, at the last call to now().
    std::optional<qint64> m_clockOffset;
    tactus::TimeScope m_time;
    tactus::Timer m_expiry{m_time};
};

} // namespace kiosk
