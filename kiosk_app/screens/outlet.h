#pragma once

#include <devices/ticket_printer.h>
#include <shop/places.h>
#include <shop/shop_watcher.h>

namespace kiosk {

/// A shop that is open: what the customer's screens and the staff's share.
class Outlet {
public:
    /// Gives nothing if the shop has errors or another kiosk has the state folder. The shop's
    /// problems are logged, now and whenever it is saved.
    static std::unique_ptr<Outlet> open(const Places &places, tactus::Clock &clock,
                                        WallClock wallClock = QDateTime::currentDateTimeUtc);

    ShopWatcher &watcher() { return *m_watcher; }
    Till &till() { return m_till; }
    TicketPrinter &printer() { return m_printer; }

private:
    Outlet(std::unique_ptr<ShopWatcher> watcher, const QString &stateFolder, tactus::Clock &clock,
           WallClock wallClock);

    std::unique_ptr<ShopWatcher> m_watcher;
    Till m_till;
    TicketPrinter m_printer{m_till};
};

} // namespace kiosk
