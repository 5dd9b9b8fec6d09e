#pragma once

#include <shop_files/shop_watcher.h>
#include <tickets/ticket_printer.h>

namespace kiosk {

/// Holds what the customers' and the staff's screens share: the shop, its files and its printer.
class Services : public QObject {
    Q_OBJECT

public:
    /// `watcher` must outlive this object.
    Services(ShopWatcher &watcher, Catalog first, const QString &storeFolder, tactus::Clock &clock,
             WallClock wallClock);

    Shop &shop() { return m_shop; }
    ShopWatcher &watcher() { return m_watcher; }
    tactus::Printer &printer() { return m_tickets.printer(); }

    /// Says in English why the kiosk cannot take orders. Returns an empty string if it can.
    QString whyClosed() const;
    /// Whether there is anything that staff should be told of.
    bool needsStaff();

signals:
    /// Emitted when the result of `whyClosed()` may have changed.
    void closedChanged();
    /// Emitted when the problems that are shown to staff may have changed.
    void troubleChanged();

private:
    ShopWatcher &m_watcher;
    Shop m_shop;
    TicketPrinter m_tickets{m_shop};
};

} // namespace kiosk
