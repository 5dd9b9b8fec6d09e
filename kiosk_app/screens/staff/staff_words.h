#pragma once

#include <shop/shop.h>

#include <tactus/core/text.h>
#include <tactus/printing/printer_status.h>

#include <QCoreApplication>

namespace kiosk {

/// Provides the translated text with which the staff area names statuses, tenders and other terms.
class StaffWords {
    Q_DECLARE_TR_FUNCTIONS(kiosk::StaffWords)
public:
    template <typename... Terms>
    static tactus::Text text(const Terms &...terms)
    {
        return [terms...] { return of(terms...); };
    }

    static QString of(Dining dining);
    static QString of(OrderStatus status);
    static QString of(Tender tender);
    static QString of(EventKind kind);
    static QString of(Refusal refusal);
    static QString of(TicketKind kind);
    static QString of(const tactus::PrinterStatus &status, int waitingTickets);

    /// Translates text from the shop's files into the staff's language.
    static QString own(const Catalog &catalog, const QString &words)
    {
        return catalog.translate(words, catalog.language());
    }
    static QString title(const Catalog &catalog, const OrderLine &line);
    /// Formats the time of `moment`. The date is included unless it is the date `understood`.
    static QString time(const Catalog &catalog, const QDateTime &moment, QDate understood);
    /// Returns a text such as "12:05 · Eat in". It includes the date if the order is not from
    /// today.
    static tactus::Text whenAndWhere(Shop &shop, const Order &order);
    /// Returns the badge variant that shows `status`.
    static QString toneOf(OrderStatus status);
};

} // namespace kiosk
