#include <shop/order_book.h>

#include <orders/order_lines.h>
#include <store/order_rows.h>

namespace kiosk {

using namespace std::chrono_literals;

Refusal whyNotOpen(const Order &order)
{
    switch (order.status) {
    case OrderStatus::Paid:
        return Refusal::AlreadyPaid;
    case OrderStatus::Voided:
        return Refusal::AlreadyVoided;
    case OrderStatus::Expired:
        return Refusal::Expired;
    case OrderStatus::Open:
        break;
    }
    return order.isAtTerminal() ? Refusal::AtTerminal : Refusal::None;
}

OrderBook::OrderBook(Store &store, const LiveCatalog &catalog, const Availability &availability,
                     ShopClock &clock, EventLog &log, TicketQueue &tickets)
    : m_store(store),
      m_catalog(catalog),
      m_availability(availability),
      m_clock(clock),
      m_log(log),
      m_tickets(tickets),
      m_time(&clock.steadyClock())
{
    connect(&store, &Store::faultChanged, this, [this] {
        if (!m_store.fault())
            announce();
    });
    expireOrders();
}

/// Returns the shop's time. If the clock has been set since the last call, this first shifts the
/// expiry of open orders so that they keep the time they had left. That is a write, so do not call
/// it inside a transaction.
QDateTime OrderBook::now()
{
    QDateTime moment = m_clock.now();
    const qint64 offset = moment.toMSecsSinceEpoch() - m_clock.steadyClock().now() / 1ms;
    const std::chrono::milliseconds step(offset - m_clockOffset.value_or(offset));
    m_clockOffset = m_clock.isKnown() ? std::optional(offset) : std::nullopt;
    if (std::chrono::abs(step) > 30s) {
        m_openOrders.clear();
        m_store.write([&](Database &database) { order_rows::postponeExpiry(database, step); });
    }
    return moment;
}

QDateTime OrderBook::expiryFrom(const QDateTime &moment) const
{
    return moment.addSecs(m_catalog->unpaidLifetime / 1s);
}

OrderResult OrderBook::place(const Cart &cart, const QString &language)
{
    return insert(cart, language.isEmpty() ? m_catalog->language() : language, EventKind::Placed);
}

OrderResult OrderBook::ringUp(const Cart &cart)
{
    return insert(cart, m_catalog->language(), EventKind::RangUp);
}

OrderResult OrderBook::insert(const Cart &cart, const QString &language, EventKind event)
{
    if (cart.isEmpty())
        return {Refusal::EmptyCart};
    qint64 placedId = 0;
    m_store.read(
        [&](Database &database) { placedId = order_rows::withToken(database, cart.token()); });
    if (const std::optional<Order> placed = placedId ? order(placedId) : std::nullopt)
        return {placed->isCancelled() ? whyNotOpen(*placed) : Refusal::None, *placed};
    if (!m_availability.soldOutRows(cart).isEmpty())
        return {Refusal::SoldOut};

    Order order;
    order.token = cart.token();
    order.dining = cart.dining();
    order.setLines(orderLinesOf(cart, m_availability));
    order.placedAt = now();
    order.expiresAt = expiryFrom(order.placedAt);
    order.day = order.bookedDay = m_catalog->businessDay(order.placedAt);
    order.language = language;
    order.currencyCode = cart.catalog().currency.code;
    if (!m_clock.isKnown())
        return {Refusal::TimeUnknown};
    const bool isStored = m_store.write([&](Database &database) {
        order_rows::insert(database, order);
        m_log.record(database, event, order.id, cart.catalog().format(order.totals.total));
        m_tickets.follow(database, event, order);
    });
    if (!isStored)
        return {Refusal::NotStored};
    m_clock.noteBooking(order.placedAt);
    announce();
    return {Refusal::None, order};
}

OrderResult OrderBook::change(const Order &seen, const std::function<Outcome(Order &)> &edit)
{
    const QDateTime moment = now();
    if (!m_clock.isKnown())
        return {Refusal::TimeUnknown, seen};
    OrderResult result{Refusal::NoSuchOrder};
    const bool isStored = m_store.write([&](Database &database) {
        const std::optional<Order> before = order_rows::read(database, seen.id, moment);
        if (!before)
            return;
        Order after = *before;
        const Outcome outcome =
            before->revision == seen.revision ? edit(after) : Outcome{Refusal::Changed};
        result = {outcome.refusal, *before};
        if (!result)
            return;
        if (outcome.event == EventKind::Amended)
            order_rows::amend(database, after);
        if (after.payments != before->payments) {
            const QTime time = m_catalog->localTime(after.payments.last().at).time();
            order_rows::putLastPayment(database, after, time.hour());
        }
        order_rows::updateState(database, after);
        m_log.record(database, outcome.event, after.id, outcome.detail);
        m_tickets.follow(database, outcome.event, after);
        result.order = after;
    });
    if (!isStored)
        return {Refusal::NotStored, order(seen.id).value_or(seen)};
    if (result) {
        m_openOrders.remove(seen.id);
        m_clock.noteBooking(moment);
        announce();
    }
    return result;
}

bool OrderBook::canAmend(const Order &order)
{
    return whyNotOpen(order) == Refusal::None
        || (order.status == OrderStatus::Expired && order.day == m_clock.today());
}

OrderResult OrderBook::amend(const Order &seen, const Cart &cart)
{
    return setLines(seen, cart, {});
}

OrderResult OrderBook::addTo(const Order &seen, const Cart &cart)
{
    return setLines(seen, cart, seen.lines);
}

OrderResult OrderBook::setLines(const Order &seen, const Cart &cart, const QList<OrderLine> &kept)
{
    return change(seen, [&](Order &order) -> Outcome {
        if (!canAmend(order))
            return {whyNotOpen(order)};
        if (cart.isEmpty())
            return {Refusal::EmptyCart};
        if (!m_availability.soldOutRows(cart).isEmpty())
            return {Refusal::SoldOut};
        if (cart.catalog().currency.code != order.currencyCode)
            return {Refusal::OtherCurrency};
        order.setLines(joined(kept, orderLinesOf(cart, m_availability)));
        if (order.lines.size() > Cart::kMaxLines)
            return {Refusal::TooManyLines};
        order.dining = cart.dining();
        order.status = OrderStatus::Open;
        order.expiresAt = expiryFrom(m_clock.now());
        return {Refusal::None, EventKind::Amended, cart.catalog().format(order.totals.total)};
    });
}

void OrderBook::keepOpen(qint64 orderId)
{
    std::optional<Order> kept = order(orderId);
    const QDateTime until = now().addSecs(kKeptOpenTime / 1s);
    if (!kept || kept->status != OrderStatus::Open || kept->expiresAt >= until)
        return;
    kept->expiresAt = until;
    m_store.write([&](Database &database) { order_rows::updateState(database, *kept); });
    m_openOrders.remove(orderId);
}

void OrderBook::expireOrders()
{
    const QDateTime moment = now();
    QList<qint64> overdue;
    m_store.read([&](Database &database) { overdue = order_rows::overdue(database, moment); });
    const bool haveExpired = !overdue.isEmpty() && m_store.write([&](Database &database) {
        for (const qint64 id : std::as_const(overdue)) {
            const Order order = order_rows::readListed(database, id, moment);
            order_rows::updateState(database, order);
            m_log.record(database, EventKind::Expired, id);
            m_tickets.follow(database, EventKind::Expired, order);
        }
    });
    QDateTime next;
    m_store.read([&](Database &database) { next = order_rows::nextExpiry(database); });
    m_expiry.stop();
    if (next.isValid() && !m_store.fault()) {
        // We check at least once a minute, because someone may set the computer's clock.
        const std::chrono::milliseconds left(std::min<qint64>(moment.msecsTo(next), 1min / 1ms));
        m_expiry.start(left, [this] { expireOrders(); });
    }
    if (haveExpired)
        emit changed();
}

void OrderBook::announce()
{
    expireOrders();
    emit changed();
}

std::optional<Order> OrderBook::order(qint64 id)
{
    const QDateTime moment = now();
    std::optional<Order> found;
    m_store.read([&](Database &database) { found = order_rows::read(database, id, moment); });
    return found;
}

std::optional<Order> OrderBook::find(const QString &numberOrCode)
{
    const QString text = numberOrCode.trimmed();
    const auto coded = Order::parseCode(text);
    const std::pair<QDate, int> key = coded.value_or(std::pair(m_clock.today(), text.toInt()));
    qint64 id = 0;
    m_store.read([&](Database &database) {
        id = order_rows::withNumber(database, key.first, key.second);
        if (id == 0 && !coded)
            id = order_rows::openWithNumber(database, key.second);
    });
    std::optional<Order> found = order(id);
    return found && coded && found->code() != text ? std::nullopt : found;
}

QList<Order> OrderBook::openOrders(int limit)
{
    // The cashier's screen calls this after every order, so orders that have not changed come from
    // a cache.
    const QDateTime moment = now();
    const QHash<qint64, Order> known = std::exchange(m_openOrders, {});
    QList<Order> found;
    m_store.read([&](Database &database) {
        for (const qint64 id : order_rows::open(database, moment, limit)) {
            found << (known.contains(id) ? known[id]
                                         : order_rows::readListed(database, id, moment));
            m_openOrders.insert(id, found.last());
        }
    });
    return found;
}

QList<Order> OrderBook::recentOrders(int limit)
{
    const QDateTime moment = now();
    QList<Order> found;
    m_store.read([&](Database &database) {
        for (const qint64 id : order_rows::recent(database, limit))
            found << order_rows::readListed(database, id, moment);
    });
    return found;
}

DayReport OrderBook::report(QDate day)
{
    const QDateTime moment = now();
    DayReport report;
    report.day = day;
    m_store.read([&](Database &database) {
        report = order_rows::dayReport(database, day, m_catalog->currency.code, m_catalog->dayStart,
                                       moment);
    });
    return report;
}

} // namespace kiosk
